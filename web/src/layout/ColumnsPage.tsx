import { Columns3 } from 'lucide-react';
import type { ColumnView, DeckView } from '../base/api/types';
import { languageName, useLanguage, useWords } from '../base/i18n';
import { cellOf } from '../base/store/changes';
import { edit } from '../base/store/edits';
import { selectCards, useGame, useSelectedCard } from '../base/store/store';
import { Button, EmptyState, Select } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { asText, membersOf } from '../shell/settings/json';
import { useScope } from '../shell/settings/scope';
import { decksFor, withOneCopyOfDecks } from './assignments';
import { LabelField } from './LabelField';
import styles from './Layout.module.css';
import { isLabelled } from './languages';
import { Page } from './Page';
import { partPlaces, partWords } from './partWords';
import { words } from './words';

type Part = keyof (typeof partWords)['en'];

const PLAYED_BY_MANY = ['stat', 'step', 'tag', 'line', 'answer', 'footer', 'ignore'];

function PartField({ deck, column }: { deck: DeckView; column: ColumnView }) {
  const t = useWords(words);
  const names = useWords(partWords);
  const places = useWords(partPlaces);
  const scope = useScope();
  const choices = membersOf(scope.effective(['decks', deck.index, 'columns']));
  const isThis = (typed: string) => [column.header.toLowerCase(), column.key].includes(typed.trim().toLowerCase());
  const [typed, chosen] = choices.find(([name]) => isThis(name)) ?? [];
  const hasOwnHeader = column.header && deck.columns.filter(({ header }) => header === column.header).length === 1;
  const label = t.partOf(column.header || column.key);

  function set(part: string | undefined) {
    const rivals = choices.filter(
      ([name, other]) => other === part && !isThis(name) && !PLAYED_BY_MANY.includes(part ?? ''),
    );
    const changes = [
      ...scope.setInDeck(deck.index, ['columns', typed ?? (hasOwnHeader ? column.header : column.key)], part),
      ...rivals.flatMap(([name]) => scope.setInDeck(deck.index, ['columns', name], undefined)),
    ];
    void edit(t.change(label), withOneCopyOfDecks(changes));
  }

  return (
    <Select
      label={label}
      labelPlace="hidden"
      value={asText(chosen) ?? column.part}
      options={(Object.keys(names) as Part[]).map((id) => ({ id, label: names[id], detail: places[id] }))}
      onReset={chosen !== undefined && (() => set(undefined))}
      onChange={set}
    />
  );
}

export function ColumnsPage() {
  const t = useWords(words);
  const studioLanguage = useLanguage();
  const decks = decksFor(useGame(), useScope(), 'front').filter(({ columns }) => columns.length > 0);
  const inView = useSelectedCard();
  const deck = decks.find(({ id }) => id === inView?.deck.id) ?? decks[0];
  if (!deck) {
    return (
      <EmptyState icon={Columns3} title={t.noColumns} text={t.noColumnsText}>
        <Button onPress={() => navigate('cards')}>{t.goToCards}</Button>
      </EmptyState>
    );
  }
  const samples = deck.id === inView?.deck.id ? [inView.card, ...deck.cards] : deck.cards;
  const deckPicker = decks.length > 1 && (
    <Select
      className={styles.headerPicker}
      label={t.deck}
      labelPlace="inside"
      value={deck.id}
      options={decks.filter(({ cards }) => cards.length > 0).map(({ id, name }) => ({ id, label: name }))}
      onChange={(id) => {
        const first = decks.find((other) => other.id === id)?.cards[0];
        selectCards(first ? [first.key] : []);
      }}
    />
  );
  return (
    <Page title={t.columns} about={t.aboutColumns} actions={deckPicker}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t.column}</th>
            <th scope="col">{t.part}</th>
            <th scope="col">{t.labelOnCard}</th>
          </tr>
        </thead>
        <tbody>
          {deck.columns.map((column) => {
            const sample = samples.find((card) => cellOf(deck, card, column.id));
            const header = column.header || column.key;
            return (
              <tr key={`${deck.id} ${column.id}`}>
                <th scope="row">
                  {header}
                  <small>{sample ? cellOf(deck, sample, column.id) : t.emptyColumn}</small>
                </th>
                <td>
                  {column.language ? (
                    t.translationInto(languageName(column.language, studioLanguage))
                  ) : (
                    <PartField deck={deck} column={column} />
                  )}
                </td>
                <td>
                  {isLabelled(column) && (
                    <LabelField name={column.key} label={t.labelOf(header)} labelPlace="hidden" usual={header} />
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Page>
  );
}
