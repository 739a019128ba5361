import type { GameView, TemplateEntry } from '../../base/api/types';
import type { CardInDeck } from '../../base/store/store';

/** The cards that use a template; or else those that could. */
export function cardsFor(game: GameView, entry: TemplateEntry): { cards: CardInDeck[]; isUsed: boolean } {
  const all = game.decks.flatMap((deck) => deck.cards.map((card) => ({ card, deck })));
  const users = all.filter(({ card }) => card.template === entry.id);
  if (users.length > 0) return { cards: users, isUsed: true };
  const alike = all.filter(({ card }) => entry.is_back || (card.proxy !== null) === (entry.pack !== null));
  const pieces = all.filter(({ deck }) => (entry.piece_kind ? deck.kind === entry.piece_kind : deck.kind !== 'card'));
  if (entry.is_for_pieces && pieces.length > 0) return { cards: pieces, isUsed: entry.is_back };
  const types = entry.applies_to_types.map((type) => type.toLowerCase());
  // A pack's LAYOUT.STYLE suits the cards of its LAYOUT.
  const suited = alike.filter(
    ({ card }) => types.includes(card.kind.toLowerCase()) || entry.id.startsWith(`${card.template}.`),
  );
  return { cards: suited.length > 0 ? suited : alike, isUsed: entry.is_back };
}
