import type { JsonValue } from '../../base/api/types';
import { pixelsPer, type Unit } from '../../base/ui/lengths';
import { isSet, type Value } from './values';

const LENGTH = /^\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(px|pt|mm|cm|in|%)?\s*$/;
const ONE_EXPRESSION = /^\{\{((?:(?!\}\}).)*)\}\}$/s;
const ALREADY_SHIFTED = /^(\(.*\)) ([-+]) ([\d.]+)$/s;

export function rounded(value: number, places = 1): number {
  return Number(value.toFixed(places)) + 0;
}

function split(value: Value): { amount: number; unit: Unit | '%' } | undefined {
  if (typeof value === 'number') return { amount: value, unit: 'px' };
  const match = typeof value === 'string' ? LENGTH.exec(value) : null;
  return match ? { amount: Number(match[1]), unit: (match[2] ?? 'px') as Unit | '%' } : undefined;
}

/** A length in pixels; none for a percentage, an expression or `auto`. */
export function toPixels(value: Value): number | undefined {
  const length = split(value);
  return length && length.unit !== '%' ? length.amount * pixelsPer[length.unit] : undefined;
}

export function isAuto(value: Value): boolean {
  return !isSet(value) || value === 'auto';
}

/** What is inside the braces, if the value is one expression and nothing else. */
export function expressionIn(value: Value): string | undefined {
  return typeof value === 'string' ? ONE_EXPRESSION.exec(value)?.[1]?.trim() : undefined;
}

/** A length made longer by some pixels, in the unit that it was written in. `whole` is what a percentage is of. */
export function plainPlus(value: Value, pixels: number, whole: number): JsonValue | undefined {
  const length = split(value);
  if (!length) return undefined;
  if (pixels === 0) return value;
  if (length.unit === 'px') return rounded(length.amount + pixels);
  const perUnit = length.unit === '%' ? whole / 100 : pixelsPer[length.unit];
  return perUnit > 0
    ? `${rounded(length.amount + pixels / perUnit, length.unit === 'in' ? 3 : 2)}${length.unit}`
    : undefined;
}

/** Works like `plainPlus`, but also adds to an expression, which then still varies with each card. */
export function plus(value: Value, pixels: number, whole: number): JsonValue | undefined {
  const expression = expressionIn(value);
  if (expression === undefined) return plainPlus(value, pixels, whole);
  // An expression with quotes may give a word, such as 'auto', to which nothing can be added.
  if (/['"]/.test(expression)) return undefined;
  if (pixels === 0) return value;
  const [, base = `(${expression})`, sign = '+', amount = '0'] = ALREADY_SHIFTED.exec(expression) ?? [];
  const total = rounded(Number(sign + amount) + pixels);
  return `{{ ${base} ${total < 0 ? '-' : '+'} ${Math.abs(total)} }}`;
}

/** Expands a value to its top, right, bottom and left sides. It gives undefined if one expression gives them all. */
export function toSides(value: JsonValue): JsonValue[] | undefined {
  if (!Array.isArray(value)) return expressionIn(value) === undefined ? [value, value, value, value] : undefined;
  return value.length === 2 ? [...value, ...value] : [...value];
}
