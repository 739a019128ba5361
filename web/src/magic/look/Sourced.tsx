import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../../base/i18n';
import { Button, type Option, Select, Slider, TextField } from '../../base/ui';
import { type Resolved, type Source, textOf } from '../model/inheritance';
import styles from './look.module.css';
import { words } from './words';

type SourcedProps = {
  field: Pick<Resolved, 'label' | 'isOwn'> & { source: Source | 'original'; write: (value: undefined) => void };
  /** Shows the field's label as a caption, for controls that have no label of their own. */
  hasCaption?: boolean;
  /**
   * Whether the control is a text field. Tab then skips the reset button, where a typed space would wipe the text.
   * Emptying the text resets it too.
   */
  isText?: boolean;
  resetLabel?: string;
  children: ReactNode;
};

/** Shows where a field's value comes from, with a reset button if the value is its own. */
export function Sourced({ field, hasCaption, isText, resetLabel, children }: SourcedProps) {
  const t = useWords(words);
  return (
    <div className={styles.sourced}>
      {hasCaption && <span className={styles.caption}>{field.label}</span>}
      {children}
      {field.isOwn ? (
        <Button
          className={styles.own}
          variant="quiet"
          excludeFromTabOrder={isText}
          aria-label={`${t[field.source]}: ${resetLabel ?? t.reset(field.label)}`}
          tooltip={resetLabel ?? t.resetHint}
          onPress={() => field.write(undefined)}
        >
          {t[field.source]}
          <RotateCcw size={11} aria-hidden />
        </Button>
      ) : (
        <span className={styles.inherited} data-source={field.source}>
          {t[field.source]}
        </span>
      )}
    </div>
  );
}

export function SourcedText({ field, usual, hint }: { field: Resolved; usual?: string; hint?: string }) {
  return (
    <Sourced field={field} isText>
      <TextField
        label={field.label}
        hint={hint}
        value={(field.isOwn && textOf(field.value)) || ''}
        placeholder={textOf(field.inherited) ?? usual}
        onChange={(text, gesture) => field.write(text || undefined, gesture)}
      />
    </Sourced>
  );
}

/** A choice that shows its source. The first option is the default. */
export function SourcedSelect({ field, options }: { field: Resolved; options: Option[] }) {
  const shown = field.value === undefined ? options[0]?.id : String(field.value);
  const write = (id: string) => field.write({ true: true, false: false }[id] ?? id);
  return (
    <Sourced field={field}>
      <Select label={field.label} value={shown} options={options} onChange={write} />
    </Sourced>
  );
}

export type Scale = { min: number; max: number; step: number; usual: number; format: (value: number) => string };

export const percent = (value: number) => `${Math.round(value * 100)}%`;

export function SourcedSlider({ field, usual, ...scale }: Scale & { field: Resolved }) {
  const value = typeof field.value === 'number' ? field.value : usual;
  return (
    <Sourced field={field}>
      <Slider {...scale} className={styles.slider} label={field.label} value={value} onChange={field.write} />
    </Sourced>
  );
}
