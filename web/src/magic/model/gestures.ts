// A save reloads the game, and the preview would wait for that. So what is being typed or slid is drawn at once, and
// saved when the hand rests or does anything else.

import { create } from 'zustand';
import type { Change } from '../../base/api/types';
import { supersede } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { foreseeJson } from '../../base/store/optimism';
import type { ProxyCard } from './cards';

type Held = { label: string; changes: Change[]; gesture: string };

const pauseMilliseconds = 500;
const nothing: Change[] = [];
const useHeld = create<{ held: Held | null }>(() => ({ held: null }));
let pause: ReturnType<typeof setTimeout> | undefined;

export const useHeldChanges = () => useHeld(({ held }) => held?.changes ?? nothing);

const isWords = (change: Change | undefined): change is Change & { op: 'set' | 'remove' } =>
  (change?.op === 'set' || change?.op === 'remove') && change.path[2] === 'texts';

/** All but a card's words, so that a key in those redraws only their field and the preview. */
export const useHeldSettings = () =>
  useHeld(({ held }) => (!held || isWords(held.changes[0]) ? nothing : held.changes));

/** With the words that are being typed for it. */
export function useTypedCard(card: ProxyCard): ProxyCard {
  const { file, design } = card.proxy;
  const typed = useHeld(({ held }) => {
    const change = held?.changes[0];
    return isWords(change) && change.file === file ? change : undefined;
  });
  return typed ? { ...card, proxy: { ...card.proxy, design: foreseeJson(file, design, [typed]) } } : card;
}

function release() {
  const { held } = useHeld.getState();
  if (!held) return;
  void edit(held.label, held.changes, held.gesture);
  useHeld.setState({ held: null });
}

/** As `edit`, but one that is part of a gesture is held back for a moment. */
export function editLive(label: string, changes: Change[], gesture?: string) {
  if (changes.length === 0) return;
  const { held } = useHeld.getState();
  const joined = held && held.gesture === gesture && supersede(held.changes, changes);
  if (!joined) release();
  if (!gesture) return void edit(label, changes);
  useHeld.setState({ held: { label, gesture, changes: joined || changes } });
  clearTimeout(pause);
  pause = setTimeout(release, pauseMilliseconds);
}

for (const kind of ['pointerdown', 'pointerup', 'focusout', 'drop', 'pagehide']) addEventListener(kind, release, true);
addEventListener(
  'keydown',
  ({ ctrlKey, metaKey, altKey, key }) => {
    if (ctrlKey || metaKey || altKey || /^Page/.test(key)) release();
  },
  true,
);
