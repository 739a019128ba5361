import type { Anchor, WidgetView } from '../../base/api/tableTypes';
import type { HudLibrary } from '../../base/api/types';
import type { Furniture } from '../../hud';
import { fitted, heightAcross, plateBox, through } from '../../table/felt/framing';
import { type Box, boxAround, POKER, seen } from '../../table/felt/geometry';
import type { Frame } from './frames';

export type StandIn = { anchor: Anchor; name: string; box: Box; color?: string };
export type StandIns = { felt: Box; feltHeight: number; things: StandIn[]; anchorBox: (anchor: Anchor) => Box | null };

const CARD_SPACING = POKER.width * 2;

/** The felt, seats and zones where a new table has them on this screen, and a card for each that a widget hangs on. */
export function standInsOf(
  library: HudLibrary,
  viewer: string,
  frame: Frame,
  views: WidgetView[],
  furniture: Furniture,
): StandIns {
  const { seats, zones, tokens } = library;
  const felt = { width: library.felt[0], height: library.felt[1] };
  const viewerSeat = seats.find(({ id }) => id === viewer);
  const isFar = viewerSeat?.is_far ?? false;
  const piles = zones
    .filter(({ shape }) => shape !== 'hand')
    .map((zone) => ({ zone, box: boxAround(seen(zone, isFar), zone) }));
  const camera = fitted(
    {
      felt,
      piles: piles.map(({ box }) => box),
      tokens: tokens.map(([x, y]) => seen({ x, y }, isFar)),
      seats: seats.map((seat) => ({ ...seen(seat, isFar), name: seat.name })),
    },
    { ...frame, seated: viewerSeat !== undefined, isHost: viewer === 'host' },
    furniture,
  );

  const cards = [...new Set(views.flatMap(({ anchor }) => (anchor?.at === 'card' ? [anchor.id] : [])))];
  const cardPlace = (index: number) => ({
    x: (index - (cards.length - 1) / 2) * Math.min(CARD_SPACING, felt.width / cards.length),
    y: felt.height / 2 - POKER.height * 0.7,
  });
  const things: StandIn[] = [
    ...piles.map(
      ({ zone: { id, name }, box }): StandIn => ({ anchor: { at: 'zone', id }, name, box: through(camera, box) }),
    ),
    ...cards.map(
      (id, index): StandIn => ({
        anchor: { at: 'card', id },
        name: id,
        box: through(camera, boxAround(cardPlace(index), POKER)),
      }),
    ),
    ...seats.map(
      (seat): StandIn => ({
        anchor: { at: 'seat', id: seat.id },
        name: seat.name,
        color: seat.color,
        box: plateBox(camera, seen(seat, isFar)),
      }),
    ),
  ];

  function anchorBox({ at, id }: Anchor): Box | null {
    const hand = at === 'zone' && zones.find((zone) => zone.id === id && zone.shape === 'hand');
    if (hand) return anchorBox({ at: 'seat', id: hand.seat ?? '' });
    return things.find(({ anchor }) => anchor.at === at && anchor.id === id)?.box ?? null;
  }

  const feltHeight = heightAcross(felt, frame.width);
  return { felt: through(camera, boxAround({ x: 0, y: 0 }, felt)), feltHeight, things, anchorBox };
}
