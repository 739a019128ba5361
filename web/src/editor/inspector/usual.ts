// What the schema does not say of a key: its default, its range, and what it starts as when it is switched on.

import type { JsonValue, Step } from '../../base/api/types';

export type Usual = { default?: string; min?: number; max?: number; step?: number; unit?: string; starts?: JsonValue };

const ratio = (byDefault: string, max?: number): Usual => ({ default: byDefault, min: 0, max, step: 0.05 });

const USUAL: Record<string, Usual> = {
  size: { default: '8pt', min: 1 },
  weight: { default: '400' },
  font: { default: 'sans' },
  opacity: ratio('1', 1),
  rotate: { default: '0', unit: '°' },
  angle: { default: '180', step: 5, unit: '°' },
  line_height: ratio('1.2'),
  paragraph_spacing: ratio('0.35'),
  tracking: { default: '0', step: 0.01 },
  narrow: ratio('1'),
  icon_scale: ratio('1'),
  squeeze: ratio('1', 1),
  share: ratio('1', 1),
  zoom: ratio('1'),
  slice_scale: ratio('1'),
  'color.radius': ratio('0.5'),
  max_lines: { min: 1 },
  sides: { min: 3 },
  grow: { default: '0', min: 0 },
  shrink: { min: 0 },
  z: { default: '0' },
  safe: { default: '3mm', min: 0 },
  blur: { default: '8', min: 0 },
  fit: { default: 'cover' },
  blend: { default: 'normal' },
  case: { default: 'none' },
  shape: { default: 'rectangle' },
  gradient: { default: 'linear' },
  justify: { default: 'start' },
  'canvas.size': { default: 'poker' },
  'canvas.width': { default: 'auto' },
  'canvas.height': { default: 'auto' },
  points: { default: '[[0, 1], [0.5, 0], [1, 1]]' },
  auto_fit: { starts: { min: 27 } },
  stand_in: { starts: true },
  shadow: { starts: { blur: 8 } },
  outline: { starts: { width: 3, color: '#ffffff' } },
  stroke: { starts: { width: 4, color: '#221e1b' } },
  background: { starts: { shape: 'rounded', color: '#ffffff' } },
  border: { starts: { width: 12, color: '#221e1b', inset: 30, radius: 20 } },
};

/** The entry for a key in its parent, such as `canvas.size`, or else for the key anywhere. */
export function entryFor<T>(table: Record<string, T>, keys: readonly Step[]): T | undefined {
  const name = [keys.slice(-2).join('.'), String(keys.at(-1))].find((candidate) => Object.hasOwn(table, candidate));
  return name === undefined ? undefined : table[name];
}

export function usualOf(keys: readonly Step[]): Usual {
  return entryFor(USUAL, keys) ?? {};
}
