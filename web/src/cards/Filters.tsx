import { ArrowDownUp, ListFilter, X } from 'lucide-react';
import type { DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { setGalleryFilter, useGame, useStudio } from '../base/store/store';
import { Button, Flyout, Menu, type Option, Select, Switch } from '../base/ui';
import { titleOf } from './actions';
import styles from './CardsScreen.module.css';
import { compareCells } from './sorting';
import { useView } from './view';
import { words } from './words';

// No cell holds this character, so it can stand for "any" beside an empty value.
const any = '\0';
const valuesOffered = 200;

function columnsOf(decks: DeckView[]): Option[] {
  const columns = decks.filter((deck) => deck.source !== 'decklist').flatMap((deck) => deck.columns);
  return [...new Map(columns.map((column) => [column.key, { id: column.key, label: titleOf(column) }])).values()];
}

function FilterFields() {
  const t = useWords(words);
  const { decks } = useGame();
  const view = useView();
  const distinct = (texts: string[]) =>
    [...new Set(texts)]
      .sort(compareCells)
      .slice(0, valuesOffered)
      .map((id) => ({ id, label: id || t.empty }));
  const kinds = distinct(decks.flatMap((deck) => deck.cards.map((card) => card.kind)));
  const columns = columnsOf(decks);
  const cells = decks.flatMap((deck) => {
    const index = deck.columns.findIndex(({ key }) => key === view.column);
    return index < 0 ? [] : deck.cards.map((card) => card.cells[index] ?? '');
  });
  const select = (key: 'deck' | 'kind' | 'column' | 'value', label: string, options: Option[]) => (
    <Select
      label={label}
      labelPlace="beside"
      value={view[key] ?? any}
      options={[{ id: any, label: t.any }, ...options]}
      onChange={(id) =>
        useView.setState({ ...(key === 'column' && { value: undefined }), [key]: id === any ? undefined : id })
      }
    />
  );
  return (
    <>
      {decks.length > 1 &&
        select(
          'deck',
          t.deck,
          decks.map(({ id, name }) => ({ id, label: name })),
        )}
      {kinds.length > 1 && select('kind', t.type, kinds)}
      {columns.length > 0 && select('column', t.column, columns)}
      {view.column !== undefined && select('value', t.value, distinct(cells))}
      <Switch
        label={t.withProblems}
        value={view.onlyProblems}
        onChange={(onlyProblems) => useView.setState({ onlyProblems })}
      />
    </>
  );
}

/** The buttons that filter and sort, and a chip for each filter in force. */
export function Filters() {
  const t = useWords(words);
  const { decks } = useGame();
  const { deck, kind, column, value, onlyProblems, sort } = useView();
  const picked = useStudio((studio) => studio.filter);
  const columns = columnsOf(decks);
  const ofProxies = [
    { id: ':name', label: t.byName },
    { id: ':type', label: t.type },
    { id: ':mana', label: t.manaValue },
  ];
  const orders = decks.some(({ source }) => source === 'decklist') ? [...ofProxies, ...columns] : columns;
  const columnTitle = columns.find(({ id }) => id === column)?.label;
  const chips = [
    picked && { label: picked.label, clear: () => setGalleryFilter(null) },
    deck !== undefined && {
      label: decks.find(({ id }) => id === deck)?.name ?? deck,
      clear: () => useView.setState({ deck: undefined }),
    },
    kind !== undefined && { label: kind || t.empty, clear: () => useView.setState({ kind: undefined }) },
    value !== undefined && {
      label: `${columnTitle}: ${value || t.empty}`,
      clear: () => useView.setState({ column: undefined, value: undefined }),
    },
    onlyProblems && { label: t.withProblems, clear: () => useView.setState({ onlyProblems: false }) },
  ].flatMap((chip) => chip || []);
  const sortBy = (by: string, isDescending: boolean) => useView.setState({ sort: { by, isDescending } });
  const filterButton = (
    <Button variant="quiet" icon={ListFilter}>
      {t.filter}
    </Button>
  );

  return (
    <>
      <Flyout label={t.filter} trigger={filterButton}>
        <FilterFields />
      </Flyout>
      <Menu
        items={[
          { label: t.sheetOrder, isChecked: !sort, run: () => useView.setState({ sort: null }) },
          sort !== null && {
            label: sort.isDescending ? t.ascending : t.descending,
            run: () => sortBy(sort.by, !sort.isDescending),
          },
          'separator',
          ...orders.map(({ id, label }) => ({ label, isChecked: sort?.by === id, run: () => sortBy(id, false) })),
        ]}
      >
        <Button variant="quiet" icon={ArrowDownUp}>
          {t.sort}
          {sort && `: ${orders.find(({ id }) => id === sort.by)?.label ?? sort.by} ${sort.isDescending ? '↓' : '↑'}`}
        </Button>
      </Menu>
      {chips.map(({ label, clear }) => (
        <Button key={label} variant="quiet" className={styles.chip} aria-label={t.clearFilter(label)} onPress={clear}>
          <span>{label}</span>
          <X size={12} aria-hidden />
        </Button>
      ))}
    </>
  );
}
