import { CopyPlus, Ellipsis, FilePlus2, Plus } from 'lucide-react';
import { useState } from 'react';
import type { TemplateEntry } from '../base/api/types';
import { useWords } from '../base/i18n';
import { Button, IconButton, Menu, Segmented, Spacer, Toolbar } from '../base/ui';
import { useCommands } from '../shell/navigation/commands';
import { addSlots } from './actions';
import { useEditor } from './context';
import styles from './Editor.module.css';
import { kindIcons } from './kindIcons';
import { NEW_KINDS, slotOfKind } from './model/newSlots';
import { NewTemplateDialog, type Origin } from './NewTemplateDialog';
import { useArrangeCommands, useSlotCommands } from './slotCommands';
import { TemplatePicker } from './TemplatePicker';
import { words } from './words';

export type Mode = 'design' | 'json';

type Props = { entry: TemplateEntry; mode: Mode; onMode: (mode: Mode) => void };

export function EditorToolbar({ entry, mode, onMode }: Props) {
  const t = useWords(words);
  const editor = useEditor();
  const { face } = editor.rendering;
  const [origin, setOrigin] = useState<Origin>();
  const slotCommands = useSlotCommands();
  const arrangeCommands = useArrangeCommands();
  const noFace = !face && t.nothingDrawn;
  const additions = NEW_KINDS.map((kind) => ({
    label: t[kind],
    icon: kindIcons[kind],
    disabledReason: noFace,
    run: () => {
      if (face) addSlots(editor, t.addNamed(t[kind]), [slotOfKind(kind, face, t.newText)]);
    },
  }));
  const newTemplate = { label: t.newTemplate, run: () => setOrigin('blank') };
  const duplicateTemplate = { label: t.duplicateTemplate, run: () => setOrigin('copy') };
  useCommands([
    ...slotCommands,
    ...arrangeCommands,
    ...additions.map((addition) => ({ ...addition, label: t.addNamed(addition.label) })),
    newTemplate,
    duplicateTemplate,
    { label: t.toggleJson, keys: 'Mod+E', whileTyping: true, run: () => onMode(mode === 'json' ? 'design' : 'json') },
  ]);

  return (
    <Toolbar>
      <TemplatePicker entry={entry} />
      <IconButton icon={FilePlus2} label={newTemplate.label} onPress={newTemplate.run} />
      <IconButton icon={CopyPlus} label={duplicateTemplate.label} onPress={duplicateTemplate.run} />
      <span className={styles.divider} />
      <Menu items={additions}>
        <Button icon={Plus}>{t.addSlot}</Button>
      </Menu>
      <Menu items={slotCommands.map((command) => ({ ...command, isDanger: command.label === t.remove }))}>
        <IconButton icon={Ellipsis} label={t.slotActions} />
      </Menu>
      <Spacer />
      {editor.template.view.is_built_in && <span className={styles.aside}>{t.builtInHint}</span>}
      <Segmented<Mode>
        label={t.view}
        value={mode}
        onChange={onMode}
        options={[
          { id: 'design', label: t.design },
          { id: 'json', label: 'JSON' },
        ]}
      />
      {origin && <NewTemplateDialog entry={entry} origin={origin} onClose={() => setOrigin(undefined)} />}
    </Toolbar>
  );
}
