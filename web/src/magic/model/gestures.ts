// Holds back edits during a gesture. A save reloads the game, which would delay the preview. So what is being typed or
// slid is drawn at once, and saved when the user pauses or does anything else.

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

/** The held changes, unless they are to a card's words. Typing those then renders only their field and the preview. */
export const useHeldSettings = () =>
  useHeld(({ held }) => (!held || isWords(held.changes[0]) ? nothing : held.changes));

/** The card with the words that are being typed for it. */
export function useTypedCard(card: ProxyCard): ProxyCard {
  const { file, design } = card.proxy;
  const typed = useHeld(({ held }) => {
    const change = held?.changes[0];
    return isWords(change) && change.file === file ? change : undefined;
  });
  return typed ? { ...card, proxy: { ...card.proxy, design: foreseeJson(file, design, [typed]) } } : card;
}

function saveHeld() {
  const { held } = useHeld.getState();
  if (!held) return;
  void edit(held.label, held.changes, held.gesture);
  useHeld.setState({ held: null });
}

/** Works like `edit`, but holds back an edit that is part of a gesture until the gesture pauses. */
export function editLive(label: string, changes: Change[], gesture?: string) {
  if (changes.length === 0) return;
  const { held } = useHeld.getState();
  const joined = held && held.gesture === gesture && supersede(held.changes, changes);
  if (!joined) saveHeld();
  if (!gesture) {
    void edit(label, changes);
    return;
  }
  useHeld.setState({ held: { label, gesture, changes: joined || changes } });
  clearTimeout(pause);
  pause = setTimeout(saveHeld, pauseMilliseconds);
}

for (const kind of ['pointerdown', 'pointerup', 'focusout', 'drop', 'pagehide']) addEventListener(kind, saveHeld, true);
addEventListener(
  'keydown',
  ({ ctrlKey, metaKey, altKey, key }) => {
    if (ctrlKey || metaKey || altKey || /^Page/.test(key)) saveHeld();
  },
  true,
);
