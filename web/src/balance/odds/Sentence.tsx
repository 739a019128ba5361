import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CellTest, OddsView, Tally } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { useGame } from '../../base/store/store';
import { Button, ComboBox, IconButton, NumberField, type Option, Select, TextField } from '../../base/ui';
import styles from './Odds.module.css';
import { type Column, likelyColumn, pick, relationsOf, testOf, usePicks } from './question';
import { words } from './words';

type Words = (typeof words)['en'];

function columnOptions(columns: Column[], t: Words): Option[] {
  const ofMagic: Record<string, string> = {
    type: t.type,
    subtype: t.subtype,
    cost: t.manaValue,
    colors: t.colors,
    name: t.name,
    rules_text: t.rules,
  };
  return columns.map(({ id, key, header }) => ({ id, label: header || (ofMagic[key] ?? key) }));
}

/** Makes a field about as wide as its text, so that the sentence reads on. */
function Fitted({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div className={styles.fitted}>
      <span aria-hidden data-text={text} />
      {children}
    </div>
  );
}

type ChoiceProps<T extends string> = { label: string; value: T; options: Option<T>[]; onChange: (value: T) => void };

function Choice<T extends string>(props: ChoiceProps<T>) {
  return (
    <Fitted text={props.options.find(({ id }) => id === props.value)?.label ?? ''}>
      <Select {...props} labelPlace="hidden" />
    </Fitted>
  );
}

type CountProps = { label: string; value: number; min?: number; max?: number; onChange: (value: number) => void };

function Count({ onChange, ...field }: CountProps) {
  return (
    <NumberField
      {...field}
      className={styles.count}
      labelPlace="hidden"
      onChange={(value) => {
        if (value !== undefined) onChange(value);
      }}
    />
  );
}

type SentenceProps = { view: OddsView; columns: Column[]; tally: Tally; opening: number };

/** The question, as two lines of words and pickers. */
export function Sentence({ view, columns, tally, opening }: SentenceProps) {
  const t = useWords(words);
  const { decks } = useGame();
  const { eachTurn, atLeast } = usePicks();
  const numeric = columns.filter((column) => column.is_numeric);
  const kinds: Option<Tally['kind']>[] = [{ id: 'tests', label: t.cardsWhose(atLeast) }];
  if (numeric.length > 0) kinds.push({ id: 'sum', label: t.inTotal });
  kinds.push({ id: 'where', label: t.cardsThatPass(atLeast) });
  return (
    <>
      <div className={styles.line}>
        {t.draw}
        <Count
          label={t.openingHand}
          value={opening}
          min={0}
          max={view.deck_size}
          onChange={(cards) => pick({ opening: Math.round(cards) })}
        />
        {decks.length > 1 ? t.cardsFrom(opening) : t.cardsFromDeck(opening)}
        {decks.length > 1 && (
          <Choice
            label={t.deck}
            value={view.deck}
            options={decks.map(({ id, name }) => ({ id, label: name }))}
            onChange={(deck) => pick({ deck, tests: undefined, sum: undefined })}
          />
        )}
        {` ${t.andThen}`}
        <Count
          label={t.drawnEachTurn}
          value={eachTurn}
          min={0}
          max={view.deck_size}
          onChange={(cards) => pick({ eachTurn: Math.round(cards) })}
        />
        {t.eachTurn}
      </div>
      <div className={styles.line}>
        {t.howLikely}
        <Count label={t.atLeast} value={atLeast} onChange={(atLeast) => pick({ atLeast })} />
        <Choice label={t.whatCounts} value={tally.kind} options={kinds} onChange={(kind) => pick({ kind })} />
        {tally.kind === 'tests' && <Tests tests={tally.tests} columns={columns} />}
        {tally.kind === 'sum' && (
          <Choice
            label={t.column}
            value={tally.column}
            options={columnOptions(numeric, t)}
            onChange={(sum) => pick({ sum })}
          />
        )}
        {tally.kind === 'where' && (
          <TextField
            className={styles.expression}
            label={t.expression}
            labelPlace="hidden"
            placeholder="cost <= 2 or type == 'Land'"
            value={tally.expression}
            onCommit={(expression) => pick({ expression })}
          />
        )}
        {tally.kind !== 'tests' && '?'}
      </div>
    </>
  );
}

function Tests({ tests, columns }: { tests: CellTest[]; columns: Column[] }) {
  const t = useWords(words);
  const next = likelyColumn(columns, tests);
  function addTest() {
    if (next) pick({ tests: [...tests, testOf(next)] });
  }
  return (
    <>
      {tests.map((test, at) => {
        const column = columns.find(({ id }) => id === test.column);
        if (!column) return null;
        const change = (changed: CellTest) => pick({ tests: tests.with(at, changed) });
        const values = column.is_numeric ? column.values.toSorted((a, b) => Number(a) - Number(b)) : column.values;
        const offered = column.part === 'rules' ? [] : values;
        return (
          <div key={at} className={styles.line}>
            {at > 0 && t.andWhose}
            <Choice
              label={t.column}
              value={test.column}
              options={columnOptions(columns, t)}
              onChange={(picked) => change(testOf(columns.find(({ id }) => id === picked) ?? column))}
            />
            <Choice
              label={t.comparison}
              value={test.relation}
              options={relationsOf(column).map((id) => ({ id, label: t[id] }))}
              onChange={(relation) => change({ ...test, relation })}
            />
            <Fitted text={test.value.padEnd(column.is_numeric ? 3 : 12, '0')}>
              <ComboBox
                label={t.value}
                labelPlace="hidden"
                value={test.value}
                options={offered.map((value) => ({ id: value, label: value }))}
                onChange={(value) => change({ ...test, value })}
              />
            </Fitted>
            {tests.length > 1 && (
              <IconButton icon={X} label={t.removeTest} onPress={() => pick({ tests: tests.toSpliced(at, 1) })} />
            )}
          </div>
        );
      })}
      ?{next && tests.length > 1 && <IconButton icon={Plus} label={t.addTest} onPress={addTest} />}
      {next && tests.length <= 1 && (
        <Button variant="quiet" icon={Plus} onPress={addTest}>
          {t.addTest}
        </Button>
      )}
    </>
  );
}
