import { Lock, Plus, Trash2, Variable } from 'lucide-react';
import { memo, useState } from 'react';
import { useWords } from '../../base/i18n';
import { Button, EmptyState, Hint, IconButton, Select, toast } from '../../base/ui';
import { Flag, NameField } from './fields/basic';
import { ImageField } from './fields/ImageField';
import { Item } from './fields/Item';
import { StoredValue } from './fields/ValueField';
import { Form, useForm, useRead, useRules, useValue } from './form';
import styles from './Inspector.module.css';
import { unusedName } from './json';
import {
  declaredKeys,
  isKeyName,
  type Key,
  pictureKeys,
  removingKey,
  renamingKey,
  rescopingKey,
  retypingKey,
} from './keys';
import { stateWords } from './stateWords';
import { nameOf, valueWords } from './valueWords';
import { words } from './words';

export const StateTab = memo(() => (
  <Form>
    <Keys />
  </Form>
));

function Keys() {
  const t = useWords(stateWords);
  const { write, now } = useForm();
  const keys = useRead(({ layout }) => declaredKeys(layout));
  // The open key is remembered by position and not by name, so that it stays open, and keeps the focus, through a
  // rename.
  const [open, setOpen] = useState<{ index: number; isNew?: boolean }>();

  function add() {
    const name = unusedName(
      t.newKey,
      keys.map((key) => key.name),
    );
    write(t.addKey, [{ path: ['state', name], value: { type: 'string' } }]);
    setOpen({ index: keys.length, isNew: true });
  }

  function remove(key: Key) {
    write(t.removeKey(key.name), removingKey(now().layout, key));
    setOpen(undefined);
  }

  const addButton = (
    <Button icon={Plus} className={styles.start} onPress={add}>
      {t.addKey}
    </Button>
  );
  if (keys.length === 0)
    return (
      <EmptyState icon={Variable} title={t.noKeys} text={t.aboutKeys}>
        {addButton}
      </EmptyState>
    );
  return (
    <div className={styles.page}>
      <Hint>{t.aboutKeys}</Hint>
      {[...keys.entries()].map(([index, key]) => (
        <Item
          key={index}
          label={t.key(key.name)}
          summary={<Summary of={key} />}
          isOpen={open?.index === index}
          onPress={() => setOpen(open?.index === index ? undefined : { index })}
          actions={<IconButton icon={Trash2} label={t.removeKey(key.name)} onPress={() => remove(key)} />}
        >
          <KeyFields of={key} isNew={open?.isNew} />
        </Item>
      ))}
      {addButton}
    </div>
  );
}

function Summary({ of: key }: { of: Key }) {
  const t = useWords(stateWords);
  const names = useWords(valueWords);
  const isPrivate = useValue(['state', key.name, 'private']) === true;
  return (
    <>
      <span>{`{${key.binding}}`}</span>
      {isPrivate && <Lock size={12} role="img" aria-hidden={false} aria-label={t.private} />}
      <small>{nameOf(names, key.type ?? '')}</small>
    </>
  );
}

function KeyFields({ of: key, isNew }: { of: Key; isNew?: boolean }) {
  const t = useWords(stateWords);
  const { changeOf } = useWords(words);
  const names = useWords(valueWords);
  const { write, now, schema } = useForm();
  const at = (member: string) => ['state', key.name, member];
  const types = useRules(at('type')).words as NonNullable<Key['type']>[];
  const scopes = useRules(at('scope')).words;
  const isPicture = useRead(({ layout }) => pictureKeys(schema, layout).includes(key.binding));
  const scope = key.isSeat ? 'seat' : 'table';

  function refusal(name: string) {
    if (!isKeyName(name)) return t.notAKeyName;
    return declaredKeys(now().layout).some((other) => other.name === name) && t.keyIsTaken(name);
  }

  function rename(name: string) {
    const { layout, library } = now();
    write(t.renameKey(key.name), renamingKey(schema, layout, key, name));
    if (!isNew && library.scripts.some((script) => script.is_attached)) toast(t.scriptsKeepName(key.name));
  }

  function rescope() {
    const { layout, library } = now();
    const seats = library.seats.map(({ id }) => id);
    write(changeOf(t.scope), rescopingKey(schema, layout, key, seats));
  }

  return (
    <>
      <NameField label={t.name} value={key.name} refusal={refusal} onRename={rename} isNew={isNew} />
      <Select
        label={t.type}
        labelPlace="beside"
        value={key.type}
        options={types.map((id) => ({ id, label: nameOf(names, id) }))}
        onChange={(type) => {
          if (type !== key.type) write(changeOf(t.type), retypingKey(now().layout, key, type));
        }}
      />
      <Select
        label={t.scope}
        labelPlace="beside"
        value={scope}
        options={scopes.map((id) => ({ id, label: nameOf(names, id) }))}
        onChange={(next) => {
          if (next !== scope) rescope();
        }}
      />
      {isPicture ? (
        <ImageField path={at('default')} label={t.default} isPlain />
      ) : (
        <StoredValue path={at('default')} label={t.default} type={key.type} />
      )}
      <Flag
        path={at('private')}
        label={t.private}
        hint={t.aboutPrivate}
        disabledReason={!key.isSeat && t.privateNeedsSeat}
      />
    </>
  );
}
