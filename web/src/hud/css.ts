import type { CSSProperties } from 'react';
import type { Align, Justify, Shadow, Size, Spacing, Style } from '../base/api/tableTypes';

export type Css = CSSProperties & Record<`--${string}`, string | number | undefined>;
export type Extent = { width: number; height: number };
/** A widget's usual width in its place, and the most that its style may ask for there. */
export type Room = { usual: number; most: number };

const TALLEST = 0.85;
const PANEL = '#16191f';

export const FLEX: Record<Align | Justify, string> = {
  start: 'flex-start',
  center: 'center',
  end: 'flex-end',
  stretch: 'stretch',
  between: 'space-between',
};

const SHADOWS: Record<Shadow, string> = {
  none: 'none',
  soft: '0 2px 10px #00000059',
  strong: '0 10px 32px #000000b3',
  glow: '0 0 20px color-mix(in srgb, var(--tint) 60%, transparent)',
};

/** A size in pixels, where a percentage is of `whole`. It is undefined for `auto` and `fill`. */
export function pixels(size: Size | undefined, whole: number): number | undefined {
  if (typeof size !== 'string') return size;
  const number = Number.parseFloat(size);
  if (Number.isNaN(number)) return undefined;
  return size.trim().endsWith('%') ? (number * whole) / 100 : number;
}

export function nudge(x = 0, y = 0): string | undefined {
  return x || y ? `${x}px ${y}px` : undefined;
}

const px = (length: number | undefined) => (length === undefined ? undefined : `${length}px`);

function sides(spacing: Spacing | undefined, usual: string): string | undefined {
  if (typeof spacing !== 'object') return px(spacing);
  return [spacing.above, spacing.end, spacing.below, spacing.start].map((side) => px(side) ?? usual).join(' ');
}

/** The CSS for a widget's size and position, within the limits of the screen. */
export function boxCss(style: Style, screen: Extent, room: Room): Css {
  const width = pixels(style.width, screen.width);
  const least = pixels(style.min_width, screen.width);
  const most = pixels(style.max_width, screen.width);
  const { margin = 0 } = style;
  const margins = typeof margin === 'number' ? 2 * margin : (margin.start ?? 0) + (margin.end ?? 0);
  const limit = room.most - margins;
  const height = pixels(style.height, screen.height);
  const widthUnlessFilling = style.width === 'auto' ? 'fit-content' : width;
  return {
    width: style.width === 'fill' ? room.usual - margins : widthUnlessFilling,
    minWidth: least === undefined ? (width ?? most ?? style.width) && 0 : Math.min(least, limit),
    maxWidth: Math.min(most ?? width ?? room.usual, limit),
    height,
    minHeight: (height ?? style.max_height) && 0,
    maxHeight: Math.min(pixels(style.max_height, screen.height) ?? screen.height, screen.height * TALLEST),
    flexShrink: height === undefined ? undefined : 0,
    alignSelf: style.align && FLEX[style.align],
    margin: sides(style.margin, '0'),
    translate: nudge(style.nudge_x, style.nudge_y),
  };
}

/** The CSS for everything but size and position. A question takes only this part of its style. */
export function lookCss(style: Style): Css {
  const { background, background_opacity: opacity } = style;
  const hasBackground = background !== undefined || opacity !== undefined;
  const hasBorder = style.border_color !== undefined || style.border_style !== undefined;
  return {
    background: hasBackground
      ? `color-mix(in srgb, ${background ?? PANEL} ${(opacity ?? 1) * 100}%, transparent)`
      : undefined,
    color: style.text_color,
    padding: sides(style.padding, 'var(--pad)'),
    borderWidth: style.border_width ?? (hasBorder ? 1 : undefined),
    borderStyle: style.border_style,
    borderColor: style.border_color,
    borderRadius: style.radius,
    boxShadow: style.shadow && SHADOWS[style.shadow],
    fontSize: style.font_size,
    fontWeight: style.font_weight,
    textAlign: style.text_align,
    '--weight': style.font_weight,
    '--justify': style.text_align && FLEX[style.text_align],
    '--gap': px(style.gap),
    // The server has made this colour only just readable, so it is not dimmed.
    '--quiet': style.text_color,
  };
}

/** Black or white, whichever reads better on a #rrggbb colour. */
export function inkOn(color: string): string {
  const light = [0.2126, 0.7152, 0.0722].map((weight, channel) => {
    const level = Number.parseInt(color.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return weight * level ** 2.2;
  });
  return light.reduce((sum, part) => sum + part) > 0.18 ? '#000000' : '#ffffff';
}
