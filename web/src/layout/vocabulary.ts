import type { JsonValue } from '../base/api/types';
import { languageCode } from '../base/i18n';
import { isObject, valueAt } from '../base/store/changes';
import { membersOf, textAt } from '../shell/settings/json';

/** A text in each language that has one. */
export type Texts = Record<string, string>;

export type Keyword = { names: Texts; reminders: Texts };

/** Reads a text by language. A plain string is in the game's own language. */
export function readTexts(json: JsonValue | undefined, language: string): Texts {
  if (typeof json === 'string') return { [language]: json };
  return Object.fromEntries(
    membersOf(json).flatMap(([code, text]) => (typeof text === 'string' ? [[languageCode(code), text]] : [])),
  );
}

/**
 * Sets the text in one language. An empty translation is removed, but the text in the game's own language may be empty.
 */
export function withText(texts: Texts, code: string, text: string, language: string): Texts {
  return Object.fromEntries(
    Object.entries({ ...texts, [code]: text }).filter(([textCode, text]) => text || textCode === language),
  );
}

function writeTexts(texts: Texts, language: string): string | Texts {
  const own = texts[language] ?? '';
  return Object.keys(texts).some((code) => code !== language) ? { [language]: own, ...texts } : own;
}

export function readKeyword(json: JsonValue | undefined, language: string): Keyword {
  const names = valueAt(json, ['name']);
  const reminders = valueAt(json, ['reminder']);
  return {
    names: isObject(names) ? readTexts(names, language) : {},
    reminders: readTexts(reminders ?? (names ? '' : json), language),
  };
}

/** Writes a keyword in the shortest form that holds it. */
export function writeKeyword({ names, reminders }: Keyword, language: string): JsonValue {
  const reminder = writeTexts(reminders, language);
  if (Object.keys(names).length > 0) return reminder ? { name: names, reminder } : { name: names };
  return typeof reminder === 'string' ? reminder : { reminder };
}

export function readToken(json: JsonValue | undefined, language: string): Texts {
  const icon = textAt(json, ['icon']);
  return readTexts(icon ? `{icon:${icon}}` : (valueAt(json, ['text']) ?? json), language);
}

export function writeToken(texts: Texts, language: string): JsonValue {
  const text = writeTexts(texts, language);
  return typeof text === 'string' ? text : { text };
}
