import type { JsonValue } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { type FieldProps, NumberField, Select, TextField } from '../../../base/ui';
import { useSetting } from '../form';
import { asList, asNumber, asText, type Maybe, numberOrText } from '../json';
import type { ValueType } from '../keys';
import { words } from '../words';
import type { SettingProps } from './basic';

type Props = FieldProps & {
  /** The value's type. If it is unknown, it is guessed from what is typed. */
  type: ValueType | undefined;
  /** The type of a list's items. */
  itemType?: ValueType;
  value: Maybe;
  inherited?: Maybe;
  onChange: (value: Maybe, gesture?: string) => void;
};

function typedAs(type: ValueType | undefined, text: string): JsonValue {
  if (type === 'string') return text;
  return text === 'true' || text === 'false' ? text === 'true' : numberOrText(text);
}

/** A value of a state key. */
export function ValueField({ type, itemType, value, inherited, onChange, ...field }: Props) {
  const t = useWords(words);
  if (type === 'number')
    return <NumberField {...field} value={asNumber(value)} inherited={asNumber(inherited)} onChange={onChange} />;
  if (type === 'boolean') {
    const options = [true, false].map((truth) => ({ id: String(truth), label: truth ? t.true : t.false }));
    return (
      <Select
        {...field}
        value={asText(value) || undefined}
        options={options}
        placeholder={options.find(({ id }) => id === asText(inherited))?.label ?? t.unset}
        onChange={(id) => onChange(id === 'true')}
      />
    );
  }
  if (type === 'list') {
    const items = asList(value);
    const read = (line: string) => items.find((item) => asText(item) === line) ?? typedAs(itemType, line);
    return (
      <TextField
        {...field}
        rows={2}
        value={items.map(asText).join('\n')}
        placeholder={asList(inherited).map(asText).join('\n') || t.onePerLine}
        onCommit={(text) => {
          const lines = text.split('\n').map((line) => line.trim());
          onChange(text.trim() === '' ? undefined : lines.filter(Boolean).map(read));
        }}
      />
    );
  }
  return (
    <TextField
      {...field}
      value={asText(value)}
      placeholder={asText(inherited)}
      onChange={(text, gesture) => onChange(text === '' ? undefined : typedAs(type, text), gesture)}
    />
  );
}

/** A `ValueField` for an optional value that is stored in the layout. */
export function StoredValue(props: SettingProps & { type: ValueType | undefined }) {
  const [value, set] = useSetting(props);
  const onReset = value !== undefined && (() => set(undefined));
  return <ValueField labelPlace="beside" {...props} value={value} onChange={set} onReset={onReset} />;
}
