import { useRef } from 'react';
import { useWords } from '../i18n';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { newGesture } from './gesture';
import { useDraft } from './TextField';
import { words } from './words';

type ColorFieldProps = FieldProps & {
  /** A colour as on the web, or anything else that a template takes for one. */
  value: string | undefined;
  inherited?: string;
  /** What the swatch shows where the value is a name or an expression. */
  resolved?: string;
  onChange: (value: string | undefined, gesture: string) => void;
};

/** Converts a colour to `#rrggbb`, the only form that the system's picker takes. */
function toHex(color: string): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return '#000000';
  context.fillStyle = /^#[\da-f]{8}$/i.test(color) ? color.slice(0, 7) : color;
  return /^#/.test(context.fillStyle) ? context.fillStyle : '#000000';
}

export function ColorField({ value, inherited, resolved, onChange, ...field }: ColorFieldProps) {
  const t = useWords(words);
  const { text, type, drop } = useDraft(value ?? '');
  const gesture = useRef('');
  // A name such as "red" may mean another colour here than on the web.
  const candidates = text === (value ?? '') ? [resolved, text, inherited] : [text, resolved, inherited];
  const color = candidates.find((candidate) => candidate && CSS.supports('color', candidate)) ?? 'transparent';
  const disabled = Boolean(field.disabledReason);

  function commit() {
    const typed = text.trim().replace(/^(?=[\da-f]{6}$)/i, '#');
    if (typed !== (value ?? '')) onChange(typed || undefined, newGesture());
    drop();
  }

  return (
    <Field
      onReset={value !== undefined && inherited !== undefined && (() => onChange(undefined, newGesture()))}
      {...field}
    >
      {(control) => (
        <>
          <span className={styles.swatch} style={{ background: color }}>
            <input
              type="color"
              aria-label={t.pickColor(field.label)}
              value={toHex(color)}
              disabled={disabled}
              data-settled
              onClick={() => {
                gesture.current = newGesture();
              }}
              onChange={({ target }) =>
                onChange(target.value + (/^#[\da-f]{8}$/i.test(color) ? color.slice(7) : ''), gesture.current)
              }
            />
          </span>
          <input
            {...control}
            className={styles.input}
            value={text}
            placeholder={inherited}
            disabled={disabled}
            autoComplete="off"
            spellCheck={false}
            data-settled={text === (value ?? '') ? '' : undefined}
            onChange={({ target }) => type(target.value)}
            onBlur={commit}
            onKeyDown={({ key }) => {
              if (key === 'Enter') commit();
              if (key === 'Escape') drop();
            }}
          />
        </>
      )}
    </Field>
  );
}
