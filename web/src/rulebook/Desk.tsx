import { setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { useEffect, useMemo, useState } from 'react';
import type { Document } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { useEdition } from '../base/store/store';
import { Button, FileDrop, Split } from '../base/ui';
import { diagnosticOf } from '../shell/codeEditor/diagnostics';
import { FileEditor } from '../shell/codeEditor/FileEditor';
import { goToLine } from '../shell/codeEditor/setup';
import { useRoute } from '../shell/navigation/routes';
import { addPictures, InsertBar } from './InsertBar';
import { markdown } from './markdown';
import { Pages } from './Pages';
import { PrintBar, usePrinting } from './PrintBar';
import styles from './Rulebook.module.css';
import { useBook } from './useBook';
import { words } from './words';

type Props = { document: Document; revision: number; missingTranslation: string | null };

/** The text of one file of rules, beside its pages. */
export function Desk({ document, revision, missingTranslation }: Props) {
  const t = useWords(words);
  const language = useLanguage();
  const { target } = useRoute();
  const [view, setView] = useState<EditorView>();
  const [text, setText] = useState<string>();
  const [cursorLine, setCursorLine] = useState<number>();
  const { book, problems, typesetAgain } = useBook({ edition: useEdition(), print: usePrinting(), text });

  const extensions = useMemo(() => {
    const listener = EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (docChanged) setText(state.doc.toString());
      if (selectionSet) setCursorLine(state.doc.lineAt(state.selection.main.head).number);
    });
    return [markdown, listener];
  }, []);

  // A problem that names no file, such as one of the paper, is listed here too.
  const listed = useMemo(
    () =>
      problems.map((problem) =>
        problem.file === document.file ? problem : { ...problem, file: document.file, line: null },
      ),
    [problems, document.file],
  );

  useEffect(() => {
    if (!view) return;
    const placed = listed.filter(({ line }) => line !== null);
    view.dispatch(
      setDiagnostics(
        view.state,
        placed.map((problem) => diagnosticOf(problem, view.state, language)),
      ),
    );
  }, [view, listed, language]);

  useEffect(() => {
    if (view && target.line) goToLine(view, Number(target.line));
  }, [view, target]);

  function translate(file: string) {
    void edit(t.translate(file), [{ op: 'text', file, text: text ?? document.text ?? '', was: '' }]);
  }

  const writing = (
    <FileDrop className={styles.pane} label={t.dropPictures} onFiles={(files) => view && void addPictures(view, files)}>
      {view && <InsertBar view={view} />}
      {missingTranslation && (
        <p className={styles.untranslated}>
          {t.untranslated}
          <Button onPress={() => translate(missingTranslation)}>{t.translate(missingTranslation)}</Button>
        </p>
      )}
      <FileEditor
        document={document}
        revision={revision}
        language={extensions}
        problems={listed}
        hint={t.hint}
        onView={setView}
      />
    </FileDrop>
  );
  const reading = (
    <div className={styles.pane}>
      <PrintBar pageCount={book?.pages.length} />
      {book && (
        <Pages
          book={book}
          cursorLine={cursorLine}
          onMissing={typesetAgain}
          onGoTo={(line) => view && goToLine(view, line)}
        />
      )}
    </div>
  );
  return (
    <Split
      id="rulebook"
      panes={[
        { id: 'text', content: writing, size: '45%', min: 280 },
        { id: 'pages', content: reading, min: 280 },
      ]}
    />
  );
}
