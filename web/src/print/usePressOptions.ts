import { create } from 'zustand';
import type { Change, JsonValue } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { useGame } from '../base/store/store';
import { pixelsPer, type Unit } from '../base/ui';
import { asLength, asText } from '../shell/settings/json';
import { Scope, useScope } from '../shell/settings/scope';
import { words } from './words';

export const USUAL_PAPER = 'a4';
export const PAGE_PER_FACE = 'card';
export const LONGEST = 50 * pixelsPer.mm;

const SHOP_BLEED = '3mm';

/** Whether a PDF for a shop is being set up, and its bleed. This is not saved, and leaves the game's options alone. */
const useShopPdf = create<{ isOn: boolean; bleed?: JsonValue }>(() => ({ isOn: false }));

export type PressOptions = ReturnType<typeof usePressOptions>;

/**
 * Reads and changes `print` in `game.json`. A change applies to the whole game, unless the variant in view already has
 * its own value.
 */
export function usePressOptions() {
  const t = useWords(words);
  const { settings } = useGame();
  const scope = useScope();

  const shopPdf = useShopPdf();

  const savedOption = (key: string) => scope.effective(['print', key]);
  function get(key: string) {
    if (shopPdf.isOn && key === 'paper') return PAGE_PER_FACE;
    if (shopPdf.isOn && key === 'bleed') return shopPdf.bleed;
    return savedOption(key);
  }
  const word = (key: string) => asText(get(key))?.toLowerCase();
  const change = (key: string, value: JsonValue | undefined): Change[] =>
    (scope.own(['print', key]) === undefined ? new Scope(settings) : scope).set(['print', key], value);
  function set(key: string, label: string, value: JsonValue | undefined, gesture?: string) {
    if (shopPdf.isOn && key === 'bleed') useShopPdf.setState({ bleed: value });
    else void edit(t.change(label), change(key, value), gesture);
  }

  const paper = word('paper') ?? USUAL_PAPER;
  const keepsPagePerFace = asText(savedOption('paper'))?.toLowerCase() === PAGE_PER_FACE;
  const sheetKey = keepsPagePerFace ? 'sheet_paper' : 'paper';
  const sheetPaper = asText(savedOption(sheetKey))?.toLowerCase() ?? USUAL_PAPER;
  const unit: Unit = /letter|legal|tabloid|ledger|in$/.test(sheetPaper) ? 'in' : 'mm';

  function setPaper(chosen: string) {
    const isForShop = chosen === PAGE_PER_FACE;
    if (isForShop && shopPdf.isOn) return;
    useShopPdf.setState({ isOn: false });
    const sheet = isForShop ? savedOption(sheetKey) : undefined;
    const remembered = sheet === savedOption('sheet_paper') ? [] : change('sheet_paper', sheet);
    void edit(t.change(t.paper), [...change('paper', chosen), ...remembered]);
  }

  return {
    get,
    word,
    change,
    set,
    paper,
    unit,
    setPaper,
    /** The paper of boxes and the calibration sheet, which need a sheet even while the cards go to a shop. */
    sheetPaper,
    setSheetPaper: (chosen: string) => set(sheetKey, t.paper, chosen),
    isSheet: paper !== PAGE_PER_FACE,
    isShopPdf: shopPdf.isOn,
    startShopPdf: () =>
      useShopPdf.setState({ isOn: true, bleed: (keepsPagePerFace && savedOption('bleed')) || SHOP_BLEED }),
    endShopPdf: () => useShopPdf.setState({ isOn: false }),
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
