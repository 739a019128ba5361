import type { ColumnView, FaceView, JsonValue } from '../../base/api/types';
import type { Point } from './geometry';
import type { SlotKind } from './slots';
import type { Copy } from './structure';
import type { JsonObject } from './values';

export type NewKind = SlotKind | 'icon' | 'badge';
export const NEW_KINDS: readonly NewKind[] = ['text', 'richtext', 'image', 'icon', 'badge', 'shape', 'group'];

const INK = '#221e1b';

/** Each kind's size on a poker card, and its keys. */
const PRESETS: Record<NewKind, { size: [number, number]; json: JsonObject }> = {
  text: { size: [420, 70], json: { type: 'text', size: 48, color: INK, valign: 'middle', auto_fit: { min: 27 } } },
  richtext: { size: [540, 220], json: { type: 'richtext', size: 35, color: INK, auto_fit: { min: 27 } } },
  image: { size: [420, 320], json: { type: 'image', stand_in: true } },
  icon: { size: [110, 110], json: { type: 'image', icon: 'star' } },
  badge: {
    size: [110, 110],
    json: {
      type: 'text',
      size: 60,
      weight: 700,
      color: '#ffffff',
      align: 'center',
      valign: 'middle',
      background: { shape: 'circle', color: '#a82828' },
    },
  },
  shape: { size: [260, 160], json: { type: 'shape', shape: 'rounded', color: '#d9cfbc' } },
  group: { size: [420, 200], json: { type: 'group', optional: false } },
};

function placed(kind: NewKind, face: FaceView, centre: Point | undefined): JsonObject {
  const { size, json } = PRESETS[kind];
  const span = (wanted: number, whole: number, middle = whole / 2) => {
    const length = Math.round(Math.min(wanted, whole - 2 * face.safe));
    const firstStart = Math.ceil(face.safe);
    const lastStart = Math.floor(whole - face.safe - length);
    return { start: Math.round(Math.max(firstStart, Math.min(middle - length / 2, lastStart))), length };
  };
  const across = span(size[0], face.width, centre?.x);
  const down = span(size[1], face.height, centre?.y);
  return { type: json.type ?? null, rect: [across.start, down.start, across.length, down.length], ...json };
}

/** A new slot of a kind, in the middle of the card. `words` is the text of a new text slot. */
export function slotOfKind(kind: NewKind, face: FaceView, words: string): Copy {
  const contents: Partial<Record<NewKind, JsonObject>> = {
    text: { text: words },
    richtext: { text: `**${words}** {icon:star}` },
    badge: { text: '1' },
    image: { source: 'card.art' },
  };
  return {
    path: [kind === 'richtext' ? 'rich_text' : kind],
    json: { ...placed(kind, face, undefined), ...contents[kind] },
  };
}

/** A column's header, or its key if the sheet has no headers. */
export function nameOf(column: ColumnView): string {
  return column.header.trim() || column.key;
}

export function sourceOf(column: ColumnView): string {
  return /^[a-z_]\w*$/.test(column.key) ? `card.${column.key}` : `card['${column.key}']`;
}

function kindFor(column: ColumnView, cells: readonly string[]): NewKind {
  const filled = cells.filter((cell) => cell.trim());
  const all = (pattern: RegExp) => filled.length > 0 && filled.every((cell) => pattern.test(cell.trim()));
  if (column.part === 'art' || all(/\.(png|jpe?g|jfif|webp|tiff?|gif|svg)$/i)) return 'image';
  if (column.part === 'icon') return 'icon';
  if (all(/^[-+]?[\dX*]{1,3}$/)) return 'badge';
  return filled.some((cell) => cell.length > 40 || /[\n{[*]/.test(cell)) ? 'richtext' : 'text';
}

/** A slot that suits what a column's cells hold. */
export function slotOfColumn(column: ColumnView, cells: readonly string[], face: FaceView, centre?: Point): Copy {
  const kind = kindFor(column, cells);
  const content: JsonObject = kind === 'icon' ? { icon: `{{ ${sourceOf(column)} }}` } : { source: sourceOf(column) };
  return { path: [column.key], json: { ...placed(kind, face, centre), ...content, optional: true } };
}

/** The text of a new template's file: a line for each key, and for each slot. */
export function templateText(json: JsonObject): string {
  const inline = (value: JsonValue) =>
    JSON.stringify(value, null, 1)
      .replace(/\[\n\s*/g, '[')
      .replace(/\n\s*\]/g, ']')
      .replace(/\n\s*/g, ' ');
  const block = (object: JsonObject, indent: string): string => {
    const lines = Object.entries(object).map(([key, value]) => {
      const isList = indent === '' && key === 'slots' && Object.keys(value ?? {}).length > 0;
      return `${indent}  ${JSON.stringify(key)}: ${isList ? block(value as JsonObject, '  ') : inline(value)}`;
    });
    return `{\n${lines.join(',\n')}\n${indent}}`;
  };
  return `${block(json, '')}\n`;
}

/** A new template with only a name, art and rules, which is enough to see a card and leaves little to remove. */
export function starterTemplate(name: string): JsonObject {
  return {
    format: 1,
    _meta: { name },
    canvas: { size: 'poker', background: '#fcf8f0' },
    slots: {
      art: { type: 'image', source: 'card.art', rect: [60, 160, 630, 470], stand_in: true, clip: { radius: 20 } },
      name: {
        type: 'text',
        source: 'card.name',
        rect: [60, 56, 630, 84],
        font: 'serif',
        size: 62,
        weight: 800,
        color: INK,
        valign: 'middle',
        auto_fit: { min: 30 },
      },
      rules: {
        type: 'richtext',
        source: 'card.rules_text',
        optional: true,
        rect: [60, 666, 630, 324],
        size: 35,
        color: INK,
        auto_fit: { min: 27 },
      },
    },
  };
}
