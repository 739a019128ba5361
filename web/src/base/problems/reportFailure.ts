import { problemOf } from '../api/client';
import { usePreferences } from '../i18n/preferences';
import { toast } from '../ui/Toasts';
import { wordProblem } from './wording';

/** Tells the user why something could not be done. Made for `.catch(reportFailure)`. */
export function reportFailure(error: unknown): null {
  const { summary, advice } = wordProblem(problemOf(error), usePreferences.getState().language);
  toast(summary, { tone: 'error', detail: advice });
  return null;
}
