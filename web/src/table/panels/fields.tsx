import { Minus, Plus } from 'lucide-react';
import { type ComponentProps, useId } from 'react';
import { useWords } from '../../base/i18n';
import { IconButton } from '../../base/ui/Button';
import cover from '../../base/ui/cover.module.css';
import { clamp } from '../felt/geometry';
import styles from './Panels.module.css';
import { words } from './words';

type LineProps = Omit<ComponentProps<'input'>, 'onChange'> & { label: string; onChange: (text: string) => void };

export function Line({ label, onChange, ...input }: LineProps) {
  return (
    <label className={styles.field}>
      {label}
      <input {...input} autoComplete="off" onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

type StepperProps = {
  label: string;
  /** The value as text, since it may be half typed. The form checks it against the limits. */
  value: string;
  least: number;
  most: number;
  onChange: (value: string) => void;
  autoFocus?: boolean;
};

/** A whole number, typed or stepped with a thumb. */
export function Stepper({ label, value, least, most, onChange, ...input }: StepperProps) {
  const t = useWords(words);
  const id = useId();
  const step = (by: number) => onChange(String(clamp(Math.round(Number(value)) + by, least, most)));
  return (
    <div className={styles.stepper}>
      <label htmlFor={id}>{label}</label>
      <IconButton variant="normal" icon={Minus} label={t.fewer(label)} tooltip={undefined} onPress={() => step(-1)} />
      <input
        {...input}
        id={id}
        type="number"
        required
        min={least}
        max={most}
        value={value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value)}
      />
      <IconButton variant="normal" icon={Plus} label={t.more(label)} tooltip={undefined} onPress={() => step(1)} />
    </div>
  );
}

type ChoicesProps<T> = {
  label: string;
  options: { value: T; label: string; color?: string }[];
  value: T;
  onChange: (value: T) => void;
};

export function Choices<T>({ label, options, value, onChange }: ChoicesProps<T>) {
  const name = useId();
  return (
    <div className={styles.choices} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={String(option.value)}>
          <input
            className={cover.cover}
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.color && <i style={{ background: option.color }} />}
          {option.label}
        </label>
      ))}
    </div>
  );
}
