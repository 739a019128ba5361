// The choices that a game with rules offers this viewer.

import { Play } from 'lucide-react';
import type { OfferedChoice, RulesView } from '../../base/api/tableTypes';
import type { Action } from '../actions/action';
import { send } from '../state/socket';
import type { TableState } from '../state/store';

/** A choice, with the words that it is shown by and the numbers that a request names it by. */
export type Choice = Pick<OfferedChoice, 'card' | 'to'> & { text: string; offer: number; number: number };

type Offer = { all: Choice[]; byCard: ReadonlyMap<string, Choice[]> };

const NO_OFFER: Offer = { all: [], byCard: new Map() };
/** The second press of a double click comes within this many milliseconds. */
const DOUBLE_CLICK = 350;
const offers = new WeakMap<RulesView, Offer>();
let lastChosenAt = -Infinity;

/** Adds a card's name to the words of a choice, unless they have it already. */
export function withCardName(text: string, name: string | null | undefined): string {
  return name && !text.includes(name) ? `${text}: ${name}` : text;
}

/** The words of each choice. One with no label goes by its id, and by a number too if others have that id. */
function textsOf(choices: OfferedChoice[]): string[] {
  const totals = new Map<string, number>();
  const unnamed = choices.filter(({ label, card_name }) => !label && !card_name);
  for (const { id } of unnamed) totals.set(id, (totals.get(id) ?? 0) + 1);
  const counts = new Map<string, number>();
  return choices.map(({ id, label, card_name }) => {
    const text = label || id.charAt(0).toUpperCase() + id.slice(1);
    if (label || card_name || totals.get(id) === 1) return withCardName(text, card_name);
    counts.set(id, (counts.get(id) ?? 0) + 1);
    return `${text} ${counts.get(id)}`;
  });
}

export function offerOf({ you: { rules } }: TableState): Offer {
  if (!rules) return NO_OFFER;
  const known = offers.get(rules);
  if (known) return known;
  const texts = textsOf(rules.choices);
  const all: Choice[] = [];
  const byCard = new Map<string, Choice[]>();
  for (const [number, { card, to }] of rules.choices.entries()) {
    const choice = { card, to, text: texts[number] ?? '', offer: rules.offer, number };
    all.push(choice);
    if (card === null) continue;
    if (!byCard.has(card)) byCard.set(card, []);
    byCard.get(card)?.push(choice);
  }
  const offer = { all, byCard };
  offers.set(rules, offer);
  return offer;
}

/** The choices that are made with a card. It is lit if it has any. */
export function choicesWith(table: TableState, handle: string | undefined): Choice[] {
  return offerOf(table).byCard.get(handle ?? '') ?? [];
}

export function isLit(table: TableState, handle: string): boolean {
  return offerOf(table).byCard.has(handle);
}

/** Whether a zone would take one of the `carried` cards, or while none is carried, any card that is lit. */
export function isZoneLit(table: TableState, zone: string, carried: ReadonlySet<string>): boolean {
  const isInQuestion = (card: string | null) => card !== null && (carried.size === 0 || carried.has(card));
  return offerOf(table).all.some(({ card, to }) => to === zone && isInQuestion(card));
}

export function choose({ offer, number }: Choice): boolean {
  lastChosenAt = performance.now();
  return send({ type: 'choose', offer, number });
}

/** Whether a click only doubles the one that has just made a choice. Another choice may lie under it by then. */
export function isEcho({ detail }: { detail: number }): boolean {
  return detail > 1 && performance.now() - lastChosenAt < DOUBLE_CLICK;
}

export function actionOf(choice: Choice): Action {
  return { label: choice.text, run: () => choose(choice) };
}

/** Choices as the items of a menu. */
export function choiceActions(choices: Choice[]): Action[] {
  return choices.map((choice) => ({ ...actionOf(choice), icon: Play }));
}
