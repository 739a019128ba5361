import type { CardInDeck } from '../../api/store';
import type { GameView, SlotBox, TemplateEntry } from '../../api/types';
import type { JsonObject } from './values';

/** The cards that use a template; or else those that could. */
export function cardsFor(game: GameView, entry: TemplateEntry): { cards: CardInDeck[]; isUsed: boolean } {
  const all = game.decks.flatMap((deck) => deck.cards.map((card) => ({ card, deck })));
  const users = all.filter(({ card }) => card.template === entry.id);
  if (users.length > 0) return { cards: users, isUsed: true };
  const alike = all.filter(({ card }) => entry.is_back || (card.proxy !== null) === (entry.pack !== null));
  const types = entry.applies_to_types.map((type) => type.toLowerCase());
  // A pack's LAYOUT.STYLE suits the cards of its LAYOUT.
  const suited = alike.filter(
    ({ card }) => types.includes(card.kind.toLowerCase()) || entry.id.startsWith(`${card.template}.`),
  );
  return { cards: suited.length > 0 ? suited : alike, isUsed: entry.is_back };
}

/** The card with the most text in the columns that a slot reads, or else in all of them. */
export function wordiest(cards: readonly CardInDeck[], slot: JsonObject): CardInDeck | undefined {
  const names = new Set(`${slot.source ?? ''} ${slot.text ?? ''}`.match(/[\p{L}\p{N}_]+/gu));
  const lengthOf = ({ card, deck }: CardInDeck) => {
    const columns = deck.columns.map((column, index) => ({ ...column, length: card.cells[index]?.length ?? 0 }));
    const shown = columns.filter(({ part, language }) => language === null && !['art', 'ignore'].includes(part));
    const read = shown.filter(({ key, part }) => names.has(key) || names.has(part) || names.has(`${part}_text`));
    return (read.length > 0 ? read : shown).reduce((sum, { length }) => sum + length, 0);
  };
  const lengths = cards.map(lengthOf);
  return cards[lengths.indexOf(lengths.reduce((most, length) => Math.max(most, length), 0))];
}

/** The position of the fullest of some text boxes: one that overflows, or else the smallest type, or else the tallest. */
export function fullest(boxes: readonly (SlotBox | undefined)[]): number {
  const texts = boxes.flatMap((box) => (box?.size ? [{ box, size: box.size }] : []));
  texts.sort((a, b) => Number(a.box.fits) - Number(b.box.fits) || a.size - b.size || b.box.rect[3] - a.box.rect[3]);
  return texts[0] ? boxes.indexOf(texts[0].box) : -1;
}
