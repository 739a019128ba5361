import type { CardView, PileView, WidgetView } from '../../base/api/tableTypes';
import type { HudLibrary } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { POKER } from '../../table/felt/geometry';
import { type TableState, useTable } from '../../table/state/store';
import { words } from '../words';

export type Setting = Pick<HudLibrary, 'seats' | 'felt' | 'zones'> & { viewerSeat: string | null };

const HELD = 5;
const STEP = 130;

function blankCard(handle: string, name: string | null): CardView {
  const picture = { hash: '', ...POKER };
  return {
    handle,
    name,
    key: null,
    type_line: null,
    picture,
    other_face: null,
    quarters: 0,
    counters: {},
    from: null,
    is_deleted: false,
    notes: [],
  };
}

/** The game's table with blank cards: a deck, a hand for each seat, and those that widgets are attached to. */
export function standIn(
  widgets: WidgetView[],
  { felt: [width, height], zones, seats, viewerSeat }: Setting,
): TableState {
  const { card } = wordsNow(words);
  const deck = zones.find(({ shape }) => shape === 'stack');
  const fixed = zones.map((zone): PileView => {
    if (zone === deck) return { ...zone, z: 0, count: 40, cards: [blankCard(`top of ${zone.id}`, null)] };
    const count = zone.shape === 'hand' ? HELD : 0;
    return {
      ...zone,
      z: 0,
      count,
      cards: Array.from({ length: count }, (_, at) => blankCard(`${zone.id} ${at}`, card)),
    };
  });
  const handles = [...new Set(widgets.flatMap(({ anchor }) => (anchor?.at === 'card' ? anchor.id : [])))];
  const loose = handles.map((handle, index): PileView => {
    const place = { x: (index - (handles.length - 1) / 2) * STEP, y: height / 4, z: 1, width: 0, height: 0 };
    return {
      id: `card ${handle}`,
      name: null,
      shape: 'stack',
      seat: null,
      ...place,
      count: 1,
      cards: [blankCard(handle, card)],
    };
  });

  const empty = useTable.getInitialState();
  return {
    ...empty,
    game: { name: '', variant: null, width, height, spectators: 0, is_local: true, is_magic: false },
    you: { ...empty.you, seat: viewerSeat },
    piles: new Map([...fixed, ...loose].map((pile) => [pile.id, pile])),
    seats: seats.map((seat) => ({ ...seat, is_named: false, is_present: true })),
    widgets,
  };
}
