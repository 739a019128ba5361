import { languageName } from '../../base/i18n';
import type { Language } from '../../base/i18n/preferences';

/** The languages that a design can be in, by Scryfall's codes. */
export const designLanguages = 'en es fr de it pt ro pl nl ru uk ja ko zhs zht'.split(' ');

/** The fonts that are too large to come with Overhand. */
export const cjkFonts: Record<string, string> = {
  ja: 'Noto Sans JP',
  ko: 'Noto Sans KR',
  zhs: 'Noto Sans SC',
  zht: 'Noto Sans TC',
};

/** Converts Scryfall's code for a language to the tag that browsers use. */
export function languageTag(code: string): string {
  return { zhs: 'zh-Hans', zht: 'zh-Hant' }[code] ?? code;
}

export const designLanguageName = (code: string, language: Language) => languageName(languageTag(code), language);
