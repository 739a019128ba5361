import type { LucideIcon } from 'lucide-react';
import { type ChangeEvent, type CSSProperties, type KeyboardEvent, type Ref, useRef, useState } from 'react';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { newGesture } from './gesture';

type TextFieldProps = FieldProps & {
  value: string;
  /** Called at each key. */
  onChange?: (value: string, gesture: string) => void;
  /** Called on Enter or on leaving the field, if the text was changed. Escape takes the change back. */
  onCommit?: (value: string) => void;
  placeholder?: string;
  /** Makes it take several lines, and grow with them. */
  rows?: number;
  icon?: LucideIcon;
  autoFocus?: boolean;
  inputRef?: Ref<HTMLInputElement>;
};

/** Shows what is typed even while `value` lags behind, yet follows a `value` that comes from elsewhere. */
export function useDraft(value: string) {
  const [typed, setTyped] = useState<{ texts: string[]; seen: string } | null>(null);
  if (typed && typed.seen !== value) {
    const isLagging = typed.texts.includes(value) && typed.texts.at(-1) !== value;
    setTyped(isLagging ? { ...typed, seen: value } : null);
  }
  return {
    text: typed?.texts.at(-1) ?? value,
    type: (text: string) => setTyped({ texts: [...(typed?.texts ?? []), text], seen: value }),
    drop: () => setTyped(null),
  };
}

export function TextField({
  value,
  onChange,
  onCommit,
  placeholder,
  rows,
  icon: Icon,
  autoFocus,
  inputRef,
  ...field
}: TextFieldProps) {
  const { text, type, drop } = useDraft(value);
  const gesture = useRef('');

  function commit() {
    if (text !== value) onCommit?.(text);
    drop();
  }

  const input = {
    className: styles.input,
    value: text,
    placeholder,
    autoFocus,
    autoComplete: 'off',
    disabled: Boolean(field.disabledReason),
    'aria-invalid': Boolean(field.error),
    onFocus: () => {
      gesture.current = newGesture();
    },
    onBlur: commit,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      type(target.value);
      onChange?.(target.value, gesture.current);
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === 'Enter' && !rows) commit();
      if (event.key === 'Escape') drop();
    },
  };
  return (
    <Field {...field}>
      {(control) => (
        <>
          {Icon && <Icon size={14} aria-hidden />}
          {rows ? (
            <textarea {...control} {...input} rows={rows} style={{ '--rows': rows } as CSSProperties} />
          ) : (
            <input {...control} {...input} ref={inputRef} spellCheck={false} />
          )}
        </>
      )}
    </Field>
  );
}
