import type { CardView, Change, DeckView, GameView, Step, TemplateEntry } from '../base/api/types';
import { cardsInPlay, findCard } from '../base/store/store';
import { membersOf, textAt } from '../shell/settings/json';
import type { Scope } from '../shell/settings/scope';
import { fold, typeName } from '../shell/sheet/typeName';

export type Face = 'front' | 'back';

/** The cards that a template or a back can be named for. */
export type Audience = { id: string; label: string; cards: CardView[] } & (
  | { of: 'all' }
  | { of: 'type'; type: string; isSubtype: boolean }
  | { of: 'deck'; index: number }
);

export const NO_BACK = 'none';

const KEYS = {
  front: { all: 'template_default', type: 'template_by_type', deck: 'template' },
  back: { all: 'back_default', type: 'back_by_type', deck: 'back' },
};

const typeOf = (card: CardView) => fold(card.kind);
const subtypeOf = (card: CardView) => `${fold(card.kind)}__${fold(card.subkind)}`;

export function appliesTo({ applies_to_types: types }: TemplateEntry, card: CardView) {
  return types.length === 0 || types.some((name) => ['*', typeOf(card), subtypeOf(card)].includes(fold(name)));
}

/**
 * Tells whether a template can be chosen for an audience. For a type, it must suit all the cards. A default need only
 * suit some, since the others ignore it.
 */
export function suits(template: TemplateEntry, audience: Audience) {
  const fits = (card: CardView) => appliesTo(template, card);
  return audience.of === 'type' || audience.cards.length === 0 ? audience.cards.every(fits) : audience.cards.some(fits);
}

/**
 * The decks that can be given a template for this face. Proxies take their fronts from a frame pack, and finished
 * pictures need none.
 */
export function decksFor(game: GameView, scope: Scope, face: Face): DeckView[] {
  const takesTemplates = (deck: DeckView) =>
    deck.source !== 'decklist' && !scope.effective(['decks', deck.index, 'images']);
  return game.decks.filter((deck) => face === 'back' || takesTemplates(deck));
}

/** The cards of one type or subtype. */
type CardsOfType = { type: string; cards: CardView[] };

function groupByType(cards: CardView[], keyOf: (card: CardView) => string): CardsOfType[] {
  return [...Map.groupBy(cards, keyOf)].map(([type, ofType]) => ({ type, cards: ofType }));
}

/**
 * The audiences to choose from: all cards, then each type followed by its subtypes, then each deck if there are several
 * or it has its own choice.
 */
export function audiencesOf(game: GameView, scope: Scope, face: Face, allLabel: string): [Audience, ...Audience[]] {
  const decks = decksFor(game, scope, face);
  // Pieces follow the theme of the cards, and are chosen for only deck by deck.
  const cardDecks = decks.filter(({ kind }) => kind === 'card');
  const cards = (cardDecks.length > 0 ? cardDecks : decks).flatMap(cardsInPlay);
  const ofType = ({ type, cards }: CardsOfType, isSubtype: boolean): Audience => {
    const found = findCard(game, cards[0]?.key);
    const label = found
      ? [typeName(found, 'type'), ...(isSubtype ? [typeName(found, 'subtype')] : [])].join(' · ')
      : type;
    return { of: 'type', id: `type:${type}`, type, label, cards, isSubtype };
  };
  // Proxies have dozens of types, and a back for one would give its cards away in the hand.
  const hasBacksByType = scope.effective(['card_layout', KEYS.back.type]) !== undefined;
  const types = groupByType(
    cards.filter((card) => card.kind && (!card.proxy || hasBacksByType)),
    typeOf,
  ).flatMap((type) => [
    ofType(type, false),
    ...groupByType(
      type.cards.filter((card) => card.subkind),
      subtypeOf,
    ).map((subtype) => ofType(subtype, true)),
  ]);
  // The worksheets of one workbook share their settings.
  const listed = [...new Set(decks.map((deck) => deck.index))].map((index): Audience => {
    const same = decks.filter((deck) => deck.index === index);
    return {
      of: 'deck',
      id: `deck:${index}`,
      index,
      label: same.map((deck) => deck.name).join(', '),
      cards: same.flatMap(cardsInPlay),
    };
  });
  const isWorthListing = (deck: Audience) => listed.length > 1 || chosenFor(scope, face, deck) !== undefined;
  return [{ of: 'all', id: 'all', label: allLabel, cards }, ...types, ...listed.filter(isWorthListing)];
}

/** The templates among these that are offered to an audience. A deck of pieces gets those of its kind, and the game's own. */
export function offeredTo(game: GameView, audience: Audience, templates: TemplateEntry[]): TemplateEntry[] {
  const deck = audience.of === 'deck' ? game.decks.find(({ index }) => index === audience.index) : undefined;
  if (!deck || deck.kind === 'card') return templates.filter(({ is_for_pieces }) => !is_for_pieces);
  const isOfTheme = ({ id }: TemplateEntry) => game.templates.some((other) => other.id === `${themeOf(id)}_landscape`);
  return templates.filter((template) =>
    template.is_for_pieces ? template.is_back || template.piece_kind === deck.kind : !isOfTheme(template),
  );
}

export function pathOf(scope: Scope, face: Face, audience: Audience): Step[] {
  const key = KEYS[face][audience.of];
  if (audience.of === 'all') return ['card_layout', key];
  if (audience.of === 'deck') return ['decks', audience.index, key];
  const spelt = membersOf(scope.effective(['card_layout', key])).find(([type]) => fold(type) === audience.type);
  return ['card_layout', key, spelt?.[0] ?? audience.type];
}

export const chosenFor = (scope: Scope, face: Face, audience: Audience) =>
  textAt(scope.merged, pathOf(scope, face, audience));

/** The audiences whose own choice wins over this one's, for some of its cards. A deck's front wins, but its back yields. */
export function rivalsOf(scope: Scope, face: Face, audience: Audience, audiences: Audience[]): Audience[] {
  function rank(ranked: Audience): number {
    if (ranked.of === 'all') return 0;
    if (ranked.of === 'deck') return face === 'back' ? 1 : 4;
    return ranked.isSubtype ? 3 : 2;
  }
  const keys = new Set(audience.cards.map(({ key }) => key));
  const overlaps = ({ cards }: Audience) => cards.some(({ key }) => keys.has(key));
  return audiences.filter((other) => rank(other) > rank(audience) && chosenFor(scope, face, other) && overlaps(other));
}

export function assign(scope: Scope, face: Face, audience: Audience, id: string | undefined): Change[] {
  if (audience.of === 'deck') return scope.setInDeck(audience.index, [KEYS[face].deck], id);
  return scope.set(pathOf(scope, face, audience), id);
}

/** The change that copies a built-in template into the game, so that an upgrade never restyles the game. */
export const copyIfBuiltIn = (template: TemplateEntry): Change[] =>
  template.file ? [] : [{ op: 'copy_template', id: template.id }];

export const themeOf = (id: string) =>
  id.replace(/_(landscape|square|token|tile|board|standee|die|(piece_)?back)$/, '');

/**
 * The changes that choose a front. A back that came with the old theme changes to the new theme's. A back that the user
 * chose stays. So does the back when the audience is one type, since a different back would give its cards away in the
 * hand.
 */
export function pickFront(game: GameView, scope: Scope, audience: Audience, template: TemplateEntry): Change[] {
  const changes = [...copyIfBuiltIn(template), ...assign(scope, 'front', audience, template.id)];
  const back = game.templates.find(({ id, is_back }) => is_back && id === `${themeOf(template.id)}_back`);
  const oldFront = chosenFor(scope, 'front', audience) ?? audience.cards[0]?.template ?? 'standard';
  const oldBack = `${themeOf(oldFront)}_back`;
  if (!back || back.id === oldBack || audience.of === 'type') return changes;
  const followers = audiencesOf(game, scope, 'back', '').filter((other) => {
    const isWithin =
      other.id === audience.id || (audience.of === 'all' && other.of === 'deck' && !chosenFor(scope, 'front', other));
    return isWithin && chosenFor(scope, 'back', other) === oldBack;
  });
  const moves = followers.flatMap((other) => assign(scope, 'back', other, back.id));
  return [...changes, ...(moves.length > 0 ? copyIfBuiltIn(back) : []), ...withOneCopyOfDecks(moves)];
}

/** Of several changes to a variant's decks, only the first may copy the list. */
export function withOneCopyOfDecks(changes: Change[]): Change[] {
  const isCopy = (change: Change) => change.op === 'set' && change.path.at(-1) === 'decks';
  return changes.filter((change, at) => !isCopy(change) || at === changes.findIndex(isCopy));
}
