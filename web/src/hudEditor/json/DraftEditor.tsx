import { history, historyKeymap } from '@codemirror/commands';
import { Compartment, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Step } from '../../base/api/types';
import { schemaHelp } from '../../shell/codeEditor/schemaHelp';
import { basics, goTo, goToLine } from '../../shell/codeEditor/setup';
import { syntax } from '../../shell/codeEditor/syntax';
import { difference, offsetOf } from '../../shell/codeEditor/textEdits';
import { useSchema } from '../../shell/codeEditor/useSchema';
import styles from './Json.module.css';

type Props = {
  label: string;
  text: string;
  /** What to scroll to at first. */
  reveal: Step[] | undefined;
  /** A line to go to. A new object goes there again, even if the line is the same. */
  place: { line: number } | undefined;
  onChange: (text: string) => void;
  onApply: () => void;
};

const configured = new Compartment();

/** A layout's text, checked against the schema. It saves nothing, and so has an undo of its own. */
export function DraftEditor({ label, text, reveal, place, onChange, onApply }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const schema = useSchema('layout');
  const tell = useEffectEvent(onChange);
  const apply = useEffectEvent(() => {
    onApply();
    return true;
  });

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((transaction) => transaction.annotation(Transaction.remote)))
        tell(state.doc.toString());
    });
    const keys = keymap.of([{ key: 'Mod-Enter', run: () => apply() }, ...historyKeymap]);
    const newView = new EditorView({
      parent: host.current ?? undefined,
      extensions: [keys, basics, history(), syntax, configured.of([]), listener],
    });
    setView(newView);
    return () => newView.destroy();
  }, []);

  useEffect(() => {
    const name = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    view?.dispatch({ effects: configured.reconfigure([name, schemaHelp(schema)]) });
  }, [view, schema, label]);

  useEffect(() => {
    const shown = view?.state.doc.toString() ?? text;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    if (shown !== text) view?.dispatch({ changes: difference(shown, text), annotations });
  }, [view, text]);

  const start = useEffectEvent((newView: EditorView) =>
    goTo(newView, offsetOf(newView.state.doc.toString(), reveal ?? []) ?? 0),
  );
  useEffect(() => {
    if (view) start(view);
  }, [view]);

  useEffect(() => {
    if (view && place) goToLine(view, place.line);
  }, [view, place]);

  return <div ref={host} className={styles.text} />;
}
