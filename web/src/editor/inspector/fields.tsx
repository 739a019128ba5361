// The fields for single values. An inherited value is muted, and an own one has a reset.

import { useWords } from '../../base/i18n';
import {
  ComboBox,
  classes,
  type FieldProps,
  LengthField,
  NumberField,
  type Option,
  Select,
  Switch,
  TextField,
  type Unit,
} from '../../base/ui';
import { fromNames, fromTyped, isExpression, isSet, toNames, toTyped, type Value } from '../model/values';
import { words } from '../words';
import styles from './Inspector.module.css';
import type { Property } from './property';
import { usualOf } from './usual';
import { labelOf, wordOf } from './vocabulary';

export type Props = { property: Property; label?: string };

export function useFrame({ property, label }: Props): FieldProps {
  const t = useWords(words);
  const isOwn = property.own !== undefined;
  return {
    label: label ?? labelOf(property.keys),
    labelPlace: 'beside',
    className: classes(!isOwn && styles.inherited),
    hint: property.overrider && { game: t.fromGame, variant: t.fromVariant }[property.overrider],
    onReset: isOwn && (() => property.set(undefined)),
  };
}

function placeholderOf({ own, value, keys }: Property): string {
  return (own === undefined && toTyped(value)) || (usualOf(keys).default ?? '');
}

/** Any value, as it would be written in the file. With `isText`, what is typed is never taken for JSON. */
export function TypedField({ isText, rows, ...props }: Props & { isText?: boolean; rows?: number }) {
  const { property } = props;
  const read = (typed: string): Value => {
    if (typed.trim() === '') return undefined;
    return isText ? typed : fromTyped(typed);
  };
  const commit = (typed: string) =>
    read(typed) === undefined && property.own === undefined ? property.clear() : property.set(read(typed));
  return (
    <TextField
      {...useFrame(props)}
      value={toTyped(property.value)}
      placeholder={usualOf(property.keys).default}
      rows={rows}
      onCommit={commit}
    />
  );
}

export function AmountField(props: Props) {
  const { property } = props;
  const { min, max, step, unit } = usualOf(property.keys);
  const value = typeof property.own === 'number' ? property.own : undefined;
  return (
    <NumberField
      {...useFrame(props)}
      {...{ value, min, max, step, unit }}
      inherited={placeholderOf(property)}
      onChange={property.set}
    />
  );
}

/**
 * A field for a length. `outcome` is the length that it has on this card, which is shown in place of an inherited
 * expression.
 */
export function DistanceField({ unit, outcome, ...props }: Props & { unit: Unit; outcome?: number }) {
  const { property } = props;
  const asLength = (value: Value) => (typeof value === 'number' || typeof value === 'string' ? value : undefined);
  return (
    <LengthField
      {...useFrame(props)}
      unit={unit}
      min={usualOf(property.keys).min}
      value={asLength(property.own)}
      inherited={
        (isExpression(property.value) ? outcome : undefined) ?? asLength(property.value) ?? placeholderOf(property)
      }
      onChange={property.set}
    />
  );
}

/**
 * A choice of words. `true`, `false` and numbers are saved as JSON values and not as text. `none` labels a choice of no
 * value.
 */
export function WordField({
  choices,
  none,
  ...props
}: Props & { choices: readonly (string | Option)[]; none?: string }) {
  const { property } = props;
  const options = choices.map((choice) =>
    typeof choice === 'string' ? { id: choice, label: wordOf(choice) } : choice,
  );
  return (
    <Select
      {...useFrame(props)}
      value={isSet(property.value) ? toTyped(property.value) : undefined}
      placeholder={none ?? wordOf(usualOf(property.keys).default ?? 'auto')}
      options={none ? [{ id: '', label: none }, ...options] : options}
      onChange={(id) => (id ? property.set(fromTyped(id)) : property.clear())}
    />
  );
}

/** A text field with suggestions. With `isList`, commas separate several names. */
export function NameField({
  options,
  onSearch,
  isList,
  ...props
}: Props & { options: readonly Option[]; onSearch?: (text: string) => void; isList?: boolean }) {
  const { property } = props;

  function read(typed: string): Value {
    if (typed.trim() === '') return undefined;
    if (typed.startsWith('[')) return fromTyped(typed);
    return isList ? fromNames(typed) : typed;
  }

  return (
    <ComboBox
      {...useFrame(props)}
      value={isList ? toNames(property.value) : toTyped(property.value)}
      placeholder={usualOf(property.keys).default}
      options={options}
      onSearch={onSearch}
      onChange={(typed) => property.set(read(typed))}
    />
  );
}

export function FlagField({ property, label }: Props) {
  return (
    <Switch
      label={label ?? labelOf(property.keys)}
      value={property.value === true}
      onChange={(value) => property.set(value)}
    />
  );
}
