import type { Style } from '../../base/api/tableTypes';
import type { Screen } from '../../hud';
import type { Extent } from '../../hud/css';
import type { Write } from '../model/context';
import type { Widget } from '../model/layout';
import type { AppliesTo } from '../model/view';
import type { PlacedWidget } from '../model/widgets';

export const DRAG_KEYS = ['width', 'height', 'nudge_x', 'nudge_y'] as const;
export type DragKey = (typeof DRAG_KEYS)[number];
export type Amounts = Partial<Record<DragKey, number>>;
/** The edges that a handle moves, each -1, 0 or 1. With neither, it is the widget itself. */
export type Grip = { x: number; y: number };
export type Outcome = { values: Amounts; limited: DragKey[] };

export const BODY: Grip = { x: 0, y: 0 };
export const LARGE_STEP = 8;
const FURTHEST = 200;
const SMALLEST = 16;
const TALLEST = 0.85;

export const isBody = ({ x, y }: Grip) => x === 0 && y === 0;

function rangeOf(key: DragKey, screen: Extent): { least: number; most: number } {
  if (key === 'width') return { least: SMALLEST, most: screen.width };
  if (key === 'height') return { least: SMALLEST, most: Math.floor(screen.height * TALLEST) };
  return { least: -FURTHEST, most: FURTHEST };
}

/** The size or nudge after a drag, rounded to `step` and kept within limits. `by` is in the screen's own pixels. */
export function dragged(from: Required<Amounts>, grip: Grip, by: Grip, step: number, screen: Extent): Outcome {
  const wanted: Amounts = isBody(grip)
    ? { nudge_x: from.nudge_x + by.x, nudge_y: from.nudge_y + by.y }
    : {
        width: grip.x ? from.width + grip.x * by.x : undefined,
        height: grip.y ? from.height + grip.y * by.y : undefined,
      };
  const outcome: Outcome = { values: {}, limited: [] };
  for (const key of DRAG_KEYS) {
    const amount = wanted[key];
    if (amount === undefined) continue;
    const { least, most } = rangeOf(key, screen);
    const value = Math.min(Math.max(Math.round(amount / step) * step, least), most) || 0;
    outcome.values[key] = value;
    if (value === least || value === most) outcome.limited.push(key);
  }
  return outcome;
}

export function ownStyle(widget: Widget, scope: AppliesTo): Style {
  return (scope === 'all' ? widget.style : widget.devices?.[scope]?.style) ?? {};
}

/** Where a drag starts. `drawn` is the widget's size on `screen`, which may not be the one that the drag changes. */
export function startOf(widget: Widget, scope: AppliesTo, screen: Screen, drawn: Extent): Required<Amounts> {
  const style = { ...widget.style, ...ownStyle(widget, scope) };
  const size = (key: 'width' | 'height') => {
    const written = style[key];
    const isDrawn = scope === screen || (scope === 'all' && ownStyle(widget, screen)[key] === undefined);
    return !isDrawn && typeof written === 'number' ? written : drawn[key];
  };
  return {
    width: size('width'),
    height: size('height'),
    nudge_x: Number(style.nudge_x) || 0,
    nudge_y: Number(style.nudge_y) || 0,
  };
}

/** The size and nudge that a screen would have, were `values` written at `scope`. */
export function placeOn(screen: Screen, widget: Widget, scope: AppliesTo, values: Amounts = {}): Pick<Style, DragKey> {
  const layer = (layerScope: AppliesTo) => ({ ...ownStyle(widget, layerScope), ...(layerScope === scope && values) });
  const { width, height, nudge_x, nudge_y } = { ...layer('all'), ...layer(screen) };
  return { width, height, nudge_x, nudge_y };
}

/** The writes that save a drag. A nudge that equals the inherited one is removed and not written. */
export function dragWrites({ widget, path }: PlacedWidget, scope: AppliesTo, values: Amounts): Write[] {
  const style = scope === 'all' ? [...path, 'style'] : [...path, 'devices', scope, 'style'];
  return DRAG_KEYS.filter((key) => key in values).map((key) => {
    const inherited = (scope !== 'all' && widget.style?.[key]) || 0;
    const isNeedless = key.startsWith('nudge') && values[key] === inherited;
    return { path: [...style, key], value: isNeedless ? undefined : values[key] };
  });
}
