import { useMemo } from 'react';
import type { Change, JsonValue, Step } from '../../base/api/types';
import { setChange, valueAt } from '../../base/store/changes';
import { foreseeJson } from '../../base/store/optimism';
import { useEdition, useGame } from '../../base/store/store';
import { leavesOf, overlaid } from './json';

const GAME_FILE = 'game.json';

/**
 * Reads and changes `game.json` as one variant sees it. Changes are written under that variant, or to the game itself
 * if there is none.
 */
export class Scope {
  /** The settings with the variant laid over the game. */
  readonly merged: JsonValue;
  private readonly root: Step[];

  constructor(
    readonly settings: JsonValue,
    readonly variant?: string,
  ) {
    this.root = variant === undefined ? [] : ['variants', variant];
    this.merged = overlaid(settings, valueAt(settings, this.root) ?? {});
  }

  /** The value that this scope sets itself, without what it inherits. */
  own(path: Step[]) {
    return valueAt(this.settings, [...this.root, ...path]);
  }

  /** What a reset would bring back from the game itself. */
  inherited(path: Step[]) {
    return this.variant === undefined ? undefined : valueAt(this.settings, path);
  }

  /** The value in force, whether it is this scope's own or inherited. */
  effective(path: Step[]) {
    return valueAt(this.merged, path);
  }

  /** The changes that set a value in this scope. An undefined value resets it. */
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

  /**
   * One bare change. Use it after other changes in the same edit, where `set` would misjudge whether the variant
   * becomes empty.
   */
  change(path: Step[], value: JsonValue | undefined): Change {
    return setChange(GAME_FILE, this.settings, [...this.root, ...path], value);
  }

  /**
   * Sets a value of one deck. A variant replaces the whole list of decks, so its first change to a deck copies the
   * list.
   */
  setInDeck(index: number, path: Step[], value: JsonValue | undefined): Change[] {
    const whole = ['decks', index, ...path];
    if (Array.isArray(this.own(['decks']))) return this.set(whole, value);
    if (value === undefined && this.effective(whole) === undefined) return [];
    const at = { file: GAME_FILE, path: [...this.root, ...whole] };
    const change: Change = value === undefined ? { op: 'remove', ...at } : { op: 'set', ...at, value };
    return [...this.set(['decks'], this.effective(['decks']) ?? [{}]), change];
  }
}

/** The scope of the variant in view. */
export function useScope(): Scope {
  const { settings } = useGame();
  const { variant } = useEdition();
  return useMemo(() => new Scope(settings, variant), [settings, variant]);
}
