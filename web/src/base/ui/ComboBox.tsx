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
  /** Called with an option's id when one is picked, or with the typed text on Enter or on leaving the field. */
  onChange: (value: string) => void;
  /** Called at each key. A caller that gives it must filter `options` itself. */
  onSearch?: (text: string) => void;
  placeholder?: string;
};

const optionsShown = 200;

/** A text field with a list of suggestions. */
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

/**
 * An input that opens the list on typing and closes it on a choice. By default, the list would open again when the
 * chosen value arrives.
 */
function OpeningInput({ typed, commits, ...input }: OpeningInputProps) {
  const state = useContext(ComboBoxStateContext);
  const setOpen = useEffectEvent((isOpen: boolean) => {
    if (isOpen) state?.open(null, 'input');
    else state?.setOpen(false);
  });

  useEffect(() => {
    if (typed !== undefined) setOpen(true);
  }, [typed]);
  useEffect(() => {
    if (commits > 0) setOpen(false);
  }, [commits]);
  return <Input {...input} />;
}
