import {
  AlignCenter,
  AlignJustify,
  AlignLeft,
  AlignRight,
  ArrowDownToLine,
  ArrowUpToLine,
  FoldVertical,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from '../../base/i18n';
import { Section, Segmented } from '../../base/ui';
import type { Schema } from '../../shell/codeEditor/useSchema';
import { useEditor } from '../context';
import { boxAt, type SlotKind } from '../model/slots';
import { isSet, toTyped } from '../model/values';
import { words } from '../words';
import { DistanceField, FlagField, WordField } from './fields';
import styles from './Inspector.module.css';
import type { Property } from './property';
import { SchemaFields } from './SchemaField';
import { keysOf } from './schema';
import { labelOf, wordOf } from './vocabulary';

type Keys = { common: string[]; more: string[] };

const TEXT: Keys = {
  common: ['source', 'text', 'font', 'size', 'weight', 'color', 'align', 'italic', 'auto_fit'],
  more: [
    ...['max_lines', 'line_height', 'paragraph_spacing', 'tracking', 'narrow', 'case', 'wrap', 'accent', 'outline'],
    ...['hyphenate', 'smart_quotes', 'keywords', 'icon_scale', 'features', 'avoid'],
  ],
};
const BY_KIND: Record<SlotKind, Keys> = {
  text: TEXT,
  richtext: TEXT,
  image: {
    common: ['source', 'image', 'icon', 'fit', 'tint'],
    more: ['focus', 'zoom', 'crop', 'core', 'view', 'slice', 'slice_scale', 'stand_in'],
  },
  shape: { common: ['shape', 'color', 'radius', 'stroke'], more: ['sides', 'points', 'path', 'view_box'] },
  group: { common: ['flow', 'gap', 'justify', 'align', 'wrap'], more: [] },
};
const LOOK = ['background', 'opacity', 'shadow', 'blend', 'clip', 'mask', 'mirror'];
const LAYOUT = [
  ...['padding', 'rect', 'inset', 'offset', 'width', 'height', 'min_width', 'max_width', 'min_height', 'max_height'],
  ...['grow', 'shrink', 'margin', 'align_self', 'turn', 'z'],
];
const LOGIC = ['type', 'optional', 'when', 'repeat', 'as', 'style', 'use', 'with'];
/**
 * These keys get no field here, since they are shown in the layer list, among the placement's fields, or beside
 * `align`.
 */
const ELSEWHERE = ['slots', 'rotate', 'valign'];

function TextAlignment({ slot }: { slot: Property }) {
  const segments = (key: string, icons: Record<string, typeof AlignLeft>) => (
    <Segmented
      label={labelOf([key])}
      value={toTyped(slot.child(key).value)}
      options={Object.entries(icons).map(([id, icon]) => ({ id, icon, label: wordOf(id) }))}
      onChange={(value) => slot.child(key).set(value)}
    />
  );
  return (
    <div className={styles.alignments}>
      {segments('align', { left: AlignLeft, center: AlignCenter, right: AlignRight, justify: AlignJustify })}
      {segments('valign', { top: ArrowUpToLine, middle: FoldVertical, bottom: ArrowDownToLine })}
    </div>
  );
}

function TextSize({ slot }: { slot: Property }) {
  const { selection, rendering } = useEditor();
  const size = boxAt(rendering.face?.slots ?? [], selection[0] ?? [])?.size;
  return <DistanceField property={slot.child('size')} unit="pt" outcome={size ?? undefined} />;
}

type Props = { slot: Property; schema: Schema; kind: SlotKind | undefined };

/** A field for every key of a slot. The common keys for its kind come first, and the rest are in folded sections. */
export function SlotInspector({ slot, schema, kind }: Props) {
  const t = useWords(words);
  const kindKeys = kind ? BY_KIND[kind] : { common: [], more: [] };
  const ofKinds = ['fill', ...Object.values(BY_KIND).flatMap(({ common, more }) => [...common, ...more])];
  const shown = [...kindKeys.common, ...kindKeys.more, ...LOOK, ...LAYOUT, ...LOGIC, ...ELSEWHERE];
  const rest = keysOf(schema).filter(
    (key) => !shown.includes(key) && (!ofKinds.includes(key) || isSet(slot.child(key).own)),
  );

  // These two keys mean one thing in a text and another in a flow.
  const align = slot.child('align');
  const wrap = slot.child('wrap');
  const handMade: Record<string, ReactNode> =
    kind === 'group'
      ? {
          align: <WordField key="align" property={align} choices={['start', 'center', 'end', 'stretch', 'baseline']} />,
          wrap: <FlagField key="wrap" property={wrap} />,
        }
      : {
          size: <TextSize key="size" slot={slot} />,
          align: <TextAlignment key="align" slot={slot} />,
        };
  const section = (title: string, keys: string[], isFolded = true) =>
    keys.length > 0 && (
      <Section title={title} isFolded={isFolded}>
        {keys.map((key) => handMade[key] ?? <SchemaFields key={key} parent={slot} schema={schema} keys={[key]} />)}
      </Section>
    );

  return (
    <>
      {kind && section(t[kind], kindKeys.common, false)}
      {section(t.more, kindKeys.more)}
      {section(t.look, LOOK)}
      {section(t.layout, LAYOUT)}
      {section(t.logic, LOGIC)}
      {section(t.otherKeys, rest)}
    </>
  );
}
