import { type CSSProperties, useRef } from 'react';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { newGesture } from './gesture';

type SliderProps = FieldProps & {
  value: number;
  min: number;
  max: number;
  step?: number;
  /** Formats the value that is shown beside the track. */
  format?: (value: number) => string;
  onChange: (value: number, gesture: string) => void;
};

export function Slider({ value, min, max, step, format, onChange, ...field }: SliderProps) {
  const gesture = useRef('');
  const beginGesture = () => {
    gesture.current = newGesture();
  };
  return (
    <Field {...field}>
      {(control) => (
        <>
          <input
            {...control}
            {...{ value, min, max, step }}
            type="range"
            className={styles.range}
            style={{ '--filled': `${(100 * (value - min)) / (max - min)}%` } as CSSProperties}
            disabled={Boolean(field.disabledReason)}
            aria-valuetext={format?.(value)}
            onFocus={beginGesture}
            onPointerDown={beginGesture}
            onChange={({ target }) => onChange(target.valueAsNumber, gesture.current)}
          />
          {format && <span className={styles.unit}>{format(value)}</span>}
        </>
      )}
    </Field>
  );
}
