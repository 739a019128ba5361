import { useEffect, useRef } from 'react';

export type Command = {
  label: string;
  /** Such as `Mod+Shift+Z`, `Delete` or `?`. `Mod` is ⌘ on a Mac and Ctrl elsewhere. */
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
    return () => void sources.delete(latest);
  }, []);
}

/** The newest come first. */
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
  return (
    // With Alt, a Mac's digits and letters type other signs.
    (key.toLowerCase() === event.key?.toLowerCase() ||
      (event.altKey && [`Digit${key}`, `Key${key}`].includes(event.code))) &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    (parts.includes('Shift') === event.shiftKey || (isSign && !parts.includes('Shift')))
  );
}

export function isTextField(target: EventTarget | null): boolean {
  const fields = 'textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])';
  return target instanceof Element && target.matches(fields);
}

function runByKeys(event: KeyboardEvent) {
  const { target } = event;
  if (event.defaultPrevented || !(target instanceof Element)) return;
  if (target.closest('[role=dialog], [role=menu], [data-trigger]')) return;
  // A field with nothing unsaved has no use for an undo of its own.
  const isUndoInSettledField =
    target.matches('[data-settled]') && /^[zy]$/i.test(event.key) && (event.ctrlKey || event.metaKey);
  // In a grid, a plain key starts to edit the cell.
  const startsCell =
    target.closest('[role=gridcell]') !== null && event.key.length === 1 && !event.ctrlKey && !event.metaKey;
  const isTyping = startsCell || (isTextField(target) && !isUndoInSettledField);
  const command = currentCommands().find(
    (each) =>
      !each.disabledReason && (each.whileTyping || !isTyping) && keysOf(each).some((keys) => matches(keys, event)),
  );
  if (!command) return;
  event.preventDefault();
  command.run();
}

addEventListener('keydown', runByKeys);
