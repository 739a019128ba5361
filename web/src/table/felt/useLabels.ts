// Measures the zones' names, and keeps their places as the felt is zoomed.

import { useMemo, useSyncExternalStore } from 'react';
import type { PileView } from '../../base/api/tableTypes';
import { useTable } from '../state/store';
import { useCamera } from './camera';
import { boundsInUse, drawnPlate, labelRoom, through } from './framing';
import { boxAround, clamp, grown, type Point, pileBox, type Size, seen, times } from './geometry';
import { labelSize, placeLabels, type Scene } from './labels';

const ruler = document.createElement('canvas').getContext('2d');
let typeface: string | undefined;

function textWidth(text: string, size: number): number {
  if (!ruler) return text.length * size;
  typeface ??= getComputedStyle(document.body).fontFamily;
  ruler.font = `500 ${size}px ${typeface}`;
  return ruler.measureText(text).width;
}

function onFontsLoaded(listener: () => void) {
  document.fonts.addEventListener('loadingdone', listener);
  return () => document.fonts.removeEventListener('loadingdone', listener);
}

/** Where each zone's name goes, in pixels from the zone's middle. */
export function useLabels(piles: PileView[], felt: Size, isFar: boolean): Map<string, Point> {
  const scale = useCamera(({ settled }) => settled.scale);
  const seats = useTable((table) => table.seats);
  const tokens = useTable((table) => table.tokens);
  const ownSeat = useTable(({ you }) => you.seat);
  // The names are measured again when their font has come.
  useSyncExternalStore(onFontsLoaded, () => document.fonts.status);

  // The viewer's own zones choose their places first, and then the shared ones.
  function rank({ seat }: PileView): number {
    if (seat === ownSeat) return 0;
    return seat === null ? 1 : 2;
  }

  const camera = { x: 0, y: 0, scale };
  const named = piles.filter(({ name }) => name !== null);
  named.sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id));
  const zones = named.map((pile) => ({
    id: pile.id,
    box: through(camera, pileBox(pile, isFar)),
    nameWidth: textWidth(pile.name ?? '', labelSize(scale)),
    isCounted: pile.shape === 'stack' && pile.count > 1,
    isArea: pile.shape === 'area',
  }));
  const places = seats.map((seat) => ({ ...seen(seat, isFar), name: seat.name }));
  const across = clamp(30, 24 * scale, 36 * scale);
  const scene: Scene = {
    zones,
    plates: places.map((seat) => drawnPlate(camera, seat, places)),
    tokens: tokens.map((token) => boxAround(times(seen(token, isFar), scale), { width: across, height: across })),
    scale,
    room: grown(
      through(camera, boundsInUse({ felt, piles: named.map((pile) => pileBox(pile, isFar)), tokens: [] })),
      labelRoom(scale),
    ),
  };

  // Most moves change nothing here, so the search is kept for as long as the scene reads the same.
  const written = JSON.stringify(scene);
  return useMemo(() => placeLabels(JSON.parse(written)), [written]);
}
