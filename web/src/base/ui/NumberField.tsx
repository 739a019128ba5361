import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { newGesture } from './gesture';
import { isUnit, type Length, parseQuantity, pixelsPer, rounded, type Unit } from './lengths';
import { useDraft } from './TextField';

type Range = { min?: number; max?: number; step?: number };

type Props<T> = FieldProps &
  Range & {
    /** The field's own value, or undefined if it inherits one. */
    value: T | undefined;
    /** The inherited value, shown as the placeholder. If it is given, a field with its own value has a reset button. */
    inherited?: T | string;
    /** Called with undefined on a reset, or when the field is emptied. */
    onChange: (value: T | undefined, gesture: string) => void;
  };

type StepperProps = FieldProps & {
  text: string;
  placeholder: string;
  suffix?: string;
  onType: (text: string, gesture: string) => void;
  /** Gives the text that results from moving the value in `text` up or down by a number of steps. */
  stepFrom: (text: string, steps: number) => string;
};

const dragPixelsPerStep = 3;
const stepFactor = (event: { shiftKey: boolean }) => (event.shiftKey ? 10 : 1);
const clamp = (value: number, min = -Infinity, max = Infinity) => Math.min(max, Math.max(min, value));

/** A text field whose value also steps with the arrow keys, or by dragging its label. */
export function Stepper({ text: settled, placeholder, suffix, onType, stepFrom, ...field }: StepperProps) {
  const { text, type, drop } = useDraft(settled);
  const gesture = useRef('');
  const drag = useRef<{ x: number; from: string; steps: number } | null>(null);
  const isUnsent = useRef(false);

  function step(from: string, steps: number) {
    const next = stepFrom(from, steps);
    isUnsent.current = false;
    type(next);
    onType(next, gesture.current);
  }

  function commit() {
    if (isUnsent.current && text !== settled) onType(text.trim(), newGesture());
    isUnsent.current = false;
    drop();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape') drop();
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(text || placeholder, (event.key === 'ArrowUp' ? 1 : -1) * stepFactor(event));
  }

  const scrubbing = {
    style: { cursor: 'ew-resize', touchAction: 'none' },
    onPointerDown: (event: PointerEvent) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      gesture.current = newGesture();
      drag.current = { x: event.clientX, from: text || placeholder, steps: 0 };
    },
    onPointerMove: (event: PointerEvent) => {
      if (!drag.current) return;
      const steps = Math.trunc((event.clientX - drag.current.x) / dragPixelsPerStep) * stepFactor(event);
      if (steps !== drag.current.steps) step(drag.current.from, steps);
      drag.current.steps = steps;
    },
    onLostPointerCapture: () => {
      drag.current = null;
      drop();
    },
  };

  return (
    <Field {...field} labelProps={field.disabledReason ? undefined : scrubbing}>
      {(control) => (
        <>
          <input
            {...control}
            className={styles.input}
            value={text}
            placeholder={placeholder}
            autoComplete="off"
            spellCheck={false}
            disabled={Boolean(field.disabledReason)}
            data-settled={text === settled ? '' : undefined}
            onFocus={({ target }) => {
              gesture.current = newGesture();
              target.select();
            }}
            onChange={({ target }) => {
              isUnsent.current = true;
              type(target.value);
            }}
            onBlur={commit}
            onKeyDown={onKeyDown}
          />
          {suffix && <span className={styles.unit}>{suffix}</span>}
        </>
      )}
    </Field>
  );
}

function resetOf<T>({ value, inherited, onChange, onReset }: Props<T>) {
  if (onReset !== undefined) return onReset;
  if (value === undefined || inherited === undefined) return false;
  return () => onChange(undefined, newGesture());
}

/** A field for a number. `unit`, such as `°` or `%`, is only shown and is not part of the value. */
export function NumberField(props: Props<number> & { unit?: string }) {
  const { value, inherited, onChange, min, max, step = 1, unit, ...field } = props;
  const show = (number: number | string | undefined) =>
    String(typeof number === 'number' ? rounded(number) : (number ?? ''));
  return (
    <Stepper
      {...field}
      text={show(value)}
      placeholder={show(inherited)}
      suffix={unit}
      onReset={resetOf(props)}
      stepFrom={(text, steps) => show(clamp((parseQuantity(text)?.amount ?? 0) + steps * step, min, max))}
      onType={(text, gesture) => {
        const quantity = parseQuantity(text);
        if (quantity || text === '') onChange(quantity && clamp(quantity.amount, min, max), gesture);
      }}
    />
  );
}

const usualSteps: Record<Unit, number> = { px: 1, mm: 0.5, cm: 0.1, in: 0.01, pt: 0.5 };

/**
 * Gives pixels as a number and any other unit as a text, such as `3mm`. `unit` is the one that pixels are shown in, and
 * that a bare number means. `min` and `max` are in pixels. A percentage or an `{{ expression }}` passes as it is.
 */
export function LengthField(props: Props<Length> & { unit?: Unit }) {
  const { value, inherited, onChange, min, max, step, unit = 'px', ...field } = props;

  function show(length: Length | undefined): string {
    if (typeof length !== 'number') return length ?? '';
    return `${Math.round((length / pixelsPer[unit]) * 100) / 100}${unit === 'px' ? '' : unit}`;
  }

  function read(text: string, steps: number): Length | undefined {
    const quantity = parseQuantity(text);
    if (!quantity) return text.includes('{{') ? text : undefined;
    const typedUnit = quantity.unit || unit;
    if (typedUnit === '%') return `${rounded(quantity.amount + steps)}%`;
    if (!isUnit(typedUnit)) return undefined;
    const pixels = clamp((quantity.amount + steps * (step ?? usualSteps[typedUnit])) * pixelsPer[typedUnit], min, max);
    return typedUnit === 'px' ? rounded(pixels) : `${rounded(pixels / pixelsPer[typedUnit])}${typedUnit}`;
  }

  return (
    <Stepper
      {...field}
      text={show(value)}
      placeholder={show(inherited)}
      onReset={resetOf(props)}
      stepFrom={(text, steps) => show(read(text, steps) ?? read('0', steps))}
      onType={(text, gesture) => {
        const length = read(text, 0);
        if (length !== undefined || text === '') onChange(length, gesture);
      }}
    />
  );
}
