import { useGame } from '../base/store/store';

const ALIASES = new Map([
  ['sans', 'Inter'],
  ['serif', 'Alegreya'],
  ['mono', 'JetBrains Mono'],
]);
const WITHOUT_LETTERS = /^Noto (Sans Symbols|Color Emoji)/;

export const familyOf = (name: string) => ALIASES.get(name) ?? name;

/** The font families that can be chosen for a text, sorted by name. */
export function useFamilies(): string[] {
  return useGame()
    .fonts.filter((family) => !ALIASES.has(family) && !WITHOUT_LETTERS.test(family))
    .sort((a, b) => a.localeCompare(b));
}
