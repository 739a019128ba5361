import type { CardView, PileView, Update } from '../../base/api/tableTypes';
import { type Box, boxAround, middleOf, minus } from '../felt/geometry';
import { anchorBox, cardElement } from '../felt/places';
import { findCard, type TableState, tableNow } from '../state/store';
import styles from './Card.module.css';

/** With more cards than this moving at once, as at a restart, none is animated. */
const MOST_FLIGHTS = 24;
const IN_A_HAND = { width: 20, height: 28 };
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function moveTiming() {
  return { duration: reducedMotion.matches ? 0 : 150, easing: 'ease-out' };
}

type Origin = { box: Box; image: string | undefined };
/** One card's animation. Without a `card`, it goes into a hand that this viewer cannot see. */
type Flight = { from: Origin; pile: PileView; card?: CardView };

/**
 * Notes where an update's cards come from. Call the function that it returns once they are drawn in their new places.
 */
export function planFlights(update: Update): (() => void) | undefined {
  if (update.whole || reducedMotion.matches || document.hidden || update.piles.length > 2 * MOST_FLIGHTS) return;
  const table = tableNow();
  const growth = (pile: PileView) => pile.count - (table.piles.get(pile.id)?.count ?? 0);
  const source = update.piles.find((pile) => growth(pile) < 0)?.id ?? update.gone[0];
  const flights: Flight[] = [];
  const add = (from: Origin | undefined, pile: PileView, card?: CardView) => {
    if (from) flights.push({ from, pile, card });
  };

  for (const pile of update.piles) {
    if (pile.shape === 'hand' && pile.cards.length === 0 && growth(pile) > 0) add(originAt(table, source), pile);
    // A stack that shrinks only uncovers the card below, which does not move.
    if (pile.shape === 'stack' && growth(pile) <= 0) continue;
    for (const card of pile.cards.slice(-MOST_FLIGHTS)) {
      const before = findCard(table, card.handle);
      if (before?.pile?.id === pile.id || (!before && growth(pile) <= 0)) continue;
      add(
        carried(card.handle) ?? originOf(cardElement(card.handle)) ?? originAt(table, card.from ?? source),
        pile,
        card,
      );
    }
  }
  if (flights.length === 0 || flights.length > MOST_FLIGHTS) return;
  return () => flights.forEach(fly);
}

function originOf(element: Element | null): Origin | undefined {
  return element ? { box: element.getBoundingClientRect(), image: element.querySelector('img')?.src } : undefined;
}

function carried(handle: string): Origin | undefined {
  return originOf(document.querySelector(`[data-carried="${CSS.escape(handle)}"]`));
}

function originAt(table: TableState, id: string | undefined): Origin | undefined {
  const pile = table.piles.get(id ?? '');
  if (!pile) return undefined;
  const dropped = originOf(document.querySelector(`[data-carried-from="${CSS.escape(pile.id)}"]`));
  if (dropped) return dropped;
  const top = pile.cards.at(-1);
  const seat = anchorBox(table, { at: 'zone', id: pile.id });
  return (
    originOf(top ? cardElement(top.handle) : null) ??
    (seat ? { box: boxAround(middleOf(seat), IN_A_HAND), image: undefined } : undefined)
  );
}

function fly({ from, pile, card }: Flight) {
  const element = card && cardElement(card.handle);
  const seat = anchorBox(tableNow(), { at: 'zone', id: pile.id });
  const to = element?.getBoundingClientRect() ?? (seat && boxAround(middleOf(seat), IN_A_HAND));
  if (!to) return;
  const quarters = element && pile.shape !== 'hand' ? (card?.quarters ?? 0) : 0;
  const size = quarters % 2 === 1 ? { width: to.height, height: to.width } : to;
  const { x, y, width, height } = boxAround(middleOf(to), size);
  const way = minus(middleOf(from.box), middleOf(to));
  const image = element?.querySelector('img')?.src ?? from.image;
  // A copy is animated in place of the card, since the hand and the felt each clip what leaves them.
  const standIn = document.body.appendChild(document.createElement('div'));
  standIn.className = styles.flight ?? '';
  Object.assign(standIn.style, { width: `${width}px`, height: `${height}px`, rotate: `${quarters * 90}deg` });
  if (image) standIn.style.backgroundImage = `url("${image}")`;
  const frames = {
    translate: [`${x + way.x}px ${y + way.y}px`, `${x}px ${y}px`],
    scale: [Math.min(from.box.width, from.box.height) / Math.min(width, height), 1],
  };
  standIn.animate(frames, { ...moveTiming(), fill: 'forwards' }).onfinish = () => standIn.remove();
  if (pile.shape !== 'stack' || pile.count === 1) element?.animate({ opacity: [0, 0] }, moveTiming());
}
