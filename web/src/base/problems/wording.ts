import type { ProblemView } from '../api/types';
import type { Language } from '../i18n/preferences';
import { kinds } from './kinds';
import { spanishSentences } from './spanish';
import { words } from './words';

type Wording = { title: string; summary: string; advice: string | null };

const fill = (pattern: string, args: ProblemView['args']) =>
  pattern.replace(/\{(\w+)\}/g, (whole, name) => args[name] ?? whole);

function asSentence(text: string, language: Language): string {
  const quoted = text.replace(/`([^`]*)`/g, language === 'es' ? '«$1»' : '“$1”');
  return quoted.charAt(0).toUpperCase() + quoted.slice(1);
}

function summaryOf({ kind, summary, args }: ProblemView, title: string, language: Language): string {
  if (kind === 'unreachable') return title;
  if (language === 'en') return summary;
  const known = Object.entries(spanishSentences).find(([english]) => fill(english, args) === summary);
  return known ? fill(known[1], args) : `${title}: ${summary}`;
}

// The server's advice is the more exact, but some of it is meant for a terminal, a text editor or a file manager.
const isForTerminal = (advice: string) => /overhand |(^|\s)--?[a-z]|run this|\.json|": |in the art folder/.test(advice);

// The form's own list of icons serves better than fifty names.
const isLongList = (kind: string) => kind === 'unknown_icon';

function adviceOf({ kind, advice, args }: ProblemView, language: Language): string | undefined {
  if (args.suggestion) return words[language].didYouMean(args.suggestion);
  if (args.choices && !isLongList(kind)) return words[language].chooseFrom(args.choices);
  if (kind === 'missing_image' && args.count) return words[language].checkConnection;
  if (kind === 'missing_font' && args.download) return words[language].getFont(args.download);
  if (language === 'en' && advice && !isForTerminal(advice) && !isLongList(kind))
    return /[.?]$/.test(advice) ? advice : `${advice}.`;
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
