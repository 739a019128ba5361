import type { ReactNode } from 'react';
import { useWords } from '../../base/i18n';
import { Switch } from '../../base/ui';
import type { Schema } from '../../shell/codeEditor/useSchema';
import { isExpression, isSet } from '../model/values';
import { useUnit } from '../preferences';
import { words } from '../words';
import { FillField } from './FillField';
import { AmountField, DistanceField, FlagField, type Props, TypedField, WordField } from './fields';
import styles from './Inspector.module.css';
import { listField } from './ListFields';
import { NamedGroup } from './NamedFields';
import type { FieldsProps } from './nesting';
import { FontField, IconField, PictureField, SectionNameField, SourceField, TemplateField } from './pickers';
import { asBackdrop, type Property } from './property';
import { schemaOf, shapeOf } from './schema';
import { entryFor, usualOf } from './usual';
import { labelOf } from './vocabulary';

/** The alignments of both texts and flows, since a style may be used for either. */
const ALIGNMENTS = ['left', 'center', 'right', 'justify', 'start', 'end', 'stretch', 'baseline'];
const WEIGHTS = ['300', '400', '500', '600', '700', '800', '900'];

/** The keys whose type in the schema is too wide to choose a field by. */
const BY_KEY: Record<string, (props: Props) => ReactNode> = {
  source: (props) => <SourceField {...props} />,
  text: (props) => <TypedField {...props} isText rows={1} />,
  description: (props) => <TypedField {...props} isText rows={1} />,
  image: (props) => <PictureField {...props} />,
  icon: (props) => <IconField {...props} />,
  font: (props) => <FontField {...props} />,
  weight: (props) => <WordField {...props} choices={WEIGHTS} />,
  use: (props) => <SectionNameField {...props} section="components" />,
  extends: (props) => <TemplateField {...props} />,
  keywords: (props) => <WordField {...props} choices={['true', 'false']} />,
  align: (props) => <WordField {...props} choices={ALIGNMENTS} />,
  wrap: (props) => <WordField {...props} choices={['true', 'balance', 'greedy', 'false']} />,
  tint: (props) => <FillField {...props} />,
  accent: (props) => <FillField {...props} />,
  'shadow.color': (props) => <FillField {...props} />,
  'stand_in.color': (props) => <FillField {...props} />,
};
/** The keys that may hold other things, but usually hold one length. */
const LENGTHS = /^(radius|gap|(min_|max_)?(width|height))$/;
const TYPE_SIZES = /^(size|min|max)$/;
/** The keys of a background or a shape that only some shapes read. */
const FOR_SHAPES: Record<string, string[]> = {
  fill: [],
  sides: ['polygon', 'star'],
  points: ['polygon'],
  path: ['path'],
  view_box: ['path'],
};

function SwitchedGroup({ property, schema, keys }: { property: Property; schema: Schema; keys: string[] }) {
  const label = labelOf(property.keys);
  const isOn = isSet(property.value) && property.value !== false;
  const parent = property.keys.at(-1) === 'background' ? asBackdrop(property) : property;
  const shape = String(parent.child('shape').value);
  const shown = keys.filter(
    (key) => !schema.properties?.shape || isSet(parent.child(key).value) || (FOR_SHAPES[key]?.includes(shape) ?? true),
  );
  const switchOn = () => property.set(property.own === null ? undefined : (usualOf(property.keys).starts ?? {}));
  return (
    <fieldset className={styles.group} aria-label={label}>
      <Switch label={label} value={isOn} onChange={(on) => (on ? switchOn() : property.clear())} />
      {isOn && (
        <div className={styles.nested}>
          <SchemaFields parent={parent} schema={schema} keys={shown} />
        </div>
      )}
    </fieldset>
  );
}

function Control({ property, schema }: { property: Property; schema: Schema }) {
  const t = useWords(words);
  const unit = useUnit();
  const shape = shapeOf(schema);
  const key = String(property.keys.at(-1));
  const { value } = property;
  const special = entryFor(BY_KEY, property.keys);
  if (special) return special({ property });
  if (key === 'style' && shape.is === 'any') return <SectionNameField property={property} section="styles" />;
  const list = shape.is === 'any' && listField({ property });
  if (list) return list;
  if (shape.is === 'fill') return <FillField property={property} gradient={{ schema, Fields: SchemaFields }} />;
  if (shape.is === 'length' || (shape.is === 'any' && LENGTHS.test(key) && typeof value !== 'object')) {
    return <DistanceField property={property} unit={TYPE_SIZES.test(key) ? 'pt' : unit} />;
  }
  if (isExpression(value) || shape.is === 'any' || shape.is === 'text')
    return <TypedField property={property} isText={shape.is === 'text'} />;
  switch (shape.is) {
    case 'flag':
      return <FlagField property={property} />;
    case 'words':
      return (
        <WordField
          property={property}
          choices={shape.words}
          none={/^(flow|turn|mirror)$/.test(key) ? t.none : undefined}
        />
      );
    case 'object':
      return <SwitchedGroup property={property} schema={schema} keys={shape.keys} />;
    case 'named':
      return (
        <NamedGroup
          property={property}
          label={labelOf(property.keys)}
          valueSchema={shape.valueSchema}
          Fields={SchemaFields}
        />
      );
    default:
      return <AmountField property={property} />;
  }
}

/** A field for each of these keys, chosen by what the schema says of it. */
export function SchemaFields({ parent, schema, keys }: FieldsProps) {
  return keys.map((key) => (
    <div key={key} title={schemaOf(schema, key).description}>
      <Control property={parent.child(key)} schema={schemaOf(schema, key)} />
    </div>
  ));
}
