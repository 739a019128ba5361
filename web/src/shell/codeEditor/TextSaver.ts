import type { Change, Document } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { edit } from '../../base/store/edits';
import { changesSince } from '../../base/store/optimism';
import { useStudio } from '../../base/store/store';
import { bursts } from '../../base/ui/bursts';
import { words } from './words';

const DELAY_MILLISECONDS = 200;

/** Tells whether an edit of this file's text has been refused as a conflict. */
export function hasConflict(file: string, { conflicts } = useStudio.getState()): boolean {
  return conflicts.some(({ edit }) => edit.changes.some((change) => change.op === 'text' && change.file === file));
}

type Typed = { text: string; gesture: string };

/** Saves a file as it is typed. Each text joins the queue of edits at once, where it outlives a reload. */
export class TextSaver {
  /** Changes that must come before each save, such as copying a built-in template. */
  before: Change[] = [];
  private hash: string | undefined;
  private lineEnd = '\n';
  private savedAt = 0;
  private lastTyped: Typed | undefined;
  private unsaved: Typed | undefined;
  private saving: Promise<void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly gesture = bursts();

  constructor(
    private readonly file: string,
    private readonly onSettled: () => void,
  ) {}

  /**
   * The text to show, given the file as it was read at `revision`. It is undefined while that reading may lack
   * something that was typed.
   */
  follow(document: Document, revision: number): string | undefined {
    if (this.unsaved || this.saving || revision < this.savedAt || hasConflict(this.file)) return undefined;
    this.savedAt = 0;
    // What was typed before the editor was last closed may still be on its way.
    const waiting = changesSince(useStudio.getState().pending, revision)
      .filter((change) => change.op === 'text')
      .findLast(({ file }) => file === this.file);
    const { text } = waiting ?? document;
    this.hash = waiting ? waiting.was : (document.hash ?? undefined);
    this.lineEnd = text?.includes('\r\n') ? '\r\n' : '\n';
    return (text ?? '').replaceAll('\r\n', '\n');
  }

  typed(text: string) {
    this.lastTyped = { text, gesture: this.gesture() };
    this.unsaved = this.lastTyped;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), DELAY_MILLISECONDS);
  }

  /** Resolves once all that was typed has been answered. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    if (this.unsaved) {
      const saving = this.save(this.unsaved).finally(() => {
        if (this.saving === saving) this.saving = undefined;
        this.onSettled();
      });
      this.saving = saving;
    }
    return this.saving ?? Promise.resolve();
  }

  private async save(sent: Typed) {
    const { file } = this;
    this.unsaved = undefined;
    const change: Change = { op: 'text', file, text: sent.text.replaceAll('\n', this.lineEnd), was: this.hash };
    const { discards } = useStudio.getState();
    const edited = await edit(wordsNow(words).editFile(file), [...this.before, change], sent.gesture);
    // A conflict keeps the text until the user has chosen. After any other refusal it waits here.
    const wasDiscarded = useStudio.getState().discards !== discards;
    if (!edited && !hasConflict(file) && !wasDiscarded && sent === this.lastTyped) this.unsaved = sent;
    this.hash = edited?.hashes[file] ?? this.hash;
    this.savedAt = edited?.revision ?? this.savedAt;
  }
}
