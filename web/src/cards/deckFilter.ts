// A deck may take only some rows of its sheet, by a `where` in the game or in the variant on view.

import type { ColumnView, DeckView } from '../base/api/types';
import { gameNow, useStudio } from '../base/store/store';
import { asText } from '../shell/settings/json';
import { Scope } from '../shell/settings/scope';

/** The condition that a row must meet to be in the deck, if it has one. */
export function conditionOf(deck: DeckView): string | undefined {
  const scope = new Scope(gameNow().settings, useStudio.getState().edition.variant);
  return asText(scope.effective(['decks', deck.index, 'where']));
}

/** The columns whose cells decide whether a row is in the deck. */
export function decidingColumns(deck: DeckView): ColumnView[] {
  const outsideQuotes = (conditionOf(deck) ?? '').replace(/'[^']*'|"[^"]*"/g, ' ');
  const names = new Set(outsideQuotes.match(/[\p{L}\p{N}_]+/gu));
  return deck.columns.filter(({ key }) => names.has(key));
}
