import { useState } from 'react';
import { useActivity, useSelection } from '../base/store/store';
import type { Decklist, ProxyCard } from './model/cards';
import { groupsOf } from './model/grouping';
import { useGrouping } from './workshop';

/**
 * The selected card, or else the list's first. The first card stays in view even when an edit puts another before it.
 */
export function useCardInView(list: Decklist | undefined): ProxyCard | undefined {
  const selection = useSelection();
  const { grouping } = useGrouping();
  const isLookingUp = useActivity()?.kind === 'look_up';
  const [fallbackKey, setFallbackKey] = useState<string>();
  if (!list) return undefined;

  const find = (wanted: string | undefined) => list.cards.find(({ key }) => key === wanted);
  const selected = find(selection.at(-1));
  if (selected) return selected;
  const fallback = find(fallbackKey) ?? groupsOf(list, grouping)[0]?.cards[0];
  if (fallback && fallback.key !== fallbackKey && !isLookingUp) setFallbackKey(fallback.key);
  return fallback;
}
