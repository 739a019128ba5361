// A card keeps its key through a renaming only for as long as the server runs. Started again, it calls the card `DECK/ID`.

import { findCard } from './store';
import type { Change, GameView } from './types';

export function freshKeysOf(changes: Change[], game: GameView): Record<string, string> {
  const keys = changes.flatMap((change) => ('card' in change ? change.card : 'cards' in change ? change.cards : []));
  const pairs = keys
    .flatMap((key) => findCard(game, key) ?? [])
    .map(({ card, deck }) => [card.key, `${deck.id}/${card.id}`]);
  return Object.fromEntries(pairs.filter(([key, fresh]) => key !== fresh));
}

export function withKeys(changes: Change[], keys: Record<string, string>): Change[] {
  return changes.map((change) => {
    if ('card' in change) return { ...change, card: keys[change.card] ?? change.card };
    return 'cards' in change ? { ...change, cards: change.cards.map((key) => keys[key] ?? key) } : change;
  });
}
