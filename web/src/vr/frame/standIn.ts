import type { Anchor, CardView, PileView, SeatView, WidgetView } from '../../api/tableTypes';
import { wordsNow } from '../../i18n';
import { POKER } from '../../table/felt/geometry';
import { type TableState, useTable } from '../../table/state/store';
import { words } from '../words';

export type FrameSeat = Pick<SeatView, 'id' | 'name' | 'color'>;

const DEPTH = 440;
const SEAT_WIDTH = 330;
const STEP = 130;
const HELD = 5;

function blankCard(handle: string, name: string | null): CardView {
  const picture = { hash: '', ...POKER };
  return {
    handle,
    name,
    picture,
    other_face: null,
    quarters: 0,
    counters: {},
    from: null,
    is_deleted: false,
    notes: [],
  };
}

function pileOf(id: string, details: Partial<PileView>): PileView {
  const size = { width: POKER.width + 8, height: POKER.height + 8 };
  return { id, name: null, shape: 'stack', seat: null, x: 0, y: 0, ...size, z: 0, count: 1, cards: [], ...details };
}

/** A table for the editor: these seats, a deck, and whatever zones and cards the widgets are attached to. */
export function standIn(widgets: WidgetView[], entries: FrameSeat[], viewerSeat: string | null): TableState {
  const t = wordsNow(words);
  const attachedTo = (kind: Anchor['at']) =>
    new Set(widgets.flatMap(({ anchor }) => (anchor?.at === kind ? anchor.id : [])));
  const zones = [...new Set(['deck', ...attachedTo('zone')])].filter((id) => !id.endsWith('.hand'));
  const lying = [
    ...zones.map((id) =>
      pileOf(id, id === 'deck' ? { name: t.deck, count: 40, cards: [blankCard(id, null)] } : { name: id, count: 0 }),
    ),
    ...[...attachedTo('card')].map((id) => pileOf(`card ${id}`, { cards: [blankCard(id, t.card)] })),
  ].map((pile, index, all) => ({ ...pile, x: (index - (all.length - 1) / 2) * STEP }));

  const near = Math.ceil(entries.length / 2);
  const width = Math.max(near * SEAT_WIDTH, lying.length * STEP, 660);
  const seats = entries.map(({ id, name, color }, index): SeatView => {
    const isFar = index >= near;
    const [facing, place, count] = isFar ? [-1, index - near, entries.length - near] : [1, index, near];
    const x = facing * (0.5 - (place + 0.5) / count) * width;
    return { id, name, color, x, y: (facing * DEPTH) / 2, is_far: isFar, is_named: false, is_present: true };
  });
  const hands = seats.map(({ id }) => {
    const cards = Array.from({ length: HELD }, (_, index) => blankCard(`${id} ${index}`, t.card));
    return pileOf(`${id}.hand`, { name: id, shape: 'hand', seat: id, count: HELD, cards });
  });

  const empty = useTable.getInitialState();
  return {
    ...empty,
    game: { name: '', variant: null, width, height: DEPTH, spectators: 0, is_local: true },
    you: { ...empty.you, seat: viewerSeat },
    piles: new Map([...lying, ...hands].map((pile) => [pile.id, pile])),
    seats,
    widgets,
  };
}
