import { useCallback, useState } from 'react';

export type Size = { width: number; height: number };

/** Gives a `ref`, and the size of the content of the element that has it: zero until it is measured. */
export function useSize(): [(element: HTMLElement | null) => (() => void) | undefined, Size] {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/** The width at which a shape is as large as it can be in `room`. */
export function widthToFit(shape: Size | null | undefined, room: Size): number {
  return Math.floor(Math.min(room.width, room.height * (shape ? shape.width / shape.height : 5 / 7)));
}
