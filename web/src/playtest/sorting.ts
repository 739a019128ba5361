import type { PlaytestView } from '../base/api/types';

export type TestedCard = PlaytestView['cards'][number];

export const columns = ['name', 'drawn', 'played', 'share', 'notes'] as const;
export type Column = (typeof columns)[number];
export type Order = { column: Column; direction: 'ascending' | 'descending' };

/**
 * How often a card was played for each time that it was drawn. It is undefined if the card was never drawn, and can
 * pass 1 if it was also played from elsewhere.
 */
export const shareOf = ({ drawn, played }: TestedCard) => (drawn > 0 ? played / drawn : undefined);

/**
 * The order after a click on a column's header. Names start from A, numbers start from the largest, and a second click
 * reverses it.
 */
export function nextOrder(order: Order, column: Column): Order {
  const isAscending = order.column === column ? order.direction === 'descending' : column === 'name';
  return { column, direction: isAscending ? 'ascending' : 'descending' };
}

export function sorted(cards: TestedCard[], { column, direction }: Order, language: string): TestedCard[] {
  const collator = new Intl.Collator(language, { numeric: true });
  const sign = direction === 'ascending' ? 1 : -1;
  const byName = (a: TestedCard, b: TestedCard) => collator.compare(a.name, b.name);
  if (column === 'name') return cards.toSorted((a, b) => sign * byName(a, b));
  // A card with no share comes last either way.
  const measure = (card: TestedCard) => {
    if (column === 'notes') return card.notes.length;
    if (column === 'share') return shareOf(card) ?? sign * Infinity;
    return card[column];
  };
  return cards.toSorted((a, b) => sign * (measure(a) - measure(b)) || byName(a, b));
}
