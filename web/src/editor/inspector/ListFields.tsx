// Fields for the keys that hold a list: a box, the four sides, a point, or some names.

import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JsonValue } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { IconButton, LengthField, NumberField, TextField } from '../../base/ui';
import { toSides } from '../model/lengths';
import { fromNames, isExpression, isSet, toNames, toTyped, type Value } from '../model/values';
import { useUnit } from '../preferences';
import { words } from '../words';
import { type Props, TypedField, useFrame } from './fields';
import styles from './Inspector.module.css';
import { entryFor } from './usual';

type PartName = 'top' | 'right' | 'bottom' | 'left' | 'across' | 'down' | 'width' | 'height';

/** How a list is split into fields. `blank` has the value of each part while its field is empty. */
type Parts = { names: PartName[]; blank: JsonValue[]; of: 'lengths' | 'shares' | 'numbers' };

const SIDES: PartName[] = ['top', 'right', 'bottom', 'left'];
const BOX: PartName[] = ['left', 'top', 'width', 'height'];
const POINT: PartName[] = ['across', 'down'];
const ROOM: Parts = { names: SIDES, blank: [0, 0, 0, 0], of: 'lengths' };
const MIDDLE: Parts = { names: POINT, blank: [0.5, 0.5], of: 'shares' };

const PARTS: Record<string, Parts> = {
  padding: ROOM,
  margin: ROOM,
  core: ROOM,
  view: ROOM,
  slice: { ...ROOM, of: 'numbers' },
  inset: ROOM,
  rect: { names: BOX, blank: [0, 0, 'auto', 'auto'], of: 'lengths' },
  crop: { names: BOX, blank: [0, 0, 1, 1], of: 'shares' },
  offset: { names: POINT, blank: [0, 0], of: 'lengths' },
  'shadow.offset': { names: POINT, blank: [0, 4], of: 'lengths' },
  focus: MIDDLE,
  center: MIDDLE,
};

/**
 * Splits a value into its parts. It gives undefined if that is impossible, as for one expression that gives the whole
 * list.
 */
function partsOf(value: Value, { names, blank, of }: Parts): JsonValue[] | undefined {
  if (!isSet(value)) return blank;
  const list = names === SIDES ? toSides(value) : value;
  if (!Array.isArray(list) || list.length !== names.length) return undefined;
  return of === 'lengths' || list.every((part) => typeof part === 'number') ? list : undefined;
}

/** Writes four sides in the shortest form that means the same: one value, two or four. */
function shortest(sides: JsonValue[]): JsonValue {
  const [top = 0, right = 0, bottom, left] = sides;
  if (top !== bottom || right !== left) return sides;
  return top === right && !isExpression(top) ? top : [top, right];
}

function PartFields({ parts, ...props }: Props & { parts: Parts }) {
  const t = useWords(words);
  const unit = useUnit();
  const { property } = props;
  const { label, hint, className, onReset } = useFrame(props);
  const list = partsOf(property.value, parts);
  if (!list) return <TypedField {...props} />;
  // An inset's empty side is left free, which is not the same as no distance.
  const blank = property.keys.at(-1) === 'inset' ? parts.blank.map(() => 'auto') : parts.blank;

  const fields = parts.names.map((name, at) => {
    const part = list[at];
    const isShown = isSet(property.value) && part !== 'auto';
    const set = (next: Value, gesture: string) => {
      const changed = list.with(at, next ?? blank[at] ?? 0);
      property.set(parts.names === SIDES ? shortest(changed) : changed, gesture);
    };
    const field = { label: t[name], labelPlace: 'inside', className, onReset: false } as const;
    if (parts.of === 'lengths') {
      const length = typeof part === 'number' ? part : toTyped(part);
      return (
        <LengthField
          key={name}
          {...field}
          unit={unit}
          value={isShown ? length : undefined}
          inherited={length}
          onChange={set}
        />
      );
    }
    const scale = parts.of === 'shares' ? 100 : 1;
    const amount = Number(part) * scale;
    return (
      <NumberField
        key={name}
        {...field}
        {...(parts.of === 'shares' && { unit: '%', max: 100 })}
        min={0}
        value={isShown ? amount : undefined}
        inherited={amount}
        onChange={(next, gesture) => set(next && next / scale, gesture)}
      />
    );
  });
  return (
    <fieldset className={styles.parts} aria-label={label}>
      <div className={styles.groupTitle}>
        {hint ? `${label} · ${hint}` : label}
        {onReset && <IconButton icon={RotateCcw} label={t.reset(label)} onPress={onReset} />}
      </div>
      {fields}
    </fieldset>
  );
}

function NamesField(props: Props) {
  const { property } = props;
  const read = (typed: string) => {
    if (typed === 'false') return false;
    return isExpression(typed) ? typed : [fromNames(typed)].flat();
  };
  return (
    <TextField
      {...useFrame(props)}
      value={toNames(property.value)}
      placeholder={useWords(words).withCommas}
      onCommit={(typed) => property.set(typed.trim() ? read(typed.trim()) : undefined)}
    />
  );
}

/** The field for a key that holds a list, or false for any other key. */
export function listField({ property }: Props): ReactNode {
  const parts = entryFor(PARTS, property.keys);
  if (parts) return <PartFields property={property} parts={parts} />;
  return ['features', 'avoid'].includes(String(property.keys.at(-1))) && <NamesField property={property} />;
}
