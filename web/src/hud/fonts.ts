// These only declare the faces: a browser fetches one when some text uses it.
// Their licence ships as public/assets/font-licences.txt.
import '@fontsource-variable/inter';
import '@fontsource-variable/alegreya';
import '@fontsource-variable/cinzel';
import '@fontsource-variable/exo-2';
import '@fontsource-variable/jetbrains-mono';
import '@fontsource-variable/pixelify-sans';
import '@fontsource/lilita-one';
import '@fontsource/patrick-hand';
import type { Font } from '../base/api/tableTypes';

const FAMILIES: Record<Font, string> = {
  platform: 'Inter Variable',
  serif: 'Alegreya Variable',
  'display-classic': 'Cinzel Variable',
  'display-bold': 'Lilita One',
  'sci-fi': 'Exo 2 Variable',
  mono: 'JetBrains Mono Variable',
  retro: 'Pixelify Sans Variable',
  handwritten: 'Patrick Hand',
};

export const FONTS = Object.keys(FAMILIES) as Font[];

export function familyOf(font: Font): string {
  return `"${FAMILIES[font]}", "${FAMILIES.platform}", system-ui, sans-serif`;
}
