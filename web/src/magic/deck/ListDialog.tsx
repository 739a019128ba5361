import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { useWords, wordsNow } from '../../base/i18n';
import { edit, offerUndo } from '../../base/store/edits';
import { useDocument } from '../../base/store/useResource';
import { Button, chooseFiles, Dialog, Spacer, TextField, toast } from '../../base/ui';
import { useWorkshop } from '../workshop';
import { words } from './words';

const largestList = 16 << 20;

/** Reads a decklist's text. If the file is not text, it tells the user and gives undefined. */
export async function readList(file: File | undefined): Promise<string | undefined> {
  if (!file) return undefined;
  const bytes = new Uint8Array(await file.slice(0, largestList).arrayBuffer());
  const text = decoded(bytes);
  if (file.size <= largestList && !text.includes('\0')) return text;
  const t = wordsNow(words);
  toast(t.notText(file.name), { tone: 'error', detail: t.notTextAdvice });
  return undefined;
}

function decoded(bytes: Uint8Array): string {
  const marked = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0];
  const text = new TextDecoder(marked ?? 'utf-8').decode(bytes);
  return !marked && text.includes('\ufffd') ? new TextDecoder('windows-1252').decode(bytes) : text;
}

/** Tells whether a decklist is plain lines, and not XML or a table with a header. */
const isPlain = (list: string) => !/^\s*(<|[^\n]*[,;\t]"?(card )?name"?[,;\t\r\n]|"?(card )?name"?[,;\t])/i.test(list);

/** Edits the deck's own list, or brings in one that was `pasted`. */
export function ListDialog({ pasted, onClose }: { pasted?: string; onClose: () => void }) {
  const t = useWords(words);
  const { list } = useWorkshop();
  const current = useDocument(list.file);
  const [typed, setTyped] = useState<{ text: string; was?: string | null } | undefined>(
    pasted === undefined ? undefined : { text: pasted },
  );
  const isImport = pasted !== undefined;
  const savedText = current?.text ?? '';
  const text = typed?.text ?? savedText;
  const emptyReason = (!text.trim() || !current) && t.emptyList;

  // An edit of the list records the hash that the file had when typing began, so that a change made elsewhere is a
  // conflict.
  const type = (next: string) => setTyped({ text: next, was: isImport ? undefined : (typed?.was ?? current?.hash) });

  async function save(label: string, whole: string) {
    onClose();
    const was = typed?.was ?? current?.hash ?? undefined;
    // A text field always gives line feeds, so the file's own line ends are put back.
    const text = `${whole.trim()}\n`.replace(/\r?\n/g, /\r\n?/.exec(savedText)?.[0] ?? '\n');
    return edit(label, [{ op: 'text', file: list.file, text, was }]);
  }

  async function replace() {
    if ((await save(isImport ? t.replace : t.editList, text)) && isImport) offerUndo(t.replaced);
  }

  function append() {
    onClose();
    void edit(t.append, [{ op: 'add_list', deck: list.decks[0]?.id ?? 'main', text }]);
  }

  async function open() {
    const read = await readList((await chooseFiles())[0]);
    if (read !== undefined) type(read);
  }

  const footer = (
    <>
      <Button variant="quiet" icon={FolderOpen} onPress={open}>
        {t.openFile}
      </Button>
      <Spacer />
      <Button variant={isImport ? 'normal' : 'primary'} disabledReason={emptyReason} onPress={replace}>
        {isImport ? t.replace : t.save}
      </Button>
      {isImport && (
        <Button
          variant="primary"
          disabledReason={emptyReason || (![savedText, text].every(isPlain) && t.cannotAppend)}
          onPress={append}
        >
          {t.append}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={isImport ? t.importList : t.editList} width={560} footer={footer} onClose={onClose}>
      <TextField
        label={t.listText}
        hint={t.listHint}
        rows={14}
        autoFocus
        value={text}
        placeholder="4 Lightning Bolt"
        onChange={type}
      />
    </Dialog>
  );
}
