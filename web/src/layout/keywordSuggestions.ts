import type { DeckView } from '../base/api/types';
import { languageCode } from '../base/i18n';
import { twinsOf } from '../shell/sheet/twins';
import type { Texts } from './vocabulary';

const MOST_SUGGESTED = 12;
const LONE_WORD = /^(\p{Lu}[\p{L}-]+)(?: (?:\d+|X))?$/u;

/** The words of sentences such as “Swift.” and “Flying, Armor 2.” */
function loneWords(text = ''): string[] {
  return text.split(/[.\n]/).flatMap((sentence) => {
    const items = sentence.split(/[,;]/).map((item) => LONE_WORD.exec(item.trim())?.[1] ?? '');
    return items.every(Boolean) ? items : [];
  });
}

export type Suggestion = { word: string; uses: number; names: Texts };

/** What several cards use as a keyword, the commonest first, with the words that stand there in their translations. */
export function suggestKeywords(decks: DeckView[]): Suggestion[] {
  const found = new Map<string, Suggestion>();
  for (const { columns, cards } of decks) {
    const at = columns.findIndex(({ part }) => part === 'rules');
    const twins = twinsOf(columns, at);
    for (const { cells } of cards) {
      const own = loneWords(cells[at]);
      for (const [position, word] of own.entries()) {
        const suggestion = found.get(word) ?? { word, uses: 0, names: {} };
        found.set(word, suggestion);
        suggestion.uses += 1;
        for (const twin of twins) {
          const translated = loneWords(cells[twin.at]);
          const name = translated.length === own.length && translated[position];
          if (name) suggestion.names[languageCode(twin.language)] ??= name;
        }
      }
    }
  }
  const common = [...found.values()].filter(({ uses }) => uses > 1);
  return common.sort((a, b) => b.uses - a.uses).slice(0, MOST_SUGGESTED);
}
