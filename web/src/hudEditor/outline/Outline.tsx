import { Copy, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Font, WidgetKind } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { Button, IconButton, Section, Select, TextField } from '../../base/ui';
import { FONTS, familyOf } from '../../hud/fonts';
import { useCommands } from '../../shell/navigation/commands';
import { Form, useForm, useRead } from '../inspector/form';
import { isMoment } from '../model/widgets';
import { KIND_ICONS, KINDS } from './kinds';
import styles from './Outline.module.css';
import { RegionLayout } from './RegionLayout';
import { RegionMap } from './RegionMap';
import { useWidgetActions } from './useWidgetActions';
import { kindWords, words } from './words';

const fontOptions = FONTS.map((font) => ({
  id: font,
  label: font,
  picture: (
    <span className={styles.specimen} style={{ fontFamily: familyOf(font) }} aria-hidden>
      Aa
    </span>
  ),
}));

export function Outline() {
  return (
    <div className={styles.outline}>
      <Form>
        <NameAndFont />
        <Widgets />
        <RegionLayout />
      </Form>
    </div>
  );
}

function NameAndFont() {
  const t = useWords(words);
  const { write } = useForm();
  const { id, name, font } = useRead(({ id, layout: { name, font } }) => ({ id, name, font }));
  const setFont = (picked: Font) =>
    write(t.changeFont, [{ path: ['font'], value: picked === 'platform' ? undefined : picked }]);
  return (
    <section className={styles.identity} aria-label={t.layout}>
      <TextField
        label={t.name}
        value={String(name ?? '')}
        placeholder={id}
        onChange={(text, gesture) => write(t.rename, [{ path: ['name'], value: text || undefined }], gesture)}
      />
      <Select label={t.font} value={String(font ?? 'platform') as Font} options={fontOptions} onChange={setFont} />
    </section>
  );
}

function Widgets() {
  const t = useWords(words);
  const kindNames = useWords(kindWords);
  const hasSelection = useRead(({ selected }) => selected !== undefined);
  const { add, duplicate, remove } = useWidgetActions();
  const [kind, setKind] = useState<WidgetKind>('status');
  const disabledReason = !hasSelection && t.selectFirst;
  useCommands([
    { label: t.duplicate, keys: 'Mod+D', run: duplicate, disabledReason },
    { label: t.delete, keys: ['Delete', 'Backspace'], run: remove, disabledReason },
  ]);
  const kinds = KINDS.map((id) => {
    const Icon = KIND_ICONS[id];
    return { id, label: kindNames[id], picture: <Icon size={15} aria-hidden />, detail: isMoment(id) ? t.moment : '' };
  });

  return (
    <Section
      title={t.widgets}
      actions={
        <>
          <IconButton icon={Copy} label={t.duplicate} keys="Mod+D" {...{ disabledReason }} onPress={duplicate} />
          <IconButton icon={Trash2} label={t.delete} keys="Delete" {...{ disabledReason }} onPress={remove} />
        </>
      }
    >
      <div className={styles.palette}>
        <Select label={t.kind} labelPlace="hidden" value={kind} options={kinds} onChange={setKind} />
        <Button variant="primary" onPress={() => add(kind)}>
          {t.add}
        </Button>
      </div>
      <RegionMap />
    </Section>
  );
}
