import { useMemo } from 'react';
import type { Change, JsonValue, Step } from '../../base/api/types';
import { setChange, valueAt } from '../../base/store/changes';
import { foreseeJson } from '../../base/store/optimism';
import { useEdition, useGame } from '../../base/store/store';
import { leavesOf, overlaid } from './json';

const GAME_FILE = 'game.json';

/** `game.json` as one variant sees it, or none. What is changed through it goes under that variant. */
export class Scope {
  /** With the variant laid over the game. */
  readonly merged: JsonValue;
  private readonly root: Step[];

  constructor(
    readonly settings: JsonValue,
    readonly variant?: string,
  ) {
    this.root = variant === undefined ? [] : ['variants', variant];
    this.merged = overlaid(settings, valueAt(settings, this.root) ?? {});
  }

  own(path: Step[]) {
    return valueAt(this.settings, [...this.root, ...path]);
  }

  /** What a reset would bring back from the game itself. */
  inherited(path: Step[]) {
    return this.variant === undefined ? undefined : valueAt(this.settings, path);
  }

  effective(path: Step[]) {
    return valueAt(this.merged, path);
  }

  /** Without a value, it resets. */
  set(path: Step[], value: JsonValue | undefined): Change[] {
    if (value === undefined && this.own(path) === undefined) return [];
    return this.keepingVariant([this.change(path, value)]);
  }

  /** Removing a variant's last setting would take the variant with it, so it is emptied instead. */
  keepingVariant(changes: Change[]): Change[] {
    if (this.variant === undefined || changes.length === 0 || changes.some(({ op }) => op !== 'remove')) return changes;
    const left = valueAt(foreseeJson(GAME_FILE, this.settings, changes), this.root) ?? {};
    return leavesOf(left).length > 0 ? changes : [this.change([], {})];
  }

  /** For a change that follows others in one edit, where `set` would misjudge what is left. */
  change(path: Step[], value: JsonValue | undefined): Change {
    return setChange(GAME_FILE, this.settings, [...this.root, ...path], value);
  }

  /** A variant has all the decks or none, so its first change to one copies the list. */
  setInDeck(index: number, path: Step[], value: JsonValue | undefined): Change[] {
    const whole = ['decks', index, ...path];
    if (Array.isArray(this.own(['decks']))) return this.set(whole, value);
    if (value === undefined && this.effective(whole) === undefined) return [];
    const at = { file: GAME_FILE, path: [...this.root, ...whole] };
    const change: Change = value === undefined ? { op: 'remove', ...at } : { op: 'set', ...at, value };
    return [...this.set(['decks'], this.effective(['decks']) ?? [{}]), change];
  }
}

/** That of the variant on view. */
export function useScope(): Scope {
  const { settings } = useGame();
  const { variant } = useEdition();
  return useMemo(() => new Scope(settings, variant), [settings, variant]);
}
