// Which cards go into a print or an export, and how many of each.

import { expect, test } from 'vitest';
import { cardView, deckView } from '../../tests/support/views';
import {
  cardsOnly,
  exportedCards,
  firstCopies,
  hasOwnCopies,
  type Selection,
  toPrint,
  totalCopies,
  usePrintSelection,
} from './selection';

const main = [cardView('fox', { copies: 3 }), cardView('owl', { copies: 2 }), cardView('back', { copies: 0 })];
const extra = [cardView('other fox', { id: 'fox' }), cardView('broken', { is_left_out: true })];
const decks = [deckView('main', [], main), deckView('extra', [], extra)];

function selection(choices: Partial<Selection> = {}): Selection {
  return { ...usePrintSelection.getInitialState(), ...choices };
}

test('with nothing chosen, every card in play has its listed copies', () => {
  expect(cardsOnly(decks, selection())).toEqual({});
  expect(totalCopies(decks, selection())).toBe(6);
});

test('one of each adds no copy to a card that has none, and yields to a typed number', () => {
  expect(totalCopies(decks, selection({ isOneOfEach: true }))).toBe(3);
  expect(totalCopies(decks, selection({ isOneOfEach: true, counts: new Map([['owl', 7]]) }))).toBe(9);
});

test('unticking a card leaves in another deck’s card of the same id', () => {
  expect(cardsOnly(decks, selection({ leftOut: new Set(['fox']) })).only).toEqual(['owl', 'back', 'other fox']);
});

test('a print of one deck is sent only the copies of that deck’s cards', () => {
  const counts = new Map(Object.entries({ fox: 7, 'other fox': 2 }));
  const { deck, copies } = toPrint(decks, selection({ deck: 'extra', counts }));
  expect(deck).toBe('extra');
  expect(copies).toEqual({ 'other fox': 2 });
});

test('an export lacks the cards that were given no copies, or have none in the game', () => {
  const counts = new Map(Object.entries({ owl: 0, back: 7 }));
  expect(exportedCards(decks, selection({ counts })).map(({ key }) => key)).toEqual(['fox', 'other fox']);
});

test('a print has its own copies once a kept card’s number differs from the game’s', () => {
  const withCounts = (counts: Record<string, number>) => selection({ counts: new Map(Object.entries(counts)) });
  expect(hasOwnCopies(decks, withCounts({ fox: 3, owl: 0 }))).toBe(false);
  expect(hasOwnCopies(decks, withCounts({ fox: 7 }))).toBe(true);
  expect(hasOwnCopies(decks, selection({ isOneOfEach: true }))).toBe(true);
});

test('a preview of a large print stops within the card that fills it', () => {
  const { only, copies } = firstCopies(['fox', 'owl', 'elk'].map((key) => ({ key, copies: 70 })));
  expect(only).toEqual(['fox', 'owl']);
  expect(copies).toEqual({ fox: 70, owl: 2 });
});
