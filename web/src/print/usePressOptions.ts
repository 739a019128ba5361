import { edit } from '../api/edits';
import { useGame } from '../api/store';
import type { Change, JsonValue } from '../api/types';
import { useWords } from '../i18n';
import { asLength, asText } from '../layout/json';
import { Scope, useScope } from '../layout/scope';
import { pixelsPer, type Unit } from '../ui';
import { words } from './words';

export const USUAL_PAPER = 'a4';
export const PAGE_PER_FACE = 'card';
export const LONGEST = 50 * pixelsPer.mm;

export type PressOptions = ReturnType<typeof usePressOptions>;

/** `print` in `game.json`. An option is the whole game's, unless the variant on view already has its own. */
export function usePressOptions() {
  const t = useWords(words);
  const { settings } = useGame();
  const scope = useScope();

  const get = (key: string) => scope.effective(['print', key]);
  const word = (key: string) => asText(get(key))?.toLowerCase();
  const change = (key: string, value: JsonValue | undefined): Change[] =>
    (scope.own(['print', key]) === undefined ? new Scope(settings) : scope).set(['print', key], value);
  const set = (key: string, label: string, value: JsonValue | undefined, gesture?: string) =>
    void edit(t.change(label), change(key, value), gesture);

  const paper = word('paper') ?? USUAL_PAPER;
  const unit: Unit = /letter|legal|tabloid|ledger|in$/.test(paper) ? 'in' : 'mm';

  return {
    get,
    word,
    change,
    set,
    paper,
    unit,
    isSheet: paper !== PAGE_PER_FACE,
    /** The props of a `LengthField`. */
    length: (key: string, label: string, inherited: string) => ({
      label,
      inherited,
      unit,
      min: 0,
      max: LONGEST,
      value: asLength(get(key)),
      onChange: (value: JsonValue | undefined, gesture: string) => set(key, label, value, gesture),
    }),
    /** The props of a `Switch`. */
    flag: (key: string, label: string, usual = false) => ({
      label,
      value: get(key) === undefined ? usual : get(key) === true,
      onChange: (value: boolean) => set(key, label, value === usual ? undefined : value),
    }),
  };
}
