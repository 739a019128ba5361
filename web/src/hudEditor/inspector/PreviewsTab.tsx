import { Eye, Plus, Trash2 } from 'lucide-react';
import { memo, useState } from 'react';
import type { Step } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { Button, EmptyState, Hint, IconButton, TextField } from '../../base/ui';
import type { LayoutEditor } from '../model/context';
import type { Fixture } from '../model/layout';
import { frameIds } from '../model/view';
import { Choice, Group, selectAll } from './fields/basic';
import { ImageField } from './fields/ImageField';
import { Item } from './fields/Item';
import { StoredValue } from './fields/ValueField';
import { Form, useForm, useRead, useSetting } from './form';
import styles from './Inspector.module.css';
import { asText } from './json';
import { declaredKeys, type Key, pictureKeys } from './keys';
import { stateWords } from './stateWords';
import { nameOf, valueWords } from './valueWords';

export const PreviewsTab = memo(() => (
  <Form>
    <Previews />
  </Form>
));

/** A preview starts as what the canvas is showing. */
function asShown({ layout, fixture, viewer, frame }: LayoutEditor, name: string): Fixture {
  const { state, seats } = (fixture === undefined ? undefined : layout.previews?.[fixture]) ?? {};
  return { name, viewer, device: frame, ...(state && { state }), ...(seats && { seats }) };
}

function load({ layout, viewer, frame, setView }: LayoutEditor, index: number) {
  const saved = layout.previews?.[index];
  const device = frameIds.find((id) => id === saved?.device);
  setView({ fixture: index, values: {}, viewer: saved?.viewer ?? viewer, frame: device ?? frame });
}

function Previews() {
  const t = useWords(stateWords);
  const { write, now } = useForm();
  const names = useRead(({ layout }) => (layout.previews ?? []).map(({ name }) => asText(name)));
  const shown = useRead(({ fixture }) => fixture);
  const [open, setOpen] = useState<{ index: number | undefined; isNew?: boolean }>({ index: shown });

  function add() {
    const index = names.length;
    const preview = asShown(now(), t.preview(index + 1));
    write(t.addPreview, [
      index === 0 ? { path: ['previews'], value: [preview] } : { path: ['previews', index], value: preview },
    ]);
    now().setView({ fixture: index });
    setOpen({ index, isNew: true });
  }

  function remove(index: number, name: string) {
    const without = (place: number | undefined) =>
      place === undefined || place === index ? undefined : place - Number(place > index);
    write(t.removePreview(name), [{ path: ['previews', index], value: undefined }]);
    now().setView({ fixture: without(shown) });
    setOpen({ index: without(open.index) });
  }

  const addButton = (
    <Button icon={Plus} className={styles.start} onPress={add}>
      {t.addPreview}
    </Button>
  );
  if (names.length === 0)
    return (
      <EmptyState icon={Eye} title={t.noPreviews} text={t.aboutPreviews}>
        {addButton}
      </EmptyState>
    );
  return (
    <div className={styles.page}>
      <Hint>{t.aboutPreviews}</Hint>
      {[...names.map((name, index) => name || t.preview(index + 1)).entries()].map(([index, name]) => (
        <Item
          key={index}
          label={name}
          summary={<span>{name}</span>}
          isOpen={open.index === index}
          isCurrent={shown === index}
          onPress={() => setOpen({ index: open.index === index ? undefined : index })}
          actions={
            <>
              <Button variant="quiet" aria-pressed={shown === index} onPress={() => load(now(), index)}>
                {t.previewThis}
              </Button>
              <IconButton icon={Trash2} label={t.removePreview(name)} onPress={() => remove(index, name)} />
            </>
          }
        >
          <PreviewFields index={index} isNew={open.isNew} />
        </Item>
      ))}
      {addButton}
    </div>
  );
}

function PreviewFields({ index, isNew }: { index: number; isNew?: boolean }) {
  const t = useWords(stateWords);
  const names = useWords(valueWords);
  const { now, schema } = useForm();
  const path = ['previews', index];
  const [name, setName] = useSetting({ path: [...path, 'name'], label: t.name });
  const seats = useRead(({ library }) => library.seats.map(({ id, name: label }) => ({ id, label })));
  const keys = useRead(({ layout }) => declaredKeys(layout));
  const pictures = useRead(({ layout }) => pictureKeys(schema, layout));
  const viewers = [...seats, { id: 'host', label: names.host }, { id: 'spectator', label: names.spectator }];
  const tableKeys = keys.filter(({ isSeat }) => !isSeat);
  const seatKeys = keys.filter(({ isSeat }) => isSeat);
  const isShown = () => now().fixture === index;

  return (
    <>
      <TextField
        label={t.name}
        labelPlace="beside"
        value={asText(name)}
        inputRef={isNew ? selectAll : undefined}
        onChange={setName}
      />
      <Choice
        path={[...path, 'viewer']}
        label={t.viewer}
        options={viewers}
        placeholder={t.asItIs}
        onPick={(viewer) => {
          if (isShown()) now().setView({ viewer });
        }}
      />
      <Choice
        path={[...path, 'device']}
        label={t.frame}
        options={frameIds.map((id) => ({ id, label: nameOf(names, id) }))}
        placeholder={t.asItIs}
        onPick={(picked) => {
          if (isShown()) now().setView({ frame: frameIds.find((id) => id === picked) ?? now().frame });
        }}
      />
      <Values title={t.tableValues} path={[...path, 'state']} keys={tableKeys} pictures={pictures} />
      {seats.map(({ id, label }) => (
        <Values key={id} title={label} path={[...path, 'seats', id]} keys={seatKeys} pictures={pictures} />
      ))}
      {keys.length === 0 && <Hint>{t.noValuesYet}</Hint>}
    </>
  );
}

type ValuesProps = { title: string; path: Step[]; keys: Key[]; pictures: string[] };

function Values({ title, path, keys, pictures }: ValuesProps) {
  if (keys.length === 0) return null;
  return (
    <Group title={title}>
      {keys.map(({ name, binding, type, default: inherited }) => {
        const field = { path: [...path, name], label: name, inherited };
        return pictures.includes(binding) ? (
          <ImageField key={name} {...field} isPlain />
        ) : (
          <StoredValue key={name} {...field} type={type} />
        );
      })}
    </Group>
  );
}
