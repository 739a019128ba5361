import { create } from 'zustand';
import type { JsonValue, SlotBox } from '../../base/api/types';
import { pixelsPer, toPixels } from '../../base/ui';
import type { Resolved } from '../model/inheritance';

export const tunedTexts = ['name', 'cost', 'type', 'rules', 'stats', 'footer'] as const;
export type TunedText = (typeof tunedTexts)[number];

/** A distance to the right and downwards. A text's offset is in millimetres. */
export type Offset = [number, number];
export const offsetLimit = 10;

/** The text that the sliders are about, and that is marked on the card. */
export const useTunedText = create<{ text: TunedText }>(() => ({ text: 'name' }));

export function millimetresOf(length: JsonValue | undefined): number | undefined {
  const pixels = typeof length === 'string' || typeof length === 'number' ? toPixels(length) : undefined;
  return pixels === undefined ? undefined : pixels / pixelsPer.mm;
}

export const inMillimetres = (value: number) => `${Number(value.toFixed(2))}mm`;

export function offsetOf({ value }: Resolved): Offset {
  const [x, y] = Array.isArray(value) ? value : [];
  return [millimetresOf(x) ?? 0, millimetresOf(y) ?? 0];
}

export function writeOffset(field: Resolved, offset: Offset, gesture: string) {
  const clamped = offset.map((value) => Math.min(offsetLimit, Math.max(-offsetLimit, value)));
  field.write(clamped.map(inMillimetres), gesture);
}

/** The ids that the packs which come with Overhand, and so their copies, give to the slots of each text. */
const slotIds: Record<TunedText, string[]> = {
  name: ['name'],
  cost: ['cost'],
  type: ['type_line'],
  rules: ['rules', 'own_rules', 'spell_rules', 'shared_rules', 'section_prose', 'words', 'intro', 'rest'],
  stats: ['stats', 'loyalty', 'defense'],
  footer: ['footer'],
};

export function textOfSlot({ path }: SlotBox): TunedText | undefined {
  return tunedTexts.find((text) => slotIds[text].includes(path.at(-1) ?? ''));
}
