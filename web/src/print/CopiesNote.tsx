// Tells that only a print uses the numbers of copies that were set for it.

import { useWords } from '../base/i18n';
import { useGame } from '../base/store/store';
import { Hint } from '../base/ui';
import { exportedCards, hasOwnCopies, usePrintSelection } from './selection';
import { words } from './words';

/**
 * A note for the jobs that take each card as often as the game lists it. It shows only while the print has other
 * numbers.
 */
export function CopiesNote() {
  const t = useWords(words);
  const { decks } = useGame();
  const selection = usePrintSelection();
  if (!hasOwnCopies(decks, selection)) return null;
  const total = exportedCards(decks, selection).reduce((sum, card) => sum + card.copies, 0);
  return <Hint>{t.copiesAreListed(total)}</Hint>;
}
