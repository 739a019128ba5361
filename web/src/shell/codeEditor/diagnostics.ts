import type { Diagnostic } from '@codemirror/lint';
import type { EditorState } from '@codemirror/state';
import type { ProblemView } from '../../base/api/types';
import type { Language } from '../../base/i18n/preferences';
import { wordProblem } from '../../base/problems/wording';
import { lineAt } from './setup';

/** A problem as a mark on its line. */
export function diagnosticOf(problem: ProblemView, state: EditorState, language: Language): Diagnostic {
  const { from, to, text } = lineAt(state, problem.line ?? 1);
  return {
    from: from + text.length - text.trimStart().length,
    to,
    severity: problem.level === 'note' ? 'info' : problem.level,
    message: wordProblem(problem, language).summary,
  };
}
