import { useState } from 'react';
import { useWords } from '../../base/i18n';
import { TextField } from '../../base/ui';
import type { Schema } from '../../shell/codeEditor/useSchema';
import { asObject, isObject, isSet, toId } from '../model/values';
import { words } from '../words';
import { FillField } from './FillField';
import { TypedField } from './fields';
import styles from './Inspector.module.css';
import { NamedSlot } from './NamedSlot';
import type { Nesting } from './nesting';
import { FontField } from './pickers';
import type { Property } from './property';
import { shapeOf } from './schema';

const FIRST_VALUES: Record<string, string> = { colors: '#808080', fonts: 'sans' };

type NamedProps = Nesting & { property: Property; valueSchema: Schema };

/** An object whose keys are the user's own, such as the named colours. */
export function NamedFields({ property, valueSchema, Fields }: NamedProps) {
  const t = useWords(words);
  const [additions, setAdditions] = useState(0);
  const section = property.keys.length === 1 ? String(property.keys[0]) : '';
  const names = Object.entries(asObject(property.value)).flatMap(([name, value]) => (isSet(value) ? [name] : []));
  const shape = shapeOf(valueSchema);
  const holdsSlots = '$ref' in valueSchema;
  const holdsLanguages = property.keys.length === 2 && property.keys[0] === 'labels';

  function add(typed: string) {
    const name = holdsLanguages ? toId(typed).replaceAll('_', '-') : toId(typed);
    const first = FIRST_VALUES[section] ?? (holdsSlots || shape.is === 'named' ? {} : '');
    if (name && !names.includes(name)) property.child(name).set(first);
    setAdditions(additions + 1);
  }

  return (
    <>
      {names.map((name) => {
        const props = { property: property.child(name), label: name };
        const holdsObject = isObject(props.property.value);
        if (section === 'colors') return <FillField key={name} {...props} />;
        if (section === 'fonts') return <FontField key={name} {...props} />;
        if (holdsSlots && holdsObject)
          return <NamedSlot key={name} property={props.property} name={name} Fields={Fields} />;
        if (shape.is === 'named' && holdsObject)
          return <NamedGroup Fields={Fields} key={name} {...props} valueSchema={shape.valueSchema} />;
        return <TypedField key={name} {...props} isText={shape.is === 'text'} />;
      })}
      <TextField
        key={`new ${additions}`}
        label={t.addName}
        labelPlace="beside"
        value=""
        placeholder={holdsLanguages ? t.itsLanguage : t.itsName}
        onCommit={add}
      />
    </>
  );
}

export function NamedGroup({ label, ...named }: NamedProps & { label: string }) {
  return (
    <fieldset className={styles.group} aria-label={label}>
      <div className={styles.groupTitle}>{label}</div>
      <div className={styles.nested}>
        <NamedFields {...named} />
      </div>
    </fieldset>
  );
}
