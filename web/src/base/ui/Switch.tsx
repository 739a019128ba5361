import { useId } from 'react';
import styles from './Choices.module.css';

type SwitchProps = {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
  hint?: string;
  disabledReason?: string | false | null;
};

export function Switch({ label, value, onChange, hint, disabledReason }: SwitchProps) {
  const id = useId();
  const note = disabledReason || hint;
  return (
    <div className={styles.switch}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        aria-describedby={note ? `${id}-note` : undefined}
        disabled={Boolean(disabledReason)}
        onChange={({ target }) => onChange(target.checked)}
      />
      {note && <small id={`${id}-note`}>{note}</small>}
    </div>
  );
}
