import type { PlaytestView } from '../base/api/types';

export type TestedCard = PlaytestView['cards'][number];

export const columns = ['name', 'drawn', 'played', 'share', 'notes'] as const;
export type Column = (typeof columns)[number];
export type Order = { column: Column; direction: 'ascending' | 'descending' };

/** None for a card that was never drawn. Over 1 for one that was also played from elsewhere. */
export const shareOf = ({ drawn, played }: TestedCard) => (drawn > 0 ? played / drawn : undefined);

/** After a click on a column's header: names start from A, and numbers from the largest. */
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
