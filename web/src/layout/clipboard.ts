import { wordsNow } from '../base/i18n';
import { toast } from '../base/ui';
import { words } from './words';

/** Where the browser refuses, the text is shown to be typed instead. */
export function copyCode(code: string) {
  const t = wordsNow(words);
  navigator.clipboard.writeText(code).then(
    () => toast(t.copied(code), { id: 'copied' }),
    () => toast(code, { id: 'copied', detail: t.couldNotCopy }),
  );
}
