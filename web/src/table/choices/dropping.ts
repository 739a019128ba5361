// What a dropped card means in a game with rules.

import type { PileView } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { contains, type Point, pileBox } from '../felt/geometry';
import { putBack, startLanding, useCarry } from '../gestures/carry';
import { notify } from '../state/notices';
import { tableNow } from '../state/store';
import { openMenu } from '../state/view';
import { choicesWith, choose } from './offer';
import { words } from './words';

/**
 * Makes the choice that takes a card to where it fell, or asks which if there are several. A choice with no zone of its
 * own is made by a drop anywhere else. `place` is on the felt, as the table counts it.
 */
export function chooseByDrop(handle: string | undefined, onto: PileView | undefined, place: Point) {
  const t = wordsNow(words);
  const table = tableNow();
  const isUnderCard = (id: string | null) => {
    const zone = table.piles.get(id ?? '');
    return (
      zone !== undefined && (zone.id === onto?.id || (zone.shape === 'area' && contains(pileBox(zone, false), place)))
    );
  };
  const choices = choicesWith(table, handle);
  const aimed = choices.filter(({ to }) => isUnderCard(to));
  const [first, ...others] = aimed.length > 0 ? aimed : choices.filter(({ to }) => to === null);
  if (first && others.length === 0 && choose(first)) {
    startLanding();
    return;
  }
  if (!first) notify(choices.length > 0 ? t.dropHint : t.notNow, true);
  else if (others.length > 0) openMenu({ kind: 'choices', card: handle, to: first.to }, useCarry.getState().pointer);
  putBack();
}
