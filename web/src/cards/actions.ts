import { edit, offerUndo } from '../api/edits';
import {
  type CardInDeck,
  findCard,
  gameNow,
  selectCards,
  useSelectedCard,
  useSelection,
  whenLoaded,
} from '../api/store';
import type { CardView, Change, ColumnView, DeckView } from '../api/types';
import { navigate, useRoute } from '../app/navigation';
import { wordsNow } from '../i18n';
import { showAllCards, useView } from './view';
import { words } from './words';

/** Why a deck's cells cannot be changed here, if they cannot. */
export function readOnlyReason(deck: DeckView | undefined): string | false {
  const t = wordsNow(words);
  const reasons = {
    csv: false as const,
    workbook: t.fromWorkbook(deck?.file ?? ''),
    link: t.fromLink,
    decklist: t.fromDecklist,
    other: t.fromElsewhere,
  };
  return deck ? reasons[deck.source] : t.selectFirst;
}

export const titleOf = (column: ColumnView) => column.header || column.key.toUpperCase();
export const allCards = () => gameNow().decks.flatMap((deck) => deck.cards);

/** The selected cards, or else the one in view. */
export function useChosenCards(): CardInDeck[] {
  const inView = useSelectedCard();
  const chosen = useSelection().flatMap((key) => findCard(gameNow(), key) ?? []);
  return chosen.length > 0 || !inView ? chosen : [inView];
}

export function editCard(card: CardView) {
  if (card.proxy) return navigate('magic', { tab: 'designer', card: card.key });
  selectCards([card.key]);
  useView.setState({ isEditing: true });
  document.querySelector<HTMLElement>('textarea[data-part=name]')?.focus();
}

async function add(label: string, changes: Change[]) {
  const edited = await edit(label, changes);
  if (!edited?.added.length) return [];
  await whenLoaded(edited.revision);
  selectCards(edited.added);
  return edited.added;
}

/** Goes to the new card's name, ready for typing. */
export async function addCard(deck: DeckView) {
  showAllCards();
  const [card] = await add(wordsNow(words).addCard, [{ op: 'add_cards', deck: deck.id, rows: [{}] }]);
  const column = deck.columns.find(({ part }) => part === 'name') ?? deck.columns[0];
  if (card && useRoute.getState().screen === 'cards')
    navigate('cards', { card, column: column?.key }, { replace: true });
}

export function duplicateCards(chosen: CardInDeck[]) {
  const changes = [...Map.groupBy(chosen, ({ deck }) => deck)].map(([deck, own]): Change => {
    const cards = deck.cards.filter((card) => own.some((each) => each.card === card));
    const rows = cards.map(({ cells }) =>
      Object.fromEntries(deck.columns.map(({ key }, index) => [key, cells[index] ?? ''])),
    );
    return { op: 'add_cards', deck: deck.id, after: cards.at(-1)?.key, rows };
  });
  return add(wordsNow(words).duplicateCards, changes);
}

/** The selection moves on to a neighbour among `shown`. */
export async function deleteCards(chosen: CardInDeck[], shown: CardView[]) {
  const t = wordsNow(words);
  const gone = new Set(chosen.map(({ card }) => card.key));
  const position = shown.findIndex(({ key }) => gone.has(key));
  const left = shown.filter(({ key }) => !gone.has(key));
  if (!(await edit(t.deleteCards, [{ op: 'delete_cards', cards: [...gone] }]))) return;
  selectCards([(left[position] ?? left.at(-1))?.key ?? []].flat());
  offerUndo(t.deleted(chosen.length === 1 ? (chosen[0]?.card.name ?? '') : t.cards(gone.size)));
}

export async function deleteColumn(deck: DeckView, column: ColumnView) {
  const t = wordsNow(words);
  if (await edit(t.deleteColumn, [{ op: 'delete_column', deck: deck.id, column: column.key }]))
    offerUndo(t.deletedColumn(titleOf(column)));
}
