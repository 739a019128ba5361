// A save reloads the game, and the preview would wait for that. So what is being typed or slid is drawn at once, and
// saved when the hand rests or does anything else.

import { create } from 'zustand';
import { supersede } from '../../api/changes';
import { edit } from '../../api/edits';
import type { Change } from '../../api/types';

type Held = { label: string; changes: Change[]; gesture: string };

const pauseMilliseconds = 500;
const nothing: Change[] = [];
const useHeld = create<{ held: Held | null }>(() => ({ held: null }));
let pause: ReturnType<typeof setTimeout> | undefined;

export const useHeldChanges = () => useHeld(({ held }) => held?.changes ?? nothing);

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
  ({ ctrlKey, metaKey, altKey, key }) => (ctrlKey || metaKey || altKey || /^Page/.test(key)) && release(),
  true,
);
