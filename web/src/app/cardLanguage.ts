// The language that the cards are in when the top bar has chosen none.

import type { GameView } from '../base/api/types';
import { languageCode } from '../base/i18n';
import { asText } from '../shell/settings/json';
import { Scope } from '../shell/settings/scope';

/** The distinct languages that the decks are in. A decklist may be set to another language than the game's. */
export function usualLanguages(game: GameView, variant: string | undefined): string[] {
  const scope = new Scope(game.settings, variant);
  const languages = game.decks.map(({ source, index }) => {
    const deckLanguage = source === 'decklist' ? asText(scope.effective(['decks', index, 'language'])) : undefined;
    return deckLanguage ? languageCode(deckLanguage) : game.language;
  });
  return languages.length > 0 ? [...new Set(languages)] : [game.language];
}
