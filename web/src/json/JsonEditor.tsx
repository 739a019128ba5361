import { Compartment, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { getLocation } from 'jsonc-parser';
import { useEffect, useEffectEvent, useReducer, useRef, useState } from 'react';
import { useStudio } from '../api/store';
import type { Change, Document, Step } from '../api/types';
import { useWords } from '../i18n';
import { ProblemNote } from '../problems/ProblemNote';
import styles from './JsonEditor.module.css';
import { schemaHelp } from './schemaHelp';
import { setup } from './setup';
import { hasConflict, TextSaver } from './TextSaver';
import { difference, offsetOf } from './textEdits';
import { schemaKindOf, useSchema } from './useSchema';
import { words } from './words';

type Props = {
  /** Its file must stay the same; give the editor a `key`. */
  document: Document;
  /** The revision at which the document was read. */
  revision: number;
  before?: Change[];
  /** A line to go to, from 1. */
  line?: number;
  /** A place to scroll to, unless the user is typing here. */
  reveal?: Step[];
  onCursor?: (steps: Step[]) => void;
};

const configured = new Compartment();

function show(view: EditorView, position: number) {
  view.dispatch({ selection: { anchor: position }, effects: EditorView.scrollIntoView(position, { y: 'center' }) });
}

function goToLine(view: EditorView, line: number) {
  const { doc } = view.state;
  show(view, doc.line(Math.max(1, Math.min(line, doc.lines))).from);
  view.focus();
}

/** A file's text, which saves itself and follows changes made elsewhere. */
export function JsonEditor({ document, revision, before = [], line, reveal, onCursor }: Props) {
  const t = useWords(words);
  const { file } = document;
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [saver] = useState(() => new TextSaver(file, rerender));
  const schema = useSchema(schemaKindOf(file));
  const isInConflict = useStudio((studio) => hasConflict(file, studio));
  const problems = useStudio(({ opening, checked }) =>
    opening?.state === 'broken' ? opening.problems : checked.problems,
  );
  const tellCursor = useEffectEvent((steps: Step[]) => onCursor?.(steps));

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, selectionSet, transactions, state, view }) => {
      if (transactions.some((each) => each.annotation(Transaction.remote))) return;
      if (docChanged) saver.typed(state.doc.toString());
      if (selectionSet && view.hasFocus) tellCursor(getLocation(state.doc.toString(), state.selection.main.head).path);
    });
    const made = new EditorView({
      parent: host.current ?? undefined,
      extensions: [setup(saver), configured.of([]), listener],
    });
    const flush = () => void saver.flush();
    addEventListener('pagehide', flush);
    setView(made);
    return () => {
      removeEventListener('pagehide', flush);
      flush();
      made.destroy();
    };
  }, [saver]);

  useEffect(() => {
    const name = EditorView.contentAttributes.of({ 'aria-label': t.textOf(file), tabindex: '0' });
    view?.dispatch({ effects: configured.reconfigure([name, schemaHelp(schema)]) });
  }, [view, schema, file, t]);

  useEffect(() => {
    saver.before = before;
    const text = isInConflict ? undefined : saver.follow(document, revision);
    const shown = view?.state.doc.toString();
    if (text === undefined || shown === undefined || text === shown) return;
    view?.dispatch({ changes: difference(shown, text), annotations: Transaction.remote.of(true) });
  });

  const place = JSON.stringify(reveal ?? []);
  useEffect(() => {
    const offset = view && !view.hasFocus ? offsetOf(view.state.doc.toString(), JSON.parse(place)) : undefined;
    if (view && offset !== undefined) show(view, offset);
  }, [view, place]);

  useEffect(() => {
    if (view && line) goToLine(view, line);
  }, [view, line]);

  const own = [...new Map(problems.filter((each) => each.file === file).map((each) => [each.at + each.summary, each]))];
  return (
    <div className={styles.editor}>
      <div ref={host} className={styles.text} />
      {own.length > 0 ? (
        <ul className={styles.problems} aria-label={t.problems}>
          {own.map(([key, problem]) => (
            <li key={key}>
              <button type="button" onClick={() => view && goToLine(view, problem.line ?? 1)}>
                <ProblemNote problem={problem} />
                {problem.line && <small>{t.goToLine(problem.line)}</small>}
              </button>
            </li>
          ))}
        </ul>
      ) : (
        <p className={styles.hint}>{t.keys}</p>
      )}
    </div>
  );
}
