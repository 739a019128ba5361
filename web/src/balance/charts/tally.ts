import { bin, extent, rollup, sum } from 'd3-array';
import type { CardView, DeckView } from '../../base/api/types';
import { cardsInPlay } from '../../base/store/store';
import { inWords } from '../../shell/settings/json';
import { typeName } from '../../shell/sheet/typeName';

/** Whether each card counts once, or as often as it is in its deck. */
export type Weight = 'cards' | 'copies';

/** Something that can be read off a card: a column, or a fact about a proxy. */
export type Trait = { key: string; label: string; isNumeric: boolean; distinct: number };

/** A card's text for each trait, and the number in it where there is one. */
export type Entry = { card: CardView; values: Map<string, string>; numbers: Map<string, number> };

/** The cards that share a value, or a range of them. Those that have none are under an empty label. */
export type Group = { label: string; entries: Entry[] };

export type TraitLabels = Record<'type' | 'cost' | 'deck' | 'copies' | 'manaValue' | 'colors', string>;

// These keys cannot clash with a column's, because a column's key never has a colon.
export const TYPE = 'part:type';
export const COST = 'part:cost';
const DECK = 'part:deck';
const COPIES = 'part:copies';
const COLORS = 'part:colors';

const NOT_CHARTED = [
  'id',
  'name',
  'rules',
  'flavor',
  'art',
  'icon',
  'focus',
  'zoom',
  'effects',
  'translation',
  'copies',
];
const MOST_GROUPS = 20;

function columnTrait(key: string, part: string): string {
  if (part === 'type') return TYPE;
  return part === 'cost' ? COST : key;
}

function entryOf(deck: DeckView, card: CardView): Entry {
  const values = new Map<string, string>();
  const numbers = new Map<string, number>();
  for (const [at, { key, part }] of deck.columns.entries()) {
    const number = card.numbers[at];
    values.set(columnTrait(key, part), card.cells[at]?.trim() ?? '');
    if (typeof number === 'number') numbers.set(columnTrait(key, part), number);
  }
  values.set(TYPE, typeName({ deck, card }, 'type')).set(DECK, deck.name).set(COPIES, String(card.copies));
  numbers.set(COPIES, card.copies);
  if (card.proxy) {
    // A legendary artifact creature counts as a creature.
    values.set(TYPE, inWords(card.kind.split(/[_ ]/).at(-1) ?? ''));
    // A land has no cost, and would swamp the curve at 0.
    values.set(COST, card.proxy.mana_cost ? String(card.proxy.mana_value) : '').set(COLORS, card.proxy.colors);
    if (card.proxy.mana_cost) numbers.set(COST, card.proxy.mana_value);
    else numbers.delete(COST);
  }
  return { card, values, numbers };
}

export function entriesOf(decks: DeckView[]): Entry[] {
  return decks.flatMap((deck) => cardsInPlay(deck).map((card) => entryOf(deck, card)));
}

const textOf = (entry: Entry, trait: Trait) => entry.values.get(trait.key) ?? '';
const numberOf = (entry: Entry, trait: Trait) => entry.numbers.get(trait.key);
const weightOf = (entry: Entry, weight: Weight) => (weight === 'copies' ? entry.card.copies : 1);
export const totalOf = (entries: Entry[], weight: Weight) => sum(entries, (entry) => weightOf(entry, weight));

/** The traits that can be charted, which are those that at least one card has a value for. */
export function traitsOf(decks: DeckView[], entries: Entry[], words: TraitLabels): Trait[] {
  const hasProxies = entries.some(({ card }) => card.proxy);
  const labels = new Map([
    [TYPE, words.type],
    [COST, hasProxies ? words.manaValue : words.cost],
  ]);
  for (const { key, part, header } of decks
    .filter((deck) => deck.source !== 'decklist')
    .flatMap((deck) => deck.columns)) {
    if (!NOT_CHARTED.includes(part)) labels.set(columnTrait(key, part), header || key);
  }
  labels.set(COLORS, words.colors).set(COPIES, words.copies);
  if (decks.length > 1) labels.set(DECK, words.deck);
  return [...labels].flatMap(([key, label]) => {
    const texts = entries.map((entry) => entry.values.get(key) ?? '').filter(Boolean);
    const distinct = [...new Set(texts)];
    const isNumeric = entries.filter((entry) => entry.numbers.has(key)).length > texts.length * 0.6;
    return texts.length > 0 ? [{ key, label, isNumeric, distinct: distinct.length }] : [];
  });
}

/**
 * Groups cards by text. The largest groups come first, then one labelled `others` for the rest, then the cards with no
 * value.
 */
function byText(entries: Entry[], trait: Trait, others: string): Group[] {
  const entriesByValue = rollup(
    entries,
    (all) => all,
    (entry) => textOf(entry, trait).toLowerCase(),
  );
  const groups = [...entriesByValue.values()].map((all) => ({
    label: all[0] ? textOf(all[0], trait) : '',
    entries: all,
  }));
  const named = groups.filter(({ label }) => label).sort((a, b) => b.entries.length - a.entries.length);
  const rest = named.length > MOST_GROUPS ? named.splice(MOST_GROUPS - 1).flatMap((group) => group.entries) : [];
  return [
    ...named,
    ...(rest.length > 0 ? [{ label: others, entries: rest }] : []),
    ...groups.filter(({ label }) => !label),
  ];
}

/**
 * Groups cards by number. Every whole number gets a group, so that a gap in a curve shows. If those would be too many,
 * ranges are used.
 */
function byNumber(entries: Entry[], trait: Trait): Group[] {
  const entriesByValue = rollup(
    entries,
    (all) => all,
    (entry) => numberOf(entry, trait) ?? 0,
  );
  const numbers = [...entriesByValue.keys()].sort((a, b) => a - b);
  const [least = 0, most = -1] = extent(numbers);
  const areWhole = numbers.every(Number.isInteger);
  const fits = areWhole && most - least < MOST_GROUPS;
  if (fits || numbers.length <= MOST_GROUPS / 2) {
    const steps = fits ? Array.from({ length: most - least + 1 }, (_, step) => least + step) : numbers;
    return steps.map((number) => ({ label: String(number), entries: entriesByValue.get(number) ?? [] }));
  }
  return bin()
    .thresholds(8)(numbers)
    .map((range) => {
      const from = range.x0 ?? 0;
      const to = range.x1 ?? 0;
      const last = areWhole && to > from && !range.includes(to) ? to - 1 : to;
      return {
        label: last === from ? String(from) : `${from}–${last}`,
        entries: range.flatMap((number) => entriesByValue.get(number) ?? []),
      };
    });
}

export function groupsOf(entries: Entry[], trait: Trait, others: string): Group[] {
  if (!trait.isNumeric) return byText(entries, trait, others);
  const hasNumber = (entry: Entry) => numberOf(entry, trait) !== undefined;
  const rest = entries.filter((entry) => !hasNumber(entry));
  return [...byNumber(entries.filter(hasNumber), trait), ...byText(rest, trait, others)];
}

export function averageOf(entries: Entry[], trait: Trait, weight: Weight): number | undefined {
  const counted = entries.filter((entry) => numberOf(entry, trait) !== undefined);
  const total = totalOf(counted, weight);
  return total > 0
    ? sum(counted, (entry) => (numberOf(entry, trait) ?? 0) * weightOf(entry, weight)) / total
    : undefined;
}

export const inFigures = (average: number | undefined, language: string) =>
  average?.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) ?? '';
