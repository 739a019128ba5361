import type { CardView, DeckView, PieceKind } from '../base/api/types';
import type { ShownDeck } from './view';

export const gap = 12;
export const padding = 16;
const captionHeight = 26;
const headingHeight = 32;

/** How wide each kind is shown beside a card, and its height divided by its width until one has been drawn. */
const looks: Record<PieceKind, { scale: number; shape: number }> = {
  card: { scale: 1, shape: 1.4 },
  token: { scale: 0.55, shape: 1 },
  tile: { scale: 0.85, shape: 1 },
  board: { scale: 2.4, shape: 0.7 },
  standee: { scale: 0.7, shape: 1.5 },
  die: { scale: 0.45, shape: 1 },
};

/**
 * A row of the gallery. One with no cards is its deck's heading. `first` is the position of its first card among all
 * that are shown.
 */
export type Row = {
  deck: DeckView;
  cards: CardView[];
  first: number;
  width: number;
  pictureHeight: number;
  height: number;
};

/**
 * Arranges the decks' cards in rows that fill the width `room`. `shapes` has the height of each deck's cards divided by
 * their width, once one has been drawn.
 */
export function layOutRows(decks: ShownDeck[], room: number, cardWidth: number, shapes: Record<string, number>): Row[] {
  const rows: Row[] = [];
  let first = 0;
  for (const { deck, cards } of decks.filter((shown) => shown.cards.length > 0)) {
    const shape = shapes[deck.id] ?? looks[deck.kind].shape;
    // A card on its side is as large as an upright one.
    const wanted = cardWidth * looks[deck.kind].scale * Math.max(1, Math.min(1.4, 1 / shape));
    const cardsPerRow = Math.max(1, Math.round((room - 2 * padding + gap) / (wanted + gap)));
    const width = Math.max(0, Math.floor((room - 2 * padding + gap) / cardsPerRow - gap));
    const pictureHeight = Math.round(width * shape);
    if (decks.length > 1) rows.push({ deck, cards: [], first, width, pictureHeight, height: headingHeight });
    for (let start = 0; start < cards.length; start += cardsPerRow) {
      const height = pictureHeight + captionHeight + gap;
      rows.push({
        deck,
        cards: cards.slice(start, start + cardsPerRow),
        first: first + start,
        width,
        pictureHeight,
        height,
      });
    }
    first += cards.length;
  }
  return rows;
}

/** The card to which a navigation key, such as an arrow, moves from the card `from`. */
export function neighbour(rows: Row[], from: string | undefined, key: string): CardView | undefined {
  const lines = rows.filter(({ cards }) => cards.length > 0).map(({ cards }) => cards);
  const line = lines.findIndex((cards) => cards.some((card) => card.key === from));
  const column = lines[line]?.findIndex((card) => card.key === from) ?? 0;
  const below = (steps: number) => {
    const cards = lines[Math.max(0, Math.min(lines.length - 1, line + steps))];
    return cards?.[column] ?? cards?.at(-1);
  };
  const moves: Record<string, () => CardView | undefined> = {
    ArrowLeft: () => lines[line]?.[column - 1] ?? lines[line - 1]?.at(-1),
    ArrowRight: () => lines[line]?.[column + 1] ?? lines[line + 1]?.[0],
    ArrowUp: () => below(-1),
    ArrowDown: () => below(1),
    PageUp: () => below(-3),
    PageDown: () => below(3),
    Home: () => lines[0]?.[0],
    End: () => lines.at(-1)?.at(-1),
  };
  return moves[key]?.();
}
