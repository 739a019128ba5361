import { Compartment, type Extension, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useReducer, useRef, useState } from 'react';
import type { Change, Document, ProblemView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { useStudio } from '../../base/store/store';
import styles from './JsonEditor.module.css';
import { basics, goToLine, savedBy } from './setup';
import { hasConflict, TextSaver } from './TextSaver';
import { difference } from './textEdits';
import { words } from './words';

export type FileProps = {
  /** The document to edit. Its file must not change while the editor is mounted, so give the editor a `key`. */
  document: Document;
  /** The revision at which the document was read. */
  revision: number;
  before?: Change[];
};

type Props = FileProps & {
  /** The extensions that colour, complete and check the text. */
  language: Extension;
  /** The game's problems. Those of this file are listed below the text. */
  problems: ProblemView[];
  /** Shown below while there are no problems. */
  hint: string;
  onView: (view: EditorView) => void;
};

const configured = new Compartment();

/** A file's text, which saves itself and follows changes made elsewhere. */
export function FileEditor({ document, revision, before = [], language, problems, hint, onView }: Props) {
  const t = useWords(words);
  const { file } = document;
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [saver] = useState(() => new TextSaver(file, rerender));
  const isInConflict = useStudio((studio) => hasConflict(file, studio));
  const tellView = useEffectEvent(onView);

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isRemote = transactions.some((transaction) => transaction.annotation(Transaction.remote));
      if (docChanged && !isRemote) saver.typed(state.doc.toString());
    });
    const newView = new EditorView({
      parent: host.current ?? undefined,
      extensions: [savedBy(saver), basics, configured.of([]), listener],
    });
    const flush = () => void saver.flush();
    addEventListener('pagehide', flush);
    setView(newView);
    tellView(newView);
    return () => {
      removeEventListener('pagehide', flush);
      flush();
      newView.destroy();
    };
  }, [saver]);

  useEffect(() => {
    const name = EditorView.contentAttributes.of({ 'aria-label': t.textOf(file), tabindex: '0' });
    view?.dispatch({ effects: configured.reconfigure([name, language]) });
  }, [view, language, file, t]);

  useEffect(() => {
    saver.before = before;
    const text = isInConflict ? undefined : saver.follow(document, revision);
    const shown = view?.state.doc.toString();
    if (text === undefined || shown === undefined || text === shown) return;
    view?.dispatch({ changes: difference(shown, text), annotations: Transaction.remote.of(true) });
  });

  const ofThisFile = problems.filter((problem) => problem.file === file);
  const problemsByKey = new Map(ofThisFile.map((problem) => [problem.at + problem.summary, problem]));
  return (
    <div className={styles.editor}>
      <div ref={host} className={styles.text} />
      {problemsByKey.size > 0 ? (
        <ul className={styles.problems} aria-label={t.problems}>
          {[...problemsByKey].map(([key, problem]) => (
            <li key={key}>
              <button
                type="button"
                onClick={() => {
                  if (view) goToLine(view, problem.line ?? 1);
                }}
              >
                <ProblemNote problem={problem} />
                {problem.line && <small>{t.goToLine(problem.line)}</small>}
              </button>
            </li>
          ))}
        </ul>
      ) : (
        <p className={styles.hint}>{hint}</p>
      )}
    </div>
  );
}
