import { useWords } from '../../base/i18n';
import { Hint, Section, TextField } from '../../base/ui';
import type { Schema } from '../../shell/codeEditor/useSchema';
import { useEditor } from '../context';
import { toTyped } from '../model/values';
import { words } from '../words';
import styles from './Inspector.module.css';
import { NamedFields } from './NamedFields';
import { propertyOf } from './property';
import { SchemaFields } from './SchemaField';
import { keysOf, schemaOf, shapeOf } from './schema';
import { labelOf } from './vocabulary';

/** What is shown while no slot is selected: the card itself, and all that the template names. */
export function TemplateInspector({ schema }: { schema: Schema }) {
  const t = useWords(words);
  const root = propertyOf(useEditor().template, [[]]);
  const canvas = schemaOf(schema, 'canvas');
  const types = root.child('_meta').child('applies_to_types');
  const setTypes = (typed: string) => types.set(typed.split(',').flatMap((type) => type.trim() || []));
  const named = keysOf(schema).flatMap((key) => {
    const shape = shapeOf(schemaOf(schema, key));
    return shape.is === 'named' && key !== 'slots' ? [{ key, valueSchema: shape.valueSchema }] : [];
  });
  const isCommon = (key: string) => key === 'colors' || key === 'fonts';
  named.sort((a, b) => Number(isCommon(b.key)) - Number(isCommon(a.key)));
  return (
    <>
      <div className={styles.placement}>
        <Hint>{t.selectHint}</Hint>
      </div>
      <Section title={t.card}>
        <SchemaFields parent={root.child('canvas')} schema={canvas} keys={keysOf(canvas)} />
      </Section>
      {named.map(({ key, valueSchema }) => (
        <Section key={key} title={labelOf([key])} isFolded>
          <NamedFields property={root.child(key)} valueSchema={valueSchema} Fields={SchemaFields} />
        </Section>
      ))}
      <Section title={t.about} isFolded>
        <SchemaFields parent={root.child('_meta')} schema={schemaOf(schema, '_meta')} keys={['name', 'description']} />
        <TextField
          label={labelOf(types.keys)}
          labelPlace="beside"
          value={[types.value].flat().map(toTyped).join(', ')}
          placeholder={t.allTypes}
          onCommit={setTypes}
        />
        <SchemaFields parent={root} schema={schema} keys={['extends']} />
      </Section>
    </>
  );
}
