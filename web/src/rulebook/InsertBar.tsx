import type { EditorView } from '@codemirror/view';
import { BookA, Image, type LucideIcon, Package, RectangleVertical, Shapes, Table } from 'lucide-react';
import { useState } from 'react';
import { upload } from '../base/api/client';
import { useWords, wordsNow } from '../base/i18n';
import { reportFailure } from '../base/problems/reportFailure';
import { edit } from '../base/store/edits';
import { Button, chooseFiles, Toolbar } from '../base/ui';
import { insertBlock, insertInline, insertPicture, pictureMarkdown } from './inserting';
import { CardPicker, IconPicker } from './Pickers';
import styles from './Rulebook.module.css';
import { words } from './words';

/** The first so many buttons keep their words in a narrow pane. */
const MAIN_BUTTONS = 3;

/** Puts pictures into the game's art, and shows them at the cursor. */
export async function addPictures(view: EditorView, files: File[]) {
  for (const file of files) {
    const uploaded = await upload(file, 'art').catch(reportFailure);
    if (!uploaded) continue;
    const placed = await edit(wordsNow(words).addPicture, [{ op: 'place', upload: uploaded.id }]);
    if (placed) insertPicture(view, pictureMarkdown(uploaded.file));
  }
}

/** The buttons that write a piece of Markdown at the cursor. */
export function InsertBar({ view }: { view: EditorView }) {
  const t = useWords(words);
  const [picking, setPicking] = useState<'card' | 'icon'>();

  async function choosePictures() {
    await addPictures(view, await chooseFiles({ accept: 'image/*', multiple: true }));
  }

  function picked(insert: () => void) {
    setPicking(undefined);
    insert();
    // A dialog that closes gives the focus back to its button, a frame later.
    requestAnimationFrame(() => requestAnimationFrame(() => view.focus()));
  }

  const emptyTable = `| ${t.tableHeading} | ${t.tableHeading} |\n| --- | --- |\n|  |  |`;
  const buttons: { label: string; icon: LucideIcon; run: () => void }[] = [
    { label: t.insertCard, icon: RectangleVertical, run: () => setPicking('card') },
    { label: t.insertIcon, icon: Shapes, run: () => setPicking('icon') },
    { label: t.insertPicture, icon: Image, run: () => void choosePictures() },
    { label: t.insertTable, icon: Table, run: () => insertBlock(view, emptyTable) },
    { label: t.insertComponents, icon: Package, run: () => insertBlock(view, '{components}') },
    { label: t.insertKeywords, icon: BookA, run: () => insertBlock(view, '{keywords}') },
  ];
  const close = () => setPicking(undefined);
  return (
    <Toolbar>
      {buttons.map(({ label, icon, run }, index) => (
        <Button
          key={label}
          variant="quiet"
          icon={icon}
          aria-label={t.insert(label)}
          tooltip={t.insert(label)}
          onPress={run}
        >
          <span className={index < MAIN_BUTTONS ? styles.optional : styles.secondary}>{label}</span>
        </Button>
      ))}
      {picking === 'card' && <CardPicker onClose={close} onPick={(text) => picked(() => insertPicture(view, text))} />}
      {picking === 'icon' && <IconPicker onClose={close} onPick={(text) => picked(() => insertInline(view, text))} />}
    </Toolbar>
  );
}
