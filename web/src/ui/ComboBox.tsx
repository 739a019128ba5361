import { ChevronDown } from 'lucide-react';
import { ComboBox as AriaComboBox, Input } from 'react-aria-components';
import { useWords } from '../i18n';
import { IconButton } from './Button';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { type Option, OptionList } from './Select';
import { useDraft } from './TextField';
import { words } from './words';

type ComboBoxProps = FieldProps & {
  value: string;
  options: readonly Option[];
  /** An option's id when one is picked, or else what was typed, on Enter or on leaving. */
  onChange: (value: string) => void;
  /** At each key. The caller then narrows `options` itself. */
  onSearch?: (text: string) => void;
  placeholder?: string;
};

const optionsShown = 200;

/** A text with suggestions. */
export function ComboBox({ value, options, onChange, onSearch, placeholder, ...field }: ComboBoxProps) {
  const t = useWords(words);
  const { text, type, drop } = useDraft(value);
  const needle = onSearch || text === value ? '' : text.toLowerCase();
  const matching = options.filter(({ id, label }) => `${id} ${label}`.toLowerCase().includes(needle));

  function commit(chosen: string) {
    if (chosen !== value) onChange(chosen);
    drop();
  }

  return (
    <Field {...field}>
      {(control) => (
        <AriaComboBox
          className={styles.choice}
          aria-label={field.label}
          allowsCustomValue
          defaultFilter={() => true}
          isDisabled={Boolean(field.disabledReason)}
          inputValue={text}
          value={null}
          onInputChange={(typed) => {
            type(typed);
            onSearch?.(typed);
          }}
          onChange={(key) => key !== null && commit(String(key).slice(1))}
        >
          <Input
            {...control}
            className={styles.input}
            placeholder={placeholder}
            onBlur={() => commit(text)}
            onKeyDownCapture={({ key, currentTarget }) => {
              if (key === 'Enter' && !currentTarget.getAttribute('aria-activedescendant')) commit(text);
              if (key === 'Escape') drop();
            }}
          />
          <IconButton className={styles.reset} icon={ChevronDown} label={t.suggestions} tooltip={undefined} />
          <OptionList options={matching.slice(0, optionsShown)} />
        </AriaComboBox>
      )}
    </Field>
  );
}
