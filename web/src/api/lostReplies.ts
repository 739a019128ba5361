// An edit whose answer was lost is sent again. That is harmless where it overwrites, but would add its cards twice.

import { cellOf } from './changes';
import { editionQuery, get } from './client';
import { useStudio } from './store';
import type { Edit, GameView, Opening } from './types';

export const addsCards = ({ changes }: Edit) => changes.some(({ op }) => op === 'add_cards');

/** The game as it is saved, in the edit's edition. */
export async function savedGame({ edition = {} }: Edit, { mayBeKnown = false } = {}): Promise<GameView | undefined> {
  const known = useStudio.getState();
  if (mayBeKnown && known.edition === edition && known.opening?.state === 'open') {
    if (known.opening.revision >= known.revision) return known.opening;
  }
  const opening = await get<Opening>(`game?${editionQuery(edition)}`);
  return opening.state === 'open' ? opening : undefined;
}

/** The keys of the cards that are like the first that the edit adds to a deck. Ids aside: the server makes them unique. */
export function cardsLikeAdded({ changes }: Edit, game: GameView): string[] {
  return changes.flatMap((change) => {
    if (change.op !== 'add_cards') return [];
    const deck = game.decks.find(({ id }) => id === change.deck);
    if (!deck) return [];
    const given = (key: string) => change.rows[0]?.[key]?.trim();
    const telling = deck.columns.filter(({ key, part }) => part !== 'id' && given(key));
    const alike = deck.cards.filter((card) =>
      telling.every(({ key }) => cellOf(deck, card, key).trim() === given(key)),
    );
    return alike.map(({ key }) => key);
  });
}
