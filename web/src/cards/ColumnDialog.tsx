import { useEffect, useState } from 'react';
import type { Change, ColumnView, DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { useStudio, whenLoaded } from '../base/store/store';
import { Button, Dialog, TextField } from '../base/ui';
import { titleOf } from './actions';
import { words } from './words';

export type ColumnTask = { kind: 'addColumn' } | { kind: 'renameColumn' | 'duplicateColumn'; column: ColumnView };

type ColumnDialogProps = { deck: DeckView; task: ColumnTask; onClose: () => void; onAdded: () => void };

function changeFor(deck: DeckView, task: ColumnTask, header: string): Change {
  if (task.kind === 'addColumn') return { op: 'add_column', deck: deck.id, header };
  if (task.kind === 'renameColumn') return { op: 'rename_column', deck: deck.id, column: task.column.id, header };
  return { op: 'add_column', deck: deck.id, header, copy_of: task.column.id };
}

/** Asks for the header of a new, copied or renamed column. */
export function ColumnDialog({ deck, task, onClose, onAdded }: ColumnDialogProps) {
  const t = useWords(words);
  const old = task.kind === 'addColumn' ? '' : titleOf(task.column);
  const [header, setHeader] = useState(task.kind === 'duplicateColumn' ? t.copyOf(old) : old);
  const [isSaving, setSaving] = useState(false);

  async function submit() {
    if (isSaving) return;
    const change = changeFor(deck, task, header);
    setSaving(true);
    const edited = await edit(t[task.kind], [change]);
    setSaving(false);
    if (!edited) return;
    onClose();
    await whenLoaded(edited.revision);
    if (change.op === 'add_column') requestAnimationFrame(onAdded);
  }

  // A change that waits for its file is saved later, and the banner that says so lies behind this dialog.
  const isWaiting = useStudio((studio) => studio.waiting !== null);
  useEffect(() => {
    if (isSaving && isWaiting) onClose();
  });

  const footer = (
    <>
      <Button onPress={onClose}>{t.cancel}</Button>
      <Button type="submit" variant="primary" isPending={isSaving}>
        {t[task.kind]}
      </Button>
    </>
  );
  return (
    <Dialog title={t[task.kind]} onClose={onClose} onSubmit={submit} footer={footer} width={360}>
      <TextField label={t.header} hint={t.headerHint} value={header} onChange={setHeader} autoFocus />
    </Dialog>
  );
}
