import { useMemo, useRef } from 'react';

type Members = Record<string, unknown>;

const hasMembers = (value: unknown): value is Members => typeof value === 'object' && value !== null;

/** Compares two plain JSON values. The order of an object's keys counts, since the form lists them in that order. */
export function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!hasMembers(one) || !hasMembers(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  const keys = Object.keys(one);
  const otherKeys = Object.keys(other);
  return (
    keys.length === otherKeys.length &&
    keys.every((key, index) => key === otherKeys[index] && isAlike(one[key], other[key]))
  );
}

/** The earlier object if the new one says the same, so that what shows it is not drawn again. */
export function kept<T>(before: T | undefined, now: T): T {
  return before !== undefined && isAlike(before, now) ? before : now;
}

export function useKept<T>(value: T): T {
  const last = useRef(value);
  last.current = useMemo(() => kept(last.current, value), [value]);
  return last.current;
}
