import { useState } from 'react';
import type { TemplateEntry } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { useGame, whenLoaded } from '../base/store/store';
import { Button, Dialog, Select, TextField } from '../base/ui';
import { withValueSet } from '../shell/codeEditor/textEdits';
import { navigate } from '../shell/navigation/routes';
import { useEditor } from './context';
import { starterTemplate, templateText } from './model/newSlots';
import { freeName, toId, valueAt } from './model/values';
import { copyIfBuiltIn } from './useOpenTemplate';
import { words } from './words';

export type Origin = 'blank' | 'copy' | 'extends';

type Props = { entry: TemplateEntry; origin: Origin; onClose: () => void };

export function NewTemplateDialog({ entry, origin: firstOrigin, onClose }: Props) {
  const t = useWords(words);
  const { templates, files } = useGame();
  const { template } = useEditor();
  const [origin, setOrigin] = useState(firstOrigin);
  const [typed, setTyped] = useState('');
  const [isSaving, setSaving] = useState(false);
  const suggestion = origin === 'blank' ? t.myTemplate : t.copyOf(entry.name);
  const name = typed.trim() || suggestion;
  const pack = origin === 'blank' ? null : entry.pack;

  async function textOf(): Promise<string> {
    if (origin === 'blank') return templateText(starterTemplate(name));
    if (origin === 'extends') return templateText({ format: 1, _meta: { name }, extends: entry.id, slots: {} });
    const text = withValueSet(
      ((await template.latest()) ?? template.view).document.text ?? '{}',
      ['_meta', 'name'],
      name,
    );
    return valueAt(template.own, ['_meta', 'id']) === undefined ? text : withValueSet(text, ['_meta', 'id'], undefined);
  }

  async function create() {
    if (isSaving) return;
    setSaving(true);
    const prefix = pack ? `${pack}.` : '';
    const folder = pack ? `frames/${pack}/` : 'templates/';
    const stemsOf = (names: string[], start: string) =>
      names.filter((path) => path.startsWith(start)).map((path) => path.slice(start.length).replace(/\.json$/, ''));
    const taken = [
      ...stemsOf(
        templates.map(({ id }) => id),
        prefix,
      ),
      ...stemsOf([...files, ...templates.map(({ file }) => file ?? '')], folder),
    ];
    // In a frame pack, a dot separates the layout from the style.
    const wanted = pack ? name.split('.').map(toId).filter(Boolean).join('.') : toId(name);
    const stem = freeName(wanted || 'template', pack ? [...taken, 'pack'] : taken);
    const copy = pack ? copyIfBuiltIn(template.view) : [];
    const edited = await edit(t.newTemplate, [
      ...copy,
      { op: 'text', file: `${folder}${stem}.json`, text: await textOf() },
    ]);
    if (!edited) return setSaving(false);
    await whenLoaded(edited.revision);
    onClose();
    navigate('editor', { template: prefix + stem });
  }

  const footer = (
    <Button type="submit" variant="primary" isPending={isSaving}>
      {t.create}
    </Button>
  );
  return (
    <Dialog title={t.newTemplate} onClose={onClose} onSubmit={create} footer={footer}>
      <TextField
        label={t.name}
        value={typed}
        placeholder={suggestion}
        onChange={setTyped}
        hint={pack ? t.packNameHint : undefined}
        autoFocus
      />
      <Select<Origin>
        label={t.startFrom}
        value={origin}
        onChange={setOrigin}
        hint={origin === 'extends' ? t.extendsHint(entry.name) : undefined}
        options={[
          { id: 'blank', label: t.fromBlank },
          { id: 'copy', label: t.fromCopy(entry.name) },
          { id: 'extends', label: t.fromExtends(entry.name) },
        ]}
      />
    </Dialog>
  );
}
