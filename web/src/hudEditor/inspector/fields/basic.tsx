import { type ReactNode, useState } from 'react';
import { useWords } from '../../../base/i18n';
import { type FieldProps, NumberField, type Option, Select, Switch, TextField } from '../../../base/ui';
import { type Setting, useRules, useSetting } from '../form';
import styles from '../Inspector.module.css';
import { asNumber, asText } from '../json';
import { nameOf, valueWords } from '../valueWords';

export type SettingProps = Setting & FieldProps;

type ChoiceProps = SettingProps & {
  /** The options to offer in place of the schema's words. */
  options?: Option[];
  /** Shown as if chosen while there is no value. */
  usual?: string;
  /** The text to show in place of the inherited value's name. */
  placeholder?: string;
  isRequired?: boolean;
  /** Called once the choice has been stored. */
  onPick?: (id: string) => void;
};

/** One word of several. */
export function Choice({ options, usual, placeholder, isRequired, onPick, ...props }: ChoiceProps) {
  const names = useWords(valueWords);
  const [value, set] = useSetting(usual !== undefined ? { ...props, inherited: usual, isSparse: true } : props);
  const { words } = useRules(props.path);
  return (
    <Select
      labelPlace="beside"
      {...props}
      value={value === undefined ? usual : asText(value)}
      options={options ?? words.map((id) => ({ id, label: nameOf(names, id) }))}
      placeholder={placeholder ?? nameOf(names, asText(props.inherited))}
      onChange={(id) => {
        set(id);
        onPick?.(id);
      }}
      onReset={value !== undefined && usual === undefined && !isRequired && (() => set(undefined))}
    />
  );
}

type QuantityProps = SettingProps & {
  unit?: string;
  step?: number;
  /** Narrow the schema's range. */
  min?: number;
  max?: number;
  /** The factor from the stored value to the shown one, such as 100 for a percentage. */
  scale?: number;
};

export function Quantity({ scale = 1, min, max, ...props }: QuantityProps) {
  const [value, set] = useSetting(props);
  const rules = useRules(props.path);
  const scaled = (number: number | undefined) => number && number * scale;
  const stored = (shown: number) => (rules.isWhole ? Math.round(shown) : Number((shown / scale).toFixed(4)));
  return (
    <NumberField
      labelPlace="beside"
      {...props}
      value={scaled(asNumber(value))}
      inherited={scaled(asNumber(props.inherited)) ?? asText(props.inherited)}
      min={scaled(min ?? rules.min)}
      max={scaled(max ?? rules.max)}
      onChange={(shown, gesture) => set(shown && stored(shown), gesture)}
    />
  );
}

/** A switch. When it is off, its key is removed. */
export function Flag(props: SettingProps) {
  const [value, set] = useSetting(props);
  return <Switch {...props} value={value === true} onChange={(isOn) => set(isOn || undefined)} />;
}

export function selectAll(input: HTMLInputElement | null) {
  input?.focus();
  input?.select();
}

type NameFieldProps = FieldProps & {
  value: string;
  /** Gives the reason that a name cannot be used, or false if it can. */
  refusal: (name: string) => string | false;
  onRename: (name: string) => void;
  /** Whether the name starts selected, ready to be typed over. */
  isNew?: boolean;
};

/** A name that other things refer to. It changes once it has been typed in full, and only if it is sound. */
export function NameField({ value, refusal, onRename, isNew, ...field }: NameFieldProps) {
  const [fault, setFault] = useState<{ of: string; reason: string | false }>();
  const faultOf = (name: string) => name !== value && refusal(name);
  return (
    <TextField
      labelPlace="beside"
      {...field}
      value={value}
      inputRef={isNew ? selectAll : undefined}
      error={fault?.of === value && fault.reason}
      onChange={(typed) => setFault({ of: value, reason: faultOf(typed.trim()) })}
      onCommit={(typed) => {
        if (typed.trim() !== value && !faultOf(typed.trim())) onRename(typed.trim());
      }}
    />
  );
}

type PicksProps = { label: string; value: string[]; options: Option[]; onChange: (value: string[]) => void };

/** Any number of a few things. One that is picked but no longer offered still shows, so that it can be dropped. */
export function Picks({ label, value, options, onChange }: PicksProps) {
  const strays = value.filter((id) => !options.some((option) => option.id === id)).map((id) => ({ id, label: id }));
  return (
    <fieldset aria-label={label} className={styles.stack}>
      <div className={styles.picks}>
        {[...options, ...strays].map(({ id, label: name }) => (
          <button
            key={id}
            type="button"
            aria-pressed={value.includes(id)}
            onClick={() => onChange(value.includes(id) ? value.filter((picked) => picked !== id) : [...value, id])}
          >
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset aria-label={title} className={styles.stack}>
      <h3>{title}</h3>
      {children}
    </fieldset>
  );
}
