import { useCallback, useState } from 'react';
import { useWords } from '../../base/i18n';
import { Button, Dialog, TextField } from '../../base/ui';
import { named, rename } from './actions';
import type { Item } from './items';
import { words } from './words';

export function RenameDialog({ item, items, onClose }: { item: Item; items: Item[]; onClose: () => void }) {
  const t = useWords(words);
  const [typed, setTyped] = useState(item.name);
  const selectAll = useCallback((input: HTMLInputElement | null) => input?.select(), []);
  const name = typed.trim();
  const others = items.filter(({ file }) => file !== item.file);
  const renamed = name === item.name ? item : named(item, name, others);

  function submit() {
    if (!name) return;
    if (renamed !== item) void rename(item, renamed);
    onClose();
  }

  return (
    <Dialog
      title={t.renameOf(item.name)}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" variant="primary" disabledReason={!name && t.needsName}>
          {t.renameIt}
        </Button>
      }
    >
      <TextField
        label={t.name}
        value={typed}
        onChange={setTyped}
        autoFocus
        inputRef={selectAll}
        hint={name ? t.savedAs(renamed.file) : t.needsName}
      />
    </Dialog>
  );
}
