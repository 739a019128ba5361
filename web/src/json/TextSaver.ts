import { edit } from '../api/edits';
import { useStudio } from '../api/store';
import type { Change, Document } from '../api/types';
import { wordsNow } from '../i18n';
import { bursts } from '../ui/bursts';
import { words } from './words';

const DELAY_MILLISECONDS = 200;

export function hasConflict(file: string, { conflicts } = useStudio.getState()): boolean {
  return conflicts.some(({ edit }) => edit.changes.some((change) => change.op === 'text' && change.file === file));
}

/** Saves a file as it is typed. One save is under way at a time, since each needs the hash that the last one gave. */
export class TextSaver {
  /** Changes that must come before each save, such as copying a built-in template. */
  before: Change[] = [];
  private hash: string | undefined;
  private lineEnd = '\n';
  private savedAt = 0;
  private unsaved: { text: string; gesture: string } | undefined;
  private saving: Promise<void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly gesture = bursts();

  constructor(
    private readonly file: string,
    private readonly onSettled: () => void,
  ) {}

  /** The text to show, given the file as it was read at `revision`; none while that may lack what was typed. */
  follow({ text, hash }: Document, revision: number): string | undefined {
    if (this.unsaved || this.saving || revision < this.savedAt || hasConflict(this.file)) return undefined;
    this.savedAt = 0;
    this.hash = hash ?? undefined;
    this.lineEnd = text?.includes('\r\n') ? '\r\n' : '\n';
    return (text ?? '').replaceAll('\r\n', '\n');
  }

  typed(text: string) {
    this.unsaved = { text, gesture: this.gesture() };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), DELAY_MILLISECONDS);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.saving ??= this.saveAll().finally(() => {
      this.saving = undefined;
      this.onSettled();
    });
    return this.saving;
  }

  private async saveAll() {
    const { file } = this;
    for (let sent = this.unsaved; sent; sent = this.unsaved) {
      const change: Change = { op: 'text', file, text: sent.text.replaceAll('\n', this.lineEnd), was: this.hash };
      const edited = await edit(wordsNow(words).editFile(file), [...this.before, change], sent.gesture);
      // A conflict keeps the text until the user has chosen. After any other refusal it waits here.
      if (!edited && !hasConflict(file)) return;
      if (this.unsaved === sent) this.unsaved = undefined;
      this.hash = edited?.hashes[file] ?? this.hash;
      this.savedAt = edited?.revision ?? this.savedAt;
    }
  }
}
