import { RotateCcw } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useWords } from '../i18n';
import { IconButton } from './Button';
import { classes } from './classes';
import styles from './Field.module.css';
import { words } from './words';

export type FieldProps = {
  label: string;
  /** Where the label goes, `above` by default. `inside` suits a letter or two. A `hidden` label is still read aloud. */
  labelPlace?: 'above' | 'beside' | 'inside' | 'hidden';
  hint?: string;
  error?: string | false | null;
  disabledReason?: string | false | null;
  /** Shows a reset button. */
  onReset?: (() => void) | false;
  className?: string;
};

type ControlProps = { id: string; 'aria-describedby': string | undefined };

type FrameProps = FieldProps & {
  children: (control: ControlProps) => ReactNode;
  labelProps?: ComponentProps<'label'>;
};

/** The label, box, reset and hint around a control. */
export function Field({
  label,
  labelPlace = 'above',
  hint,
  error,
  disabledReason,
  onReset,
  className,
  children,
  labelProps,
}: FrameProps) {
  const t = useWords(words);
  const id = useId();
  const note = error || disabledReason || hint;
  return (
    <div className={classes(styles.field, className)} data-label={labelPlace} data-invalid={error ? '' : undefined}>
      <label htmlFor={id} className={styles.label} {...labelProps}>
        {label}
      </label>
      <div className={styles.box}>
        {children({ id, 'aria-describedby': note ? `${id}-note` : undefined })}
        {onReset && !disabledReason && (
          <IconButton slot={null} className={styles.reset} icon={RotateCcw} label={t.reset(label)} onPress={onReset} />
        )}
      </div>
      {note && (
        <span id={`${id}-note`} className={styles.note}>
          {note}
        </span>
      )}
    </div>
  );
}
