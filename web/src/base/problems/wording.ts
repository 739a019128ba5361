import type { ProblemView } from '../api/types';
import type { Language } from '../i18n/preferences';
import { kinds } from './kinds';

import { words } from './words';

type Wording = { title: string; summary: string; advice: string | null };

function asSentence(text: string, language: Language): string {
  const quoted = text.replace(/`([^`]*)`/g, language === 'es' ? '«$1»' : '“$1”');
  return quoted.charAt(0).toUpperCase() + quoted.slice(1);
}

function summaryOf(problem: ProblemView, title: string, language: Language): string {
  if (problem.kind === 'unreachable') return title;
  return language === 'es' ? problem.spanish.summary : problem.summary;
}

// The server's advice is the more exact, but some of it is meant for a terminal, a text editor or a file manager.
const isForTerminal = (advice: string) => /overhand |(^|\s)--?[a-z]|run this|\.json|": |in the art folder/.test(advice);

// The form's own list of icons serves better than fifty names.
const isLongList = (kind: string) => kind === 'unknown_icon';

/** Whether a problem lies in a file that rules may be written in. */
export const isInRulebook = ({ file, card }: ProblemView) => !card && /\.(md|markdown|txt)$/i.test(file ?? '');

// The usual advice for these kinds is about cards, where the Rulebook screen has a button for each.
const insertedKinds = ['unknown_card', 'missing_icon', 'missing_image'];

function adviceOf(problem: ProblemView, language: Language): string | undefined {
  const { kind, args } = problem;
  if (args.suggestion) return words[language].didYouMean(args.suggestion);
  if (args.choices && !isLongList(kind)) return words[language].chooseFrom(args.choices);
  if (kind === 'missing_image' && args.count) return words[language].checkConnection;
  if (kind === 'missing_font' && args.download) return words[language].getFont(args.download);
  const advice = language === 'es' ? problem.spanish.advice : problem.advice;
  if (advice && !isForTerminal(problem.advice ?? '') && !isLongList(kind)) {
    return /[.?]$/.test(advice) ? advice : `${advice}.`;
  }
  const isMarkdown = isInRulebook(problem) && (kind !== 'unknown_card' || args.id);
  if (isMarkdown && insertedKinds.includes(kind)) return words[language].insertIt;
  return kinds[kind]?.[language][1];
}

export function wordProblem(problem: ProblemView, language: Language): Wording {
  const title = kinds[problem.kind]?.[language][0] ?? words[language].problem;
  const advice = adviceOf(problem, language);
  return {
    title,
    summary: asSentence(summaryOf(problem, title, language), language),
    advice: advice ? asSentence(advice, language) : null,
  };
}
