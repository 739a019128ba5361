// The counts behind the balance charts.

import { expect, test } from 'vitest';
import { cardView, deckView } from '../../../tests/support/views';
import type { CardView } from '../../base/api/types';
import { averageOf, COST, entriesOf, groupsOf, TYPE, totalOf, traitsOf } from './tally';

const labels = { type: 'Type', cost: 'Cost', deck: 'Deck', copies: 'Copies', manaValue: 'Mana', colors: 'Colours' };

function card(type: string, cost: number | string, facts: Partial<CardView> = {}): CardView {
  const numbers = [null, typeof cost === 'number' ? cost : null];
  return cardView(`${type} ${cost}`, { kind: type.toLowerCase(), cells: [type, String(cost)], numbers, ...facts });
}

/** Tallies the cards by the trait with this key. `bars` has each group's label and number of cards. */
function tally(cards: CardView[], key: string) {
  const decks = [deckView('main', ['type', 'cost'], cards)];
  const entries = entriesOf(decks);
  const trait = traitsOf(decks, entries, labels).find((candidate) => candidate.key === key);
  if (!trait) throw new Error(`No trait is called ${key}`);
  const bars = groupsOf(entries, trait, 'Others').map((group) => `${group.label}: ${group.entries.length}`);
  return { entries, trait, bars };
}

test('totals and averages count cards or copies, and never a row that is left out', () => {
  const cards = [card('Beast', 1, { copies: 3 }), card('Beast', 5), card('Beast', 9, { is_left_out: true })];
  const { entries, trait } = tally(cards, COST);
  expect(totalOf(entries, 'cards')).toBe(2);
  expect(totalOf(entries, 'copies')).toBe(4);
  expect(averageOf(entries, trait, 'cards')).toBe(3);
  expect(averageOf(entries, trait, 'copies')).toBe(2);
});

test('a curve shows its gaps, and a cost that is no number comes last and is not averaged', () => {
  const { entries, trait, bars } = tally([card('Beast', 3), card('Beast', 'X'), card('Beast', 1)], COST);
  expect(bars).toEqual(['1: 1', '2: 0', '3: 1', 'X: 1']);
  expect(averageOf(entries, trait, 'cards')).toBe(2);
});

test('many numbers are put into ranges that hold every card once', () => {
  const cards = Array.from({ length: 40 }, (_, cost) => card('Beast', cost));
  const { bars } = tally(cards, COST);
  expect(bars).toHaveLength(8);
  expect(bars.at(0)).toBe('0–4: 5');
  expect(bars.at(-1)).toBe('35–39: 5');
});

test('words are grouped whatever their case, the largest group first and the empty one last', () => {
  const { bars } = tally([card('', 1), card('Spell', 1), card('Beast', 1), card('beast', 2)], TYPE);
  expect(bars).toEqual(['Beast: 2', 'Spell: 1', ': 1']);
});

test('past twenty groups, the smallest share one', () => {
  const cards = Array.from({ length: 25 }, (_, number) => card(`Type${number}`, 1));
  const { bars } = tally(cards, TYPE);
  expect(bars).toHaveLength(20);
  expect(bars.at(-1)).toBe('Others: 6');
});
