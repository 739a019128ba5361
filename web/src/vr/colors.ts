export const COLORS = {
  room: '#0b0e10',
  panel: '#181b21',
  ink: '#f2f3f5',
  quiet: '#c5cad3',
  accent: '#8fb4ff',
  highlight: '#ffd66e',
  good: '#6fe09d',
  bad: '#ff938c',
};

const channels = (color: string) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

/** A #rrggbb colour with a share of another. */
export function mix(color: string, other: string, share: number): string {
  const others = channels(other);
  const mixed = channels(color).map((level, index) => Math.round(level + ((others[index] ?? 0) - level) * share));
  return `#${mixed.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color).map((level) => (level / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * Lightens a colour until it can be read on a dark panel. The server chose it for the widget's styled background, which
 * may be light.
 */
export function readable(color: string): string {
  let lighter = color;
  while (luminance(lighter) < 0.24) lighter = mix(lighter, '#ffffff', 0.1);
  return lighter;
}
