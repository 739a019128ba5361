// Scryfall's pictures that did not come, and the way to ask for them again.

import { RefreshCw } from 'lucide-react';
import { post } from '../api/client';
import { useActivity } from '../api/store';
import type { ProblemView } from '../api/types';
import { useWords } from '../i18n';
import { Button } from '../ui';
import { reportFailure } from './reportFailure';
import { words } from './words';

/** Tells whether a problem is the one that counts the proxies whose art has not come. */
export const isMissingArt = ({ kind, level, args }: ProblemView) =>
  kind === 'missing_image' && level === 'warning' && args.count !== undefined;

/** Has the server look up whatever the proxies lack. */
export function FetchAgain() {
  const t = useWords(words);
  const isLookingUp = useActivity()?.kind === 'look_up';
  return (
    <Button icon={RefreshCw} isPending={isLookingUp} onPress={() => post('magic/resume').catch(reportFailure)}>
      {t.fetchAgain}
    </Button>
  );
}
