import type { CardView, ColumnView, DeckView, FixedReason } from '../base/api/types';
import { wordsNow } from '../base/i18n';
import { edit, offerUndo } from '../base/store/edits';
import {
  type CardInDeck,
  findCard,
  gameNow,
  selectCards,
  useSelectedCard,
  useSelection,
  useStudio,
} from '../base/store/store';
import { useCardForm } from '../shell/navigation/cardForm';
import { navigate } from '../shell/navigation/routes';
import { twinsOf } from '../shell/sheet/twins';
import { words } from './words';

/** Why a deck's cells cannot be changed here, if they cannot. */
export function readOnlyReason(deck: DeckView | undefined): string | false {
  const t = wordsNow(words);
  const reasons = {
    csv: false as const,
    worksheet: false as const,
    workbook: t.fromWorkbook(deck?.file ?? ''),
    link: t.fromLink,
    decklist: t.fromDecklist,
    other: t.fromElsewhere,
  };
  return deck ? reasons[deck.source] : t.selectFirst;
}

/** What fills a workbook's cell, if it cannot be typed in. */
export function fixedBy(card: CardView, column: ColumnView): FixedReason | undefined {
  return card.fixed?.find((cell) => cell.column === column.id)?.reason;
}

/** Why no column can be added to a deck or renamed here, if none can. */
export function fixedColumnsReason(deck: DeckView): string | false {
  return readOnlyReason(deck) || (!deck.has_header && wordsNow(words).lacksHeader(deck.file));
}

export const titleOf = (column: ColumnView) => column.header || column.key.toUpperCase();
export const allCards = () => gameNow().decks.flatMap((deck) => deck.cards);

/** The selected cards, or else the one in view. */
export function useChosenCards(): CardInDeck[] {
  const inView = useSelectedCard();
  const chosen = useSelection().flatMap((key) => findCard(gameNow(), key) ?? []);
  return chosen.length > 0 || !inView ? chosen : [inView];
}

/** Opens a card for editing: a proxy in the designer, and any other card in its form. */
export function editCard(card: CardView) {
  if (card.proxy) return navigate('magic', { tab: 'designer', card: card.key });
  selectCards([card.key]);
  useCardForm.setState({ isOpen: true });
  document.querySelector<HTMLElement>('textarea[data-part=name]')?.focus();
}

/** Deletes the chosen cards, and selects their neighbour among `shown`. */
export async function deleteCards(chosen: CardInDeck[], shown: CardView[]) {
  const t = wordsNow(words);
  const deleted = new Set(chosen.map(({ card }) => card.key));
  const position = shown.findIndex(({ key }) => deleted.has(key));
  const remaining = shown.filter(({ key }) => !deleted.has(key));
  const { pending, selection } = useStudio.getState();
  // The cards stay in sight until the server has answered, and the key may be pressed again meanwhile.
  const queued = pending
    .filter(({ savedAt }) => savedAt === undefined)
    .flatMap((queuedEdit) => queuedEdit.edit.changes);
  const alreadyQueued = new Set(queued.flatMap((change) => (change.op === 'delete_cards' ? change.cards : [])));
  const cards = [...deleted].filter((key) => !alreadyQueued.has(key));
  if (!(await edit(t.deleteCards, cards.length > 0 ? [{ op: 'delete_cards', cards }] : []))) return;
  if (useStudio.getState().selection === selection) {
    const neighbour = remaining[position] ?? remaining.at(-1);
    selectCards(neighbour ? [neighbour.key] : []);
  }
  offerUndo(t.deleted(chosen.length === 1 ? (chosen[0]?.card.name ?? '') : t.cards(deleted.size)));
}

/** The headers of the columns that translate this one, which are deleted with it. */
export function translationsOf({ columns }: DeckView, column: ColumnView): string[] {
  const twins = twinsOf(
    columns,
    columns.findIndex(({ id }) => id === column.id),
  );
  return twins.flatMap(({ at }) => columns[at]?.header ?? []);
}

export async function deleteColumn(deck: DeckView, column: ColumnView) {
  const t = wordsNow(words);
  const translations = translationsOf(deck, column);
  if (!(await edit(t.deleteColumn, [{ op: 'delete_column', deck: deck.id, column: column.id }]))) return;
  offerUndo(t.deletedColumn(titleOf(column)), translations.length > 0 ? t.deletedToo(translations) : undefined);
}
