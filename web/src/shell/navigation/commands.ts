import { useEffect, useRef } from 'react';

export type Command = {
  label: string;
  /** Its shortcuts, such as `Mod+Shift+Z`, `Delete` or `?`. `Mod` is ⌘ on a Mac and Ctrl elsewhere. */
  keys?: string | string[];
  run: () => void;
  /** Why it cannot be used now. */
  disabledReason?: string | false;
  /** Whether its keys work in a text field too. */
  whileTyping?: boolean;
};

const sources = new Set<{ current: Command[] }>();

/** Gives commands their keys, and a place in the palette and the list of shortcuts, while the caller is shown. */
export function useCommands(commands: Command[]) {
  const latest = useRef(commands);
  latest.current = commands;
  useEffect(() => {
    sources.add(latest);
    return () => {
      sources.delete(latest);
    };
  }, []);
}

/** The commands of every component that is shown, those of the most recently mounted first. */
export function currentCommands(): Command[] {
  return [...sources].reverse().flatMap((source) => source.current);
}

export function keysOf(command: Command): string[] {
  return [command.keys ?? []].flat();
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.split(/\+(?!$)/);
  const key = parts.at(-1) ?? '';
  // Which signs need Shift depends on the keyboard.
  const isSign = key.length === 1 && !/[a-z]/i.test(key);
  // With Alt, a Mac's digits and letters type other signs, so the physical key counts too.
  const isSameKey =
    key.toLowerCase() === event.key?.toLowerCase() ||
    (event.altKey && [`Digit${key}`, `Key${key}`].includes(event.code));
  const isSameMod = parts.includes('Mod') === (event.ctrlKey || event.metaKey);
  const isSameAlt = parts.includes('Alt') === event.altKey;
  const isSameShift = parts.includes('Shift') === event.shiftKey || (isSign && !parts.includes('Shift'));
  return isSameKey && isSameMod && isSameAlt && isSameShift;
}

export function isTextField(target: EventTarget | null): boolean {
  const fields = 'textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])';
  return target instanceof Element && target.matches(fields);
}

function runByKeys(event: KeyboardEvent) {
  const { target } = event;
  if (event.defaultPrevented || !(target instanceof Element)) return;
  if (target.closest('[role=dialog], [role=menu], [data-trigger]')) return;
  // In a field with nothing unsaved, the undo and redo keys go to the studio's history.
  const isUndoInSettledField =
    target.matches('[data-settled]') && /^[zy]$/i.test(event.key) && (event.ctrlKey || event.metaKey);
  // In a grid, a plain key starts to edit the cell.
  const startsCell =
    target.closest('[role=gridcell]') !== null && event.key.length === 1 && !event.ctrlKey && !event.metaKey;
  const isTyping = startsCell || (isTextField(target) && !isUndoInSettledField);
  const command = currentCommands().find(
    (candidate) =>
      !candidate.disabledReason &&
      (candidate.whileTyping || !isTyping) &&
      keysOf(candidate).some((keys) => matches(keys, event)),
  );
  if (!command) return;
  event.preventDefault();
  command.run();
}

addEventListener('keydown', runByKeys);
