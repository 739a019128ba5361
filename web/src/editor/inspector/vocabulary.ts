import type { Step } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { keyWords } from './keyWords';
import { entryFor } from './usual';
import { valueWords } from './valueWords';

/** The label of a key or word that has no translation. It is shown as written, so that a new key still gets a field. */
function spelt(word: Step | undefined): string {
  const text = String(word).replaceAll('_', ' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function labelOf(keys: readonly Step[]): string {
  return entryFor<string>(wordsNow(keyWords), keys) ?? spelt(keys.at(-1));
}

export function wordOf(word: string): string {
  return entryFor<string>(wordsNow(valueWords), [word]) ?? spelt(word);
}
