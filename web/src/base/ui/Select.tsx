import { Check, ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Select as AriaSelect, Button, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { useWords } from '../i18n';
import { classes } from './classes';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import popup from './Popup.module.css';
import { words } from './words';

export type Option<T extends string = string> = { id: T; label: string; detail?: string; picture?: ReactNode };

type SelectProps<T extends string> = FieldProps & {
  value: T | undefined;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  /** Shown while there is no value, such as the inherited one. */
  placeholder?: string;
};

// React Aria's list does not accept an empty key, which is a natural id for "none", so every key gets a prefix.
const keyOf = (id: string) => `:${id}`;

export function OptionList({ options }: { options: readonly Option[] }) {
  return (
    <Popover className={popup.popover} offset={4} placement="bottom start">
      <ListBox className={popup.list}>
        {options.map(({ id, label, detail, picture }) => (
          <ListBoxItem key={id} id={keyOf(id)} textValue={label} className={popup.item}>
            {picture}
            <span className={popup.label}>{label}</span>
            {detail && <span className={popup.detail}>{detail}</span>}
            <Check size={14} className={popup.check} aria-hidden />
          </ListBoxItem>
        ))}
      </ListBox>
    </Popover>
  );
}

export function Select<T extends string>({ value, options, onChange, placeholder, ...field }: SelectProps<T>) {
  const t = useWords(words);
  const shown = options.find(({ id }) => id === value)?.label ?? value;
  return (
    <Field {...field}>
      {({ id, ...described }) => (
        <AriaSelect
          {...described}
          className={styles.select}
          aria-label={field.label}
          isDisabled={Boolean(field.disabledReason)}
          value={value === undefined ? null : keyOf(value)}
          onChange={(key) => {
            const option = options.find((candidate) => keyOf(candidate.id) === key);
            if (option) onChange(option.id);
          }}
        >
          <Button id={id} className={classes(styles.input, styles.trigger)} aria-describedby={`${id}-value`}>
            <ChevronDown size={14} aria-hidden />
          </Button>
          {/* The label names the button. Text inside it would be taken for a second name, so the value lies over it. */}
          <span id={`${id}-value`} data-value data-inherited={shown === undefined ? '' : undefined}>
            {shown ?? placeholder ?? t.choose}
          </span>
          <OptionList options={options} />
        </AriaSelect>
      )}
    </Field>
  );
}
