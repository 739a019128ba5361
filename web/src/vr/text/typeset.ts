import type { Font, Span } from '../../base/api/tableTypes';
import { familyOf } from '../../hud/fonts';
import { readable } from '../colors';

// The browser shapes and paints the text, so it has the HUD's own typefaces, and the device's for any other script.

export type Setting = {
  spans: Span[];
  font: Font;
  size: number;
  isBold: boolean;
  color: string;
  /** Lines break at this width. */
  room: number;
  isCentered: boolean;
  maxLines: number;
};

type Run = Span & { width: number };

const LEADING = 1.32;
/** Keeps italics and accents from being cut. */
export const BLEED = 3;
const LARGEST_SIDE = 2048;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** Words with the space after them; but Chinese, Japanese and Thai have no spaces, and break between letters. */
const PIECES =
  /\n|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}][\p{M}\p{Pe}。、，]* *|[^\n \p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]+ *| +/gu;
/** Evens out the typefaces, whose small letters differ widely. */
const SCALES: Partial<Record<Font, number>> = { serif: 1.16, handwritten: 1.16, retro: 1.08, 'sci-fi': 1.06 };
const LACK_BOLD: Font[] = ['display-bold', 'retro', 'handwritten'];

const ruler = document.createElement('canvas').getContext('2d');

export function fontOf({ font, size, isBold }: Setting, { bold, italic }: Span): string {
  const heavy = isBold && !LACK_BOLD.includes(font) ? 650 : 440;
  return `${italic ? 'italic ' : ''}${bold ? 750 : heavy} ${size * (SCALES[font] ?? 1)}px ${familyOf(font)}`;
}

function measure(setting: Setting, span: Span, text: string): number {
  if (!ruler) return 0;
  ruler.font = fontOf(setting, span);
  return ruler.measureText(text).width;
}

const widthOf = (line: Run[]) => line.reduce((sum, run) => sum + run.width, 0);

function breakLines(setting: Setting): Run[][] {
  const { spans, room, maxLines } = setting;
  const lines: Run[][] = [];
  let line: Run[] = [];
  const endLine = (ending = '') => {
    const last = line.pop();
    const text = `${last?.text.trimEnd()}${ending}`;
    if (last) lines.push([...line, { ...last, text, width: measure(setting, last, text) }]);
    line = [];
  };

  for (const span of spans) {
    let run: Run | undefined;
    const fits = (piece: string, left: number) => measure(setting, span, piece.trimEnd()) <= left;
    const pieces = (span.text.match(PIECES) ?? []).flatMap((piece) => (fits(piece, room) ? piece : [...piece]));
    for (const piece of pieces) {
      if (line.length > 0 && (piece === '\n' || !fits(piece, room - widthOf(line)))) {
        const isLast = lines.length + 1 >= maxLines;
        endLine(isLast ? '…' : '');
        if (isLast) return lines;
        run = undefined;
      }
      if (piece === '\n') continue;
      if (!run) {
        run = { ...span, text: '', width: 0 };
        line.push(run);
      }
      run.text += piece;
      run.width = measure(setting, span, run.text);
    }
  }
  endLine();
  return lines;
}

export function widthOfText(setting: Setting): number {
  return Math.ceil(Math.max(0, ...breakLines(setting).map(widthOf)));
}

/**
 * Paints a text on a canvas, and gives the text's own size. The canvas has `BLEED` more on each side, and `density`
 * pixels to each of the text's.
 */
export function typeset(setting: Setting, density: number) {
  const lines = breakLines(setting);
  const leading = setting.size * LEADING;
  const width = Math.ceil(Math.max(0, ...lines.map(widthOf)));
  const height = Math.ceil(lines.length * leading);
  const scale = Math.min(density, LARGEST_SIDE / (Math.max(width, height) + 2 * BLEED));
  const canvas = document.createElement('canvas');
  canvas.width = (width + 2 * BLEED) * scale;
  canvas.height = (height + 2 * BLEED) * scale;
  // `willReadFrequently` keeps the canvas off the graphics card, which is slow to start many small canvases.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return { canvas, width, height };

  const isMirrored = RIGHT_TO_LEFT.test(setting.spans.map(({ text }) => text).join(''));
  pen.scale(scale, scale);
  pen.direction = isMirrored ? 'rtl' : 'ltr';
  pen.textAlign = 'left';
  for (const [index, line] of lines.entries()) {
    const spare = width - widthOf(line);
    const indentAtStart = isMirrored ? spare : 0;
    let x = BLEED + (setting.isCentered ? spare / 2 : indentAtStart);
    for (const run of isMirrored ? line.toReversed() : line) {
      pen.font = fontOf(setting, run);
      pen.fillStyle = run.color ? readable(run.color) : setting.color;
      pen.fillText(run.text, x, BLEED + (index + 0.5) * leading + setting.size * 0.36);
      x += run.width;
    }
  }
  return { canvas, width, height };
}
