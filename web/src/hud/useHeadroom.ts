import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Region } from '../api/tableTypes';
import type { Surroundings } from './context';

const GAP = 8;
/** Of the centre's height. Under a taller stack of furniture, a moment would have no room left. */
const MOST_HEADROOM = 0.5;

const bottomOf = (element: HTMLElement) => element.offsetTop + element.offsetHeight;

/** How far down the HUD a slot ends. */
function reachOf(slot: HTMLElement): number {
  const column = slot.offsetParent;
  return (column instanceof HTMLElement ? column.offsetTop : 0) + bottomOf(slot);
}

function slotsAbove({ screen, width, height }: Surroundings): Region[] {
  if (screen !== 'phone') return ['top_center'];
  return height >= width ? ['top_left', 'top_right'] : [];
}

/**
 * Gives a `ref` for the HUD, and how far the furniture above its centre reaches into it. It marks the centre as crowded
 * while several moments do not fit there, which lets them scroll. Offsets are read, as a nudge must not count.
 */
export function useHeadroom(
  surroundings: Surroundings,
  clear: { top: number; bottom: number },
): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [headroom, setHeadroom] = useState(0);
  useEffect(() => {
    const slot = (name: Region) => ref.current?.querySelector<HTMLElement>(`[data-region="${name}"]`) ?? [];
    const above = slotsAbove(surroundings).flatMap(slot);
    const [centre] = [slot('middle_center')].flat();
    if (!centre) return;
    const moments = [...centre.children].filter((child) => child instanceof HTMLElement);
    const observer = new ResizeObserver(() => {
      const reaches = above.map((each) => reachOf(each) + GAP - clear.top);
      const most = (surroundings.height - clear.top - clear.bottom) * MOST_HEADROOM;
      setHeadroom(Math.min(Math.max(0, ...reaches), most));
      const [first] = moments;
      const taken = Math.max(...moments.map(bottomOf)) - (first?.offsetTop ?? 0);
      centre.toggleAttribute('data-crowded', moments.length > 1 && taken > centre.offsetHeight + 1);
    });
    for (const element of [...above, centre, ...moments]) observer.observe(element);
    return () => observer.disconnect();
  });
  return [ref, headroom];
}
