import { useRef, useState } from 'react';
import { Vector3 } from 'three';
import type { ContainerProperties, VanillaContainer } from './kit';

type Event = Parameters<NonNullable<Extract<ContainerProperties['onPointerDown'], (event: never) => void>>>[0];

/** A button that moved this many metres while it was held was being scrolled. */
const SCROLLED = 0.01;

/** A finger that has gone through a panel must not press it again on its way back. */
function isFromBehind(event: Event, button: VanillaContainer): boolean {
  const from = 'pointerPosition' in event && event.pointerPosition;
  return from instanceof Vector3 && button.worldToLocal(from.clone()).z < 0;
}

/** Follows every ray and fingertip on a button. A press may take as long as it likes. */
export function usePress(button: { current: VanillaContainer | null }, onPress: () => void) {
  const [hovering, setHovering] = useState<(number | undefined)[]>([]);
  const [isPressed, setPressed] = useState(false);
  const held = useRef<{ pointer?: number; at: Vector3 }>(undefined);

  function release({ pointerId }: Event) {
    const press = held.current;
    if (!press || press.pointer !== pointerId) return undefined;
    held.current = undefined;
    setPressed(false);
    return press;
  }

  const handlers = {
    onPointerEnter: ({ pointerId }: Event) => setHovering((ids) => [...ids, pointerId]),
    onPointerLeave(event: Event) {
      setHovering((ids) => ids.filter((id) => id !== event.pointerId));
      release(event);
    },
    onPointerCancel: release,
    onPointerDown(event: Event) {
      if (!button.current || isFromBehind(event, button.current)) return;
      held.current = { pointer: event.pointerId, at: button.current.getWorldPosition(new Vector3()) };
      setPressed(true);
    },
    onPointerUp(event: Event) {
      const press = release(event);
      const at = button.current?.getWorldPosition(new Vector3());
      if (press && at && at.distanceTo(press.at) < SCROLLED) onPress();
    },
    // The editor selects a widget by a click anywhere but on its buttons.
    onClick: (event: Event) => event.stopPropagation?.(),
  };
  return { isHovered: hovering.length > 0, isPressed, handlers };
}
