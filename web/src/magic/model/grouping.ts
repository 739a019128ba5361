import type { Decklist, ProxyCard } from './cards';

export const groupings = ['type', 'color', 'cost', 'none'] as const;
export type Grouping = (typeof groupings)[number];

const types = ['creature', 'planeswalker', 'battle', 'instant', 'sorcery', 'artifact', 'enchantment', 'land'] as const;
const colors = ['W', 'U', 'B', 'R', 'G', 'gold', 'colorless', 'land'] as const;
const costs = ['0', '1', '2', '3', '4', '5', '6', '7+', 'land'] as const;
const orders = { type: [...types, 'other'], color: colors, cost: costs, none: ['main'] } as const;

export type GroupId = (typeof orders)[Grouping][number] | 'commander' | 'side' | 'tokens' | 'members';
export type Group = { id: GroupId; cards: ProxyCard[] };

function groupOf({ kind, proxy }: ProxyCard, grouping: Grouping): GroupId {
  const isLand = kind.includes('land') && !kind.includes('creature');
  if (grouping === 'none') return 'main';
  if (isLand) return 'land';
  if (grouping === 'type') return types.find((type) => kind.includes(type)) ?? 'other';
  if (grouping === 'cost') return costs[Math.min(7, Math.floor(proxy.mana_value))] ?? '0';
  return proxy.colors.length > 1 ? 'gold' : (colors.find((color) => color === proxy.colors) ?? 'colorless');
}

export function sectionOf(deckId: string): 'main' | 'side' | 'tokens' {
  return (['side', 'tokens'] as const).find((section) => deckId.split('-').at(-1) === section) ?? 'main';
}

export function grouped(cards: ProxyCard[], grouping: Grouping): Group[] {
  const byGroup = Map.groupBy(cards, (card) => groupOf(card, grouping));
  return orders[grouping].map((id) => ({ id, cards: byGroup.get(id) ?? [] })).filter((group) => group.cards.length > 0);
}

/**
 * The commanders come first, and the sideboard and the tokens stay whole. Within a group, cards keep the list's order,
 * and so never jump on a rename.
 */
export function groupsOf(list: Decklist, grouping: Grouping): Group[] {
  const byKey = new Map(list.cards.map((card) => [card.key, card]));
  const groups = list.decks.flatMap((deck): Group[] => {
    const cards = deck.cards.flatMap(({ key }) => byKey.get(key) ?? []);
    const id = sectionOf(deck.id);
    if (id !== 'main') return [{ id, cards }];
    const commanderLines = deck.lines.filter(({ entry }) => entry.section === 'commander');
    const isCommander = ({ key }: ProxyCard) => commanderLines.some(({ card }) => card === key);
    const others = cards.filter((card) => !isCommander(card));
    return [{ id: 'commander', cards: cards.filter(isCommander) }, ...grouped(others, grouping)];
  });
  return groups.filter(({ cards }) => cards.length > 0);
}
