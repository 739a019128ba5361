import type { ProblemView } from '../api/types';
import type { Language } from '../app/preferences';

export function wordProblem(problem: ProblemView, _language: Language): { summary: string; advice: string | null } {
  return { summary: problem.summary, advice: problem.advice };
}
