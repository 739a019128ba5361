// A card that is edited keeps its place, though it may no longer pass the filters or may sort elsewhere.

import { create } from 'zustand';
import { findCard, gameNow, useStudio } from '../base/store/store';
import { noValue, type SortValue, sortValueOf } from './sorting';
import { type Sort, useView } from './view';

/** The cards that stay in sight whether or not they still pass, and the old values that some of them are sorted by. */
export type Holds = { inSight: ReadonlySet<string>; sortedAs: ReadonlyMap<string, SortValue> };

export const noHolds: Holds = { inSight: new Set(), sortedAs: new Map() };
export const useHolds = create<Holds>(() => noHolds);

/** Sorts and filters every card by what it holds now. */
export const releaseHolds = () => useHolds.setState(noHolds);

function isNarrowed(): boolean {
  const { search, kind, value, onlyProblems } = useView.getState();
  return search !== '' || kind !== undefined || value !== undefined || onlyProblems || !!useStudio.getState().filter;
}

/** Keeps cards from being filtered out until the search, the filters or the order are changed. */
export function holdInSight(keys: string[]) {
  const { inSight } = useHolds.getState();
  if (isNarrowed() && keys.some((key) => !inSight.has(key))) {
    useHolds.setState({ inSight: new Set([...inSight, ...keys]) });
  }
}

function holdSorted(keys: string[], sortValueFor: (key: string, sort: Sort) => SortValue) {
  holdInSight(keys);
  const { sort } = useView.getState();
  const { sortedAs } = useHolds.getState();
  const fresh = keys.filter((key) => !sortedAs.has(key));
  if (!sort || fresh.length === 0) return;
  useHolds.setState({
    sortedAs: new Map([...sortedAs, ...fresh.map((key) => [key, sortValueFor(key, sort)] as const)]),
  });
}

/** Keeps cards that are about to be edited where they are, as a spreadsheet does, so that no row moves under the cursor. */
export function holdInPlace(keys: string[]) {
  holdSorted(keys, (key, { by }) => {
    const found = findCard(gameNow(), key);
    return found ? sortValueOf(found.deck, found.card, by) : noValue;
  });
}

/** Keeps new cards in sight, after all the others. */
export const holdAtEnd = (keys: string[]) => holdSorted(keys, () => noValue);

useView.subscribe((now, before) => {
  const choices = ['search', 'deck', 'kind', 'value', 'onlyProblems', 'sort'] as const;
  if (choices.some((choice) => now[choice] !== before[choice])) releaseHolds();
});

useStudio.subscribe((now, before) => {
  if (now.filter !== before.filter || now.edition !== before.edition) releaseHolds();
});
