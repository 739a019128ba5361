import { type Language, usePreferences } from './preferences';

type Word = string | ((...values: never[]) => string);
type SameShape<T> = { [K in keyof T]: T[K] extends (...values: infer V) => string ? (...values: V) => string : string };
export type Words<T> = Record<Language, T>;

/** The Spanish must have every word that the English has, and take the same values. */
export function defineWords<T extends Record<string, Word>>(en: T, es: NoInfer<SameShape<T>>): Words<SameShape<T>> {
  return { en: en as unknown as SameShape<T>, es };
}

/** The language that the user has chosen for the page. */
export function useLanguage(): Language {
  return usePreferences((preferences) => preferences.language);
}

/** Picks the words in the user's language. */
export function useWords<T>(words: Words<T>): T {
  return words[useLanguage()];
}

/** Picks the words in the user's language, for code outside components. */
export function wordsNow<T>(words: Words<T>): T {
  return words[usePreferences.getState().language];
}

/** Writes a count with its noun, such as "1 card" or "2,000 cards". */
export function plural(count: number, one: string, many: string): string {
  return `${count.toLocaleString(usePreferences.getState().language)} ${count === 1 ? one : many}`;
}

/** The name of a language of the cards, in the language of the studio. */
export function languageName(code: string, language: Language): string {
  try {
    const name = new Intl.DisplayNames(language, { type: 'language' }).of(code.replace('_', '-')) ?? code;
    return name.charAt(0).toUpperCase() + name.slice(1);
  } catch {
    return code;
  }
}

/** A language's code in the form that games store, such as `pt-br`, however it was typed. */
export const languageCode = (typed: string) => typed.trim().toLowerCase().replaceAll('_', '-');
