import { setDiagnostics } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import { useEffect, useRef, useState } from 'react';
import { routes } from '../../base/api/routes';
import type { HudLibrary } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { useResource } from '../../base/store/useResource';
import { diagnosticOf } from '../../shell/codeEditor/diagnostics';
import { FileEditor } from '../../shell/codeEditor/FileEditor';
import { goToLine } from '../../shell/codeEditor/setup';
import type { Target } from '../../shell/navigation/routes';
import { useSavedProblems } from '../model/problems';
import { scriptLanguage } from './language';
import styles from './Script.module.css';
import { useScriptApi } from './useScriptApi';
import { words } from './words';

type Props = { file: string; library: HudLibrary; target: Target | undefined };

export function ScriptTab({ file, library, target }: Props) {
  const t = useWords(words);
  const uiLanguage = useLanguage();
  const problems = useSavedProblems();
  const { data, problem, revision } = useResource(routes.document(file));
  const [view, setView] = useState<EditorView>();
  const api = useScriptApi();
  const knowledge = useRef({ api, library });
  knowledge.current = { api, library };
  const [language] = useState(() => scriptLanguage(() => knowledge.current));

  useEffect(() => {
    if (!view) return;
    const ofThisFile = problems.filter((found) => found.file === file && found.line);
    view.dispatch(
      setDiagnostics(
        view.state,
        ofThisFile.map((found) => diagnosticOf(found, view.state, uiLanguage)),
      ),
    );
  }, [view, problems, file, uiLanguage]);

  useEffect(() => {
    if (view && target?.line) goToLine(view, Number(target.line) || 1);
  }, [view, target]);

  return (
    <div className={styles.script}>
      {problem && <ProblemNote problem={problem} />}
      {data && (
        <FileEditor
          document={data}
          revision={revision}
          language={language}
          problems={problems}
          hint={t.keys}
          onView={setView}
        />
      )}
    </div>
  );
}
