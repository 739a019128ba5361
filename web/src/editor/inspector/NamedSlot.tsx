import { ChevronRight, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useLanguage, useWords } from '../../base/i18n';
import { IconButton, Select } from '../../base/ui';
import { useSchema } from '../../shell/codeEditor/useSchema';
import { asObject, isSet } from '../model/values';
import { words } from '../words';
import styles from './Inspector.module.css';
import type { Nesting } from './nesting';
import type { Property } from './property';
import { keysOf, slotSchema } from './schema';
import { labelOf } from './vocabulary';

/** A style, a component or one of a component's slots. It shows the keys that it sets, and offers the rest. */
export function NamedSlot({ property, name, Fields }: Nesting & { property: Property; name: string }) {
  const t = useWords(words);
  const language = useLanguage();
  const schema = slotSchema(useSchema('template'));
  const written = Object.entries(asObject(property.value)).flatMap(([key, value]) => (isSet(value) ? [key] : []));
  const [isOpen, setOpen] = useState(written.length === 0);
  // A key stays on show once it has been, so that emptying its field does not take the field away.
  const [kept, keep] = useState<string[]>([]);
  const known = keysOf(schema);
  const shown = [...new Set([...kept, ...written])].filter((key) => known.includes(key));
  if (shown.length > kept.length) keep(shown);
  const offered = known
    .filter((key) => !shown.includes(key))
    .map((id) => ({ id, label: labelOf([id]) }))
    .sort((a, b) => a.label.localeCompare(b.label, language));

  return (
    <fieldset className={styles.group} aria-label={name}>
      <div className={styles.namedSlot}>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ChevronRight size={14} aria-hidden />
          {name}
        </button>
        <IconButton
          icon={Trash2}
          label={t.removeNamed(name)}
          disabledReason={property.own === undefined && t.isInherited}
          onPress={() => property.set(undefined)}
        />
      </div>
      {isOpen && (
        <div className={styles.nested}>
          <Fields parent={property} schema={schema} keys={shown.filter((key) => key !== 'slots')} />
          <Select
            label={t.addSetting}
            labelPlace="hidden"
            placeholder={t.addSetting}
            value={undefined}
            options={offered}
            onChange={(key) => keep([...shown, key])}
          />
          {shown.includes('slots') && <Fields parent={property} schema={schema} keys={['slots']} />}
        </div>
      )}
    </fieldset>
  );
}
