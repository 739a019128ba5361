import { useEffect, useEffectEvent, useState } from 'react';
import { useSize } from '../../base/ui';
import type { Size } from '../../base/ui/useSize';
import type { Point } from '../model/geometry';

/** `zoom` is screen pixels to a pixel of the card; `x` and `y` are where its top left lies in the pane. */
export type View = { zoom: number; x: number; y: number };

export const RULER = 20;
/** The zoom at which a card is as large as it prints, on a screen of 96 dpi. */
export const LIFE_SIZE = 96 / 300;
const MARGIN = 32;
const LEAST_ZOOM = 0.1;
const MOST_ZOOM = 8;

function fitting(card: Size, room: Size): View {
  const width = room.width - RULER;
  const height = room.height - RULER;
  const zoom = Math.max(LEAST_ZOOM, Math.min((width - 2 * MARGIN) / card.width, (height - 2 * MARGIN) / card.height));
  return {
    zoom,
    x: Math.round(RULER + (width - card.width * zoom) / 2),
    y: Math.round(RULER + (height - card.height * zoom) / 2),
  };
}

export type Viewport = ReturnType<typeof useViewport>;

/** The zoom and position of the card. It fits its pane until the user zooms or pans. */
export function useViewport(card: Size) {
  const [measure, room] = useSize();
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [chosen, setChosen] = useState<View>();
  const view = chosen ?? fitting(card, room);
  const change = (next: (view: View) => View) => setChosen((before) => next(before ?? view));

  function inPane({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = element?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  function onCard(event: { clientX: number; clientY: number }): Point {
    const { x, y } = inPane(event);
    return { x: (x - view.x) / view.zoom, y: (y - view.y) / view.zoom };
  }

  function zoomBy(factor: number, about: Point = { x: (room.width + RULER) / 2, y: (room.height + RULER) / 2 }) {
    change(({ zoom: old, x, y }) => {
      const zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, old * factor));
      return { zoom, x: about.x - ((about.x - x) * zoom) / old, y: about.y - ((about.y - y) * zoom) / old };
    });
  }

  /** Pans the view, but never so far that the whole card is out of sight. */
  function panBy(by: Point) {
    const kept = (at: number, length: number, whole: number) =>
      Math.min(whole - MARGIN, Math.max(RULER + MARGIN - length, at));
    change(({ zoom, x, y }) => ({
      zoom,
      x: kept(x + by.x, card.width * zoom, room.width),
      y: kept(y + by.y, card.height * zoom, room.height),
    }));
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey)
      zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 120), inPane(event));
    else panBy(event.shiftKey && !event.deltaX ? { x: -event.deltaY, y: 0 } : { x: -event.deltaX, y: -event.deltaY });
  });

  useEffect(() => {
    // React's own wheel listener is passive, and could not keep the page from zooming.
    const listener = (event: WheelEvent) => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    const unmeasure = measure(element);
    return () => {
      element?.removeEventListener('wheel', listener);
      unmeasure?.();
    };
  }, [element, measure]);

  return { ref: setElement, room, view, onCard, zoomBy, panBy, fit: () => setChosen(undefined) };
}
