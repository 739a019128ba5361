import { ChevronDown } from 'lucide-react';
import { useContext, useEffect, useEffectEvent, useState } from 'react';
import { ComboBox as AriaComboBox, ComboBoxStateContext, Input, type InputProps } from 'react-aria-components';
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
  const [isTyping, setTyping] = useState(false);
  const [commits, setCommits] = useState(0);
  const needle = onSearch || text === value ? '' : text.toLowerCase();
  const matching = options.filter(({ id, label }) => `${id} ${label}`.toLowerCase().includes(needle));

  function commit(chosen: string) {
    if (chosen !== value) onChange(chosen);
    drop();
    setTyping(false);
    setCommits(commits + 1);
  }

  return (
    <Field {...field}>
      {(control) => (
        <AriaComboBox
          className={styles.choice}
          aria-label={field.label}
          allowsCustomValue
          allowsEmptyCollection={matching.length > 0}
          menuTrigger="manual"
          defaultFilter={() => true}
          isDisabled={Boolean(field.disabledReason)}
          inputValue={text}
          value={null}
          onInputChange={(typed) => {
            type(typed);
            setTyping(true);
            onSearch?.(typed);
          }}
          onChange={(key) => {
            if (key !== null) commit(String(key).slice(1));
          }}
        >
          <OpeningInput
            {...control}
            typed={isTyping && matching.length > 0 ? text : undefined}
            commits={commits}
            className={styles.input}
            placeholder={placeholder}
            onBlur={() => commit(text)}
            onKeyDownCapture={({ key, currentTarget }) => {
              if (key === 'Enter' && !currentTarget.getAttribute('aria-activedescendant')) commit(text);
              if (key === 'Escape') {
                drop();
                setTyping(false);
              }
            }}
          />
          <IconButton className={styles.reset} icon={ChevronDown} label={t.suggestions} tooltip={undefined} />
          <OptionList options={matching.slice(0, optionsShown)} />
        </AriaComboBox>
      )}
    </Field>
  );
}

type OpeningInputProps = InputProps & { typed: string | undefined; commits: number };

/** The list opens on typing and closes on a choice. Left to itself, it would open again when the chosen value arrives. */
function OpeningInput({ typed, commits, ...input }: OpeningInputProps) {
  const state = useContext(ComboBoxStateContext);
  const setOpen = useEffectEvent((isOpen: boolean) => (isOpen ? state?.open(null, 'input') : state?.setOpen(false)));

  useEffect(() => {
    if (typed !== undefined) setOpen(true);
  }, [typed]);
  useEffect(() => {
    if (commits > 0) setOpen(false);
  }, [commits]);
  return <Input {...input} />;
}
