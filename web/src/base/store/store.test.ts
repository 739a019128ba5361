// Which card stays in view when the game is read again.

import { expect, test } from 'vitest';
import { cardView, deckView } from '../../../tests/support/views';
import type { GameView } from '../api/types';
import { standInOf } from './store';

function gameWith(...keys: string[]): GameView {
  const cards = keys.map((key) => cardView(key, { is_left_out: key === 'broken' }));
  return { decks: [deckView('main', [], cards)] } as GameView;
}

const game = gameWith('fox', 'owl', 'elk');

test('at first, the first card in play is in view', () => {
  expect(standInOf(gameWith('broken', 'owl'), { game: null, selection: [], standIn: undefined })).toBe('owl');
});

test('the card in view stays when the rows are sorted', () => {
  expect(standInOf(gameWith('elk', 'fox', 'owl'), { game, selection: [], standIn: 'fox' })).toBe('fox');
});

test('a selected card that is deleted gives way to the next, or else to the last', () => {
  expect(standInOf(gameWith('fox', 'elk'), { game, selection: ['owl'], standIn: 'fox' })).toBe('elk');
  expect(standInOf(gameWith('fox', 'owl'), { game, selection: ['elk'], standIn: 'fox' })).toBe('owl');
});
