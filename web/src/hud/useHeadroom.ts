import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Region } from '../base/api/tableTypes';
import type { Surroundings } from './context';

const GAP = 8;
/** The height that moments keep, however far the furniture reaches. */
const LEAST_FOR_MOMENTS = 170;

const bottomOf = (element: HTMLElement) => element.offsetTop + element.offsetHeight;

/** How far down the HUD a slot starts. */
function topOf(slot: HTMLElement): number {
  const column = slot.offsetParent;
  return (column instanceof HTMLElement ? column.offsetTop : 0) + slot.offsetTop;
}

/** The slots of one edge that lie in line with the centre. */
function slotsInLine(edge: 'top' | 'bottom', { screen, width, height }: Surroundings): Region[] {
  if (screen !== 'phone') return [`${edge}_center`];
  return height >= width ? [`${edge}_left`, `${edge}_right`] : [];
}

/**
 * Gives a `ref` for the HUD, and how far the furniture above and below its centre reaches into it. It marks the centre
 * as crowded while several moments do not fit there, which lets them scroll. Offsets are read, as a nudge must not count.
 */
export function useHeadroom(
  surroundings: Surroundings,
  clear: { top: number; bottom: number },
): { ref: RefObject<HTMLDivElement | null>; headroom: number; footroom: number } {
  const ref = useRef<HTMLDivElement>(null);
  const [headroom, setHeadroom] = useState(0);
  const [footroom, setFootroom] = useState(0);
  useEffect(() => {
    const slotNamed = (name: Region) => ref.current?.querySelector<HTMLElement>(`[data-region="${name}"]`);
    const slotsAt = (edge: 'top' | 'bottom') =>
      slotsInLine(edge, surroundings).flatMap((name) => slotNamed(name) ?? []);
    const above = slotsAt('top');
    const below = slotsAt('bottom');
    const centre = slotNamed('middle_center');
    if (!centre) return;
    const moments = [...centre.children].filter((child) => child instanceof HTMLElement);
    const observer = new ResizeObserver(() => {
      const floor = surroundings.height - clear.bottom;
      const spare = Math.max(floor - clear.top - LEAST_FOR_MOMENTS, 0);
      const fromAbove = Math.max(0, ...above.map((slot) => topOf(slot) + slot.offsetHeight + GAP - clear.top));
      const fromBelow = Math.max(0, ...below.map((slot) => floor - topOf(slot) + GAP));
      const head = Math.min(fromAbove, spare);
      setHeadroom(head);
      setFootroom(Math.min(fromBelow, spare - head));
      const [first] = moments;
      const taken = Math.max(...moments.map(bottomOf)) - (first?.offsetTop ?? 0);
      centre.toggleAttribute('data-crowded', moments.length > 1 && taken > centre.offsetHeight + 1);
    });
    for (const element of [...above, ...below, centre, ...moments]) observer.observe(element);
    return () => observer.disconnect();
  });
  return { ref, headroom, footroom };
}
