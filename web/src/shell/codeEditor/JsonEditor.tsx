import { Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { getLocation } from 'jsonc-parser';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Step } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { useStudio } from '../../base/store/store';
import { FileEditor, type FileProps } from './FileEditor';
import { schemaHelp } from './schemaHelp';
import { goTo, goToLine } from './setup';
import { syntax } from './syntax';
import { offsetOf } from './textEdits';
import { schemaKindOf, useSchema } from './useSchema';
import { words } from './words';

type Props = FileProps & {
  /** A line to go to, from 1. */
  line?: number;
  /** A place to scroll to, unless the user is typing here. */
  reveal?: Step[];
  onCursor?: (steps: Step[]) => void;
};

/** A JSON file's text, with the help of its schema. */
export function JsonEditor({ line, reveal, onCursor, ...file }: Props) {
  const t = useWords(words);
  const [view, setView] = useState<EditorView>();
  const schema = useSchema(schemaKindOf(file.document.file));
  const problems = useStudio(({ opening, checked }) =>
    opening?.state === 'broken' ? opening.problems : checked.problems,
  );
  const tellCursor = useRef(onCursor);
  tellCursor.current = onCursor;

  const language = useMemo(() => {
    const listener = EditorView.updateListener.of(({ selectionSet, transactions, state, view }) => {
      if (
        !selectionSet ||
        !view.hasFocus ||
        transactions.some((transaction) => transaction.annotation(Transaction.remote))
      )
        return;
      tellCursor.current?.(getLocation(state.doc.toString(), state.selection.main.head).path);
    });
    return [syntax, schemaHelp(schema), listener];
  }, [schema]);

  const place = JSON.stringify(reveal ?? []);
  useEffect(() => {
    const offset = view && !view.hasFocus ? offsetOf(view.state.doc.toString(), JSON.parse(place)) : undefined;
    if (view && offset !== undefined) goTo(view, offset);
  }, [view, place]);

  useEffect(() => {
    if (view && line) goToLine(view, line);
  }, [view, line]);

  return <FileEditor {...file} language={language} problems={problems} hint={t.keys} onView={setView} />;
}
