import { useEffect, useState } from 'react';
import { problemOf } from '../../base/api/client';
import type { ProblemView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { editOrThrow } from '../../base/store/edits';
import { Button, chooseFiles, toast } from '../../base/ui';
import type { Target } from '../../shell/navigation/routes';
import { readSaved } from '../library/actions';
import { useSource } from '../model/source';
import { useViews } from '../model/view';
import { DraftEditor } from './DraftEditor';
import { setDraft, useDrafts } from './drafts';
import styles from './Json.module.css';
import { words } from './words';

/** Why a text was refused. `source` is the name of the imported file that it came from, if any. */
type Refused = { problem: ProblemView; source: string | undefined };

/** An address leads to its line once, and not at each return to this sub-tab. */
const visited = new WeakSet<Target>();

export function JsonTab() {
  const t = useWords(words);
  const { id, document, largest, target } = useSource();
  const draft = useDrafts((drafts) => drafts[id]);
  const selection = useViews((views) => views[id]?.selection);
  const [refused, setRefused] = useState<Refused>();
  const [place, setPlace] = useState<{ line: number }>();
  const saved = (document.text ?? '').replaceAll('\r\n', '\n');
  const isOutdated = draft !== undefined && draft.was !== document.hash;

  useEffect(() => {
    if (!target || visited.has(target) || !Number(target.line)) return;
    visited.add(target);
    setPlace({ line: Number(target.line) });
  }, [target]);

  // An applied draft stays until the file has been read again, so that the old text does not show in between.
  useEffect(() => {
    if (draft?.isApplied && isOutdated) setDraft(id, undefined);
  }, [id, draft, isOutdated]);

  /** Replaces the layout with a text. A refusal is shown beside the text, and the draft keeps what was typed. */
  async function replace(text: string, source?: string) {
    const label = source ? t.importOf(source) : t.apply;
    try {
      const edited = await editOrThrow(label, [{ op: 'layout', id, text, source }]);
      if (!edited) return;
      const { hashes } = edited;
      const hasChanged = (hashes[document.file] ?? document.hash) !== document.hash;
      const now = useDrafts.getState()[id];
      if (source || !hasChanged) setDraft(id, undefined);
      else if (now?.text === text) setDraft(id, { text, was: document.hash, isApplied: true });
      setRefused(undefined);
      toast(source ? t.imported(source) : t.applied, { id: 'history' });
    } catch (error) {
      setRefused({ problem: problemOf(error), source });
    }
  }

  async function importFile() {
    const [file] = await chooseFiles({ accept: '.json,application/json' });
    if (!file) return;
    const refuse = (kind: string, why: string) =>
      setRefused({ problem: { ...problemOf(why), kind }, source: file.name });
    const text = await file.slice(0, largest).text();
    if (text.includes('\0')) refuse('usage', t.notText(file.name));
    else if (file.size > largest) refuse('layout_too_large', t.tooLarge(file.name, largest >> 10));
    else await replace(text, file.name);
  }

  async function exportFile() {
    const text = (await readSaved(document.file))?.text;
    if (typeof text !== 'string') return;
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    Object.assign(window.document.createElement('a'), { href, download: `${id}.layout.json` }).click();
    URL.revokeObjectURL(href);
  }

  function type(text: string | undefined) {
    const was = draft && !draft.isApplied ? draft.was : document.hash;
    setDraft(id, text === undefined || text === saved ? undefined : { text, was });
    setRefused(undefined);
  }

  const apply = () => {
    if (draft) replace(draft.text);
  };
  const line = refused?.problem.line;
  return (
    <div className={styles.tab}>
      <div className={styles.buttons}>
        <Button
          variant="primary"
          keys="Mod+Enter"
          tooltip={t.apply}
          disabledReason={!draft && t.nothingToApply}
          onPress={apply}
        >
          {t.apply}
        </Button>
        <Button onPress={exportFile}>{t.export}</Button>
        <Button onPress={importFile}>{t.import}</Button>
      </div>
      <DraftEditor
        label={t.text}
        text={draft?.text ?? saved}
        reveal={selection}
        place={place}
        onChange={type}
        onApply={apply}
      />
      {refused && (
        <div className={styles.refusal} role="alert">
          <b>{t.refused}</b>
          <ProblemNote problem={refused.problem}>
            {line && refused.source && <small>{t.lineOf(line, refused.source)}</small>}
            {line && !refused.source && <Button onPress={() => setPlace({ line })}>{t.goToLine(line)}</Button>}
          </ProblemNote>
        </div>
      )}
      {draft && !draft.isApplied && (
        <div className={styles.pending} data-outdated={isOutdated || undefined}>
          <span>{isOutdated ? t.outdated : t.notApplied}</span>
          <Button variant="quiet" onPress={() => type(undefined)}>
            {t.discard}
          </Button>
        </div>
      )}
    </div>
  );
}
