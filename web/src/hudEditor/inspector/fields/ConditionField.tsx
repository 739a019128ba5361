import { Braces, Plus, X } from 'lucide-react';
import type { JsonValue, Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { useStudio } from '../../../base/store/store';
import { Button, FieldRow, Hint, IconButton, Select } from '../../../base/ui';
import { blankOf, changedRow, firstRow, type Row, readRow, rowsOf, type Test, tests, writeRow } from '../conditions';
import { useForm, useRead, useSetting, useValue } from '../form';
import styles from '../Inspector.module.css';
import { asList, asText, type Maybe } from '../json';
import { readableKeys } from '../keys';
import { valueWords } from '../valueWords';
import { words } from '../words';
import { Picks } from './basic';
import { ValueField } from './ValueField';

type Props = { path: Step[]; label: string };

const noVariants: string[] = [];

/** A condition as rows. Each edit writes one row, so a nested group beside it stays as it is. */
export function ConditionRows({ path, label }: Props) {
  const t = useWords(words);
  const { write, now } = useForm();
  const { join, list, items } = rowsOf(useValue(path));
  const change = (steps: Step[], value: Maybe, gesture?: string) =>
    write(t.changeOf(label), [{ path: [...path, ...steps], value }], gesture);
  const stepsTo = (index: number) => (list ? [...list, index] : []);

  function add() {
    const [key] = readableKeys(now());
    if (!key) return;
    const row = writeRow(firstRow(key));
    if (list) change(stepsTo(items.length), row);
    else change([], [...items, row]);
  }

  return (
    <>
      {items.length > 1 && (
        <Select
          label={t.match}
          labelPlace="beside"
          value={join}
          options={(['all', 'any'] as const).map((id) => ({ id, label: id === 'all' ? t.allRows : t.anyRow }))}
          onChange={(id) => change([], id === 'all' ? items : { any: items })}
        />
      )}
      {[...items.entries()].map(([index, item]) => (
        <fieldset key={index} aria-label={t.conditionRow(index + 1)} className={styles.row}>
          <div className={styles.paired}>
            <Item item={item} onChange={(row, gesture) => change(stepsTo(index), writeRow(row), gesture)} />
            <IconButton icon={X} label={t.removeCondition} onPress={() => change(stepsTo(index), undefined)} />
          </div>
        </fieldset>
      ))}
      <Button variant="quiet" icon={Plus} className={styles.start} onPress={add}>
        {t.addCondition}
      </Button>
    </>
  );
}

type OnChange = (row: Row, gesture?: string) => void;

function Item({ item, onChange }: { item: JsonValue; onChange: OnChange }) {
  const t = useWords(words);
  const { now } = useForm();
  const row = readRow(item);
  if (row) return <RowFields row={row} onChange={onChange} />;
  return (
    <div className={styles.stack}>
      <Hint>{t.nestedGroup}</Hint>
      <Button icon={Braces} className={styles.start} onPress={() => now().setView({ subTab: 'json' })}>
        {t.editInJson}
      </Button>
    </div>
  );
}

function RowFields({ row, onChange }: { row: Row; onChange: OnChange }) {
  const t = useWords(words);
  const names = useWords(valueWords);
  const keys = useRead(readableKeys);
  const variants = useStudio(({ game }) => game?.variants ?? noVariants);
  const keyOf = (binding: string) =>
    keys.find((key) => key.binding === binding || binding === '') ?? { name: binding, binding, isSeat: false };
  const { type } = keyOf(row.key);
  const change = (test: Test, binding: string) => onChange(changedRow(row, test, keyOf(binding), variants));
  const isList = row.test === 'is_one_of';

  return (
    <div className={styles.stack} style={{ gap: 4 }}>
      <FieldRow>
        {row.test !== 'variant' && (
          <Select
            label={t.stateKey}
            labelPlace="hidden"
            value={row.key}
            options={keys.map(({ binding }) => ({ id: binding, label: binding }))}
            onChange={(binding) => change(row.test, binding)}
          />
        )}
        <Select
          label={t.test}
          labelPlace="hidden"
          value={row.test}
          options={tests.map((id) => ({ id, label: names[id] }))}
          onChange={(test) => change(test, row.key)}
        />
      </FieldRow>
      {(row.test === 'is' || row.test === 'is_not' || isList) && (
        <ValueField
          label={isList ? t.values : t.value}
          labelPlace={isList || type === 'list' ? 'hidden' : 'inside'}
          type={isList ? 'list' : type}
          itemType={isList ? type : undefined}
          value={row.value}
          onChange={(value, gesture) => onChange({ ...row, value: value ?? blankOf(isList ? 'list' : type) }, gesture)}
        />
      )}
      {row.test === 'variant' && (
        <Picks
          label={t.variants}
          value={asList(row.value).map(asText)}
          options={variants.map((id) => ({ id, label: id }))}
          onChange={(value) => onChange({ ...row, value })}
        />
      )}
      {row.test === 'variant' && variants.length === 0 && <Hint>{t.noVariants}</Hint>}
    </div>
  );
}

// This id cannot clash with a key, because no key has a space in its name.
const asRows = ' rows';

/**
 * A condition that is usually one key, and opens into rows when it needs more. `unbound` is shown while there is no
 * condition.
 */
export function KeyCondition({ path, label, unbound }: Props & { unbound: string }) {
  const t = useWords(words);
  const [value, set] = useSetting({ path, label });
  const keys = useRead(readableKeys);
  if (value !== undefined && typeof value !== 'string')
    return (
      <fieldset className={styles.stack}>
        <legend>{label}</legend>
        <ConditionRows path={path} label={label} />
      </fieldset>
    );
  const options = keys.map(({ binding }) => ({ id: binding, label: binding }));
  const rows = value === undefined ? keys.slice(0, 1).map((key) => writeRow(firstRow(key))) : [value];
  return (
    <Select
      label={label}
      labelPlace="beside"
      value={value}
      placeholder={unbound}
      options={[...options, { id: asRows, label: t.moreTests }]}
      onChange={(id) => set(id === asRows ? rows : id)}
      onReset={value !== undefined && (() => set(undefined))}
    />
  );
}
