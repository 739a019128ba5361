import { setDiagnostics } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import { Link2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { encodePath } from '../../api/client';
import { edit } from '../../api/edits';
import { useProblems } from '../../api/store';
import type { Document, HudLibrary, ScriptEntry } from '../../api/types';
import { useResource } from '../../api/useResource';
import type { Target } from '../../app/navigation';
import { useLanguage, useWords } from '../../i18n';
import { FileEditor } from '../../json/FileEditor';
import { goToLine } from '../../json/setup';
import { useScope } from '../../layout/scope';
import { ProblemNote } from '../../problems/ProblemNote';
import { Button } from '../../ui';
import { attach } from '../library/attachments';
import { diagnosticOf, scriptLanguage } from './language';
import styles from './Script.module.css';
import { useScriptApi } from './useScriptApi';
import { words } from './words';

type Props = { entry: ScriptEntry; library: HudLibrary; target: Target | undefined };

export function ScriptTab({ entry: { file, is_attached: isAttached }, library, target }: Props) {
  const t = useWords(words);
  const uiLanguage = useLanguage();
  const scope = useScope();
  const problems = useProblems();
  const { data, problem, revision } = useResource<Document>(`document/${encodePath(file)}`);
  const [view, setView] = useState<EditorView>();
  const api = useScriptApi();
  const knowledge = useRef({ api, library });
  knowledge.current = { api, library };
  const [language] = useState(() => scriptLanguage(() => knowledge.current));

  useEffect(() => {
    if (!view) return;
    const own = problems.filter((each) => each.file === file && each.line);
    view.dispatch(
      setDiagnostics(
        view.state,
        own.map((each) => diagnosticOf(each, view.state, uiLanguage)),
      ),
    );
  }, [view, problems, file, uiLanguage]);

  useEffect(() => {
    if (view && target?.line) goToLine(view, Number(target.line) || 1);
  }, [view, target]);

  return (
    <>
      {!isAttached && (
        <div className={styles.notice}>
          {t.unattached}
          <Button icon={Link2} onPress={() => edit(t.attachOf(file), attach(scope, 'scripts', file))}>
            {t.attach}
          </Button>
        </div>
      )}
      <div className={styles.script}>
        {problem && <ProblemNote problem={problem} />}
        {data && <FileEditor document={data} revision={revision} language={language} hint={t.keys} onView={setView} />}
      </div>
    </>
  );
}
