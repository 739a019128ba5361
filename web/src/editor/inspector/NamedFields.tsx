import { useState } from 'react';
import { useWords } from '../../i18n';
import type { Schema } from '../../json/useSchema';
import { TextField } from '../../ui';
import { asObject, isSet, toId } from '../model/values';
import { words } from '../words';
import { FillField } from './FillField';
import { TypedField } from './fields';
import { FontField } from './pickers';
import type { Property } from './property';
import { shapeOf } from './schema';

const FIRST_VALUES: Record<string, string> = { colors: '#808080', fonts: 'sans' };

/** An object whose keys are the user's own, such as the named colours. */
export function NamedFields({ property, each }: { property: Property; each: Schema }) {
  const t = useWords(words);
  const [additions, setAdditions] = useState(0);
  const section = String(property.keys.at(-1));
  const names = Object.entries(asObject(property.value)).flatMap(([name, value]) => (isSet(value) ? [name] : []));
  const holdsObjects = '$ref' in each || shapeOf(each).is === 'named';

  function add(typed: string) {
    const name = toId(typed);
    if (name && !names.includes(name)) property.child(name).set(FIRST_VALUES[section] ?? (holdsObjects ? {} : ''));
    setAdditions(additions + 1);
  }

  return (
    <>
      {names.map((name) => {
        const props = { property: property.child(name), label: name };
        if (section === 'colors') return <FillField key={name} {...props} />;
        return section === 'fonts' ? (
          <FontField key={name} {...props} />
        ) : (
          <TypedField key={name} {...props} rows={holdsObjects ? 1 : undefined} />
        );
      })}
      <TextField
        key={`new ${additions}`}
        label={t.addName}
        labelPlace="beside"
        value=""
        placeholder={t.itsName}
        onCommit={add}
      />
    </>
  );
}
