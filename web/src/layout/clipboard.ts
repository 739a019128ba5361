import { wordsNow } from '../base/i18n';
import { toast } from '../base/ui';
import { words } from './words';

/** Copies a text to the clipboard. If the browser refuses, the text is shown so that it can be typed. */
export function copyCode(code: string) {
  const t = wordsNow(words);
  navigator.clipboard.writeText(code).then(
    () => toast(t.copied(code), { id: 'copied' }),
    () => toast(code, { id: 'copied', detail: t.couldNotCopy }),
  );
}
