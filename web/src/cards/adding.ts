// Adds cards, and brings the new ones into sight whatever the search and the filters.

import type { Change, DeckView, Edited } from '../base/api/types';
import { wordsNow } from '../base/i18n';
import { cellOf } from '../base/store/changes';
import { edit, offerUndo } from '../base/store/edits';
import { type CardInDeck, findCard, gameNow, selectCards, useStudio, whenLoaded } from '../base/store/store';
import { navigate, useRoute } from '../shell/navigation/routes';
import { conditionOf, decidingColumns } from './deckFilter';
import { holdAtEnd, holdInPlace } from './holds';
import { isInCell } from './typing';
import { showAllCards } from './view';
import { words } from './words';

/** The keys of the cards that an edit has added, once the page shows them. */
async function addedKeys(edited: Edited | null): Promise<string[]> {
  if (!edited) return [];
  await whenLoaded(edited.revision);
  return edited.added.filter((key) => findCard(gameNow(), key));
}

/** Selects the cards that an edit adds, unless the user has gone on to something else while it was being saved. */
export async function showAdded(saving: Promise<Edited | null>): Promise<string[]> {
  const { selection } = useStudio.getState();
  const added = await addedKeys(await saving);
  holdInPlace(added);
  if (added.length === 0 || useStudio.getState().selection !== selection || isInCell()) return [];
  selectCards(added);
  return added;
}

/** Saves changes that may add rows to a deck. If the deck's condition leaves out any new row, it tells the user so. */
async function saveRows(label: string, deck: DeckView, changes: Change[]): Promise<Edited | null> {
  const rows = changes.flatMap((change) => (change.op === 'add_cards' ? change.rows : []));
  const condition = conditionOf(deck);
  const edited = await edit(label, changes);
  if (!edited || !condition) return edited;
  const unseen = rows.length - (await addedKeys(edited)).length;
  const t = wordsNow(words);
  if (unseen > 0)
    offerUndo(t.rowsUnseen(unseen, deck.file), t.takesOnly(condition, useStudio.getState().edition.variant));
  return edited;
}

/** Saves a paste. The rows that it adds stay below the others, where they were pasted, whatever the sort order. */
export async function savePaste(label: string, deck: DeckView, changes: Change[]) {
  const edited = await saveRows(label, deck, changes);
  if (edited) holdAtEnd(edited.added);
}

/**
 * The cells of a new row. If the deck has a condition, the cells that it tests are copied from a card that meets it.
 */
function newRow(deck: DeckView): Record<string, string> {
  const selected = useStudio.getState().selection.at(-1);
  const model = deck.cards.find(({ key }) => key === selected) ?? deck.cards[0];
  const deciding = decidingColumns(deck);
  if (!model || deciding.length === 0) return {};
  const name = deck.columns.find(({ part }) => part === 'name');
  const row = name ? { [name.id]: wordsNow(words).newCard } : {};
  for (const { id } of deciding) row[id] = cellOf(deck, model, id);
  return row;
}

/** Adds a card to a deck, and puts the caret in its name. */
export async function addCard(deck: DeckView) {
  showAllCards();
  const change: Change = { op: 'add_cards', deck: deck.id, rows: [newRow(deck)] };
  const [card] = await showAdded(saveRows(wordsNow(words).addCard, deck, [change]));
  const columns = findCard(gameNow(), card)?.deck.columns ?? [];
  const column = columns.find(({ part }) => part === 'name') ?? columns[0];
  if (card && useRoute.getState().screen === 'cards') {
    navigate('cards', { card, column: column?.key }, { replace: true });
  }
}

export function duplicateCards(chosen: CardInDeck[]) {
  const changes = [...Map.groupBy(chosen, ({ deck }) => deck)].map(([deck, chosenOfDeck]): Change => {
    const cards = deck.cards.filter((card) => chosenOfDeck.some((inDeck) => inDeck.card === card));
    const rows = cards.map(({ cells }) =>
      Object.fromEntries(deck.columns.map(({ id }, index) => [id, cells[index] ?? ''])),
    );
    return { op: 'add_cards', deck: deck.id, after: cards.at(-1)?.key, rows };
  });
  return showAdded(edit(wordsNow(words).duplicateCards, changes));
}
