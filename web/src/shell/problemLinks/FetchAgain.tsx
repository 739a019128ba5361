// Scryfall's pictures that did not come, and the way to ask for them again.

import { RefreshCw } from 'lucide-react';
import { post } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { ProblemView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { reportFailure } from '../../base/problems/reportFailure';
import { words } from '../../base/problems/words';
import { useActivity } from '../../base/store/store';
import { Button } from '../../base/ui';

/** Tells whether a problem is the one that counts the proxies whose art has not come. */
export const isMissingArt = ({ kind, level, args }: ProblemView) =>
  kind === 'missing_image' && level === 'warning' && args.count !== undefined;

/** Has the server look up whatever the proxies lack. */
export function FetchAgain() {
  const t = useWords(words);
  const isLookingUp = useActivity()?.kind === 'look_up';
  return (
    <Button
      icon={RefreshCw}
      isPending={isLookingUp}
      onPress={() => post(routes.resumeLookUp(), null).catch(reportFailure)}
    >
      {t.fetchAgain}
    </Button>
  );
}
