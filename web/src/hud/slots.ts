import type { Placement, Region, RegionStyle, WidgetView } from '../base/api/tableTypes';
import type { Box, Screen } from './chrome';
import { type Css, type Extent, FLEX, nudge, pixels, type Room } from './css';

export type Placed = { widget: WidgetView; placement: Placement };
export type Side = 'left' | 'center' | 'right';
export type Level = 'top' | 'middle' | 'bottom';
export type Slot = { name: Region; level: Level; widgets: Placed[]; css: Css; room: Room; scrolls: boolean };
type View = Extent & { screen: Screen };

export const MARGIN = 8;
const SIDE_WIDTH = 264;
const CENTER_WIDTH = 560;
/** Moments and questions keep this width, even where the sides leave less between them. */
const LEAST_MOMENT_WIDTH = { phone: 240, larger: 360 };
/** What a phone's corner keeps beside a widget that asks for more than half of the width. */
const LEAST_CORNER_WIDTH = 120;
/** The share of a phone's height that one corner may take. */
const CORNER_HEIGHT = { upright: 0.42, onItsSide: 0.65 };

const CORNERS: Partial<Record<Region, Region>> = {
  top_center: 'top_left',
  middle_right: 'top_right',
  middle_left: 'bottom_left',
  bottom_center: 'bottom_left',
};

export function slotOf(region: Region, screen: Screen): Region {
  return (screen === 'phone' && CORNERS[region]) || region;
}

export function isUprightPhone({ screen, width, height }: View): boolean {
  return screen === 'phone' && height >= width;
}

export function sideWidth(view: View): number {
  return isUprightPhone(view) ? (view.width - 3 * MARGIN) / 2 : Math.min(SIDE_WIDTH, view.width * 0.28);
}

/** The width between the two sides, which the furniture in the centre keeps to. */
function widthBetween(view: View): number {
  return Math.min(view.width - 2 * sideWidth(view) - 4 * MARGIN, CENTER_WIDTH);
}

export function centerWidth(view: View): number {
  const isOnItsSide = view.screen === 'phone' && !isUprightPhone(view);
  const least = LEAST_MOMENT_WIDTH[isOnItsSide ? 'phone' : 'larger'];
  return Math.min(Math.max(widthBetween(view), least), view.width - 2 * MARGIN);
}

function widgetsIn(slot: Region, placed: Placed[], view: View): Placed[] {
  return placed.filter(({ placement }) => slotOf(placement.region, view.screen) === slot);
}

/** The width that a corner's widgets ask for by their own styles. */
function askedWidth(widgets: Placed[], view: View): number {
  const sizes = widgets.flatMap(({ placement: { style } }) => [style.width, style.min_width]);
  return Math.max(0, ...sizes.map((size) => pixels(size, view.width) ?? 0));
}

/** How far the widgets of one side may reach into the centre, on a screen that is narrow for their own widths. */
function intrusion(widgets: Placed[], view: View): number {
  const limits = [styleOf(widgets).max_width, ...widgets.map(({ placement }) => placement.style.max_width)];
  const widest = Math.max(askedWidth(widgets, view), ...limits.map((size) => pixels(size, view.width) ?? 0));
  const free = (view.width - widthBetween(view)) / 2 - 2 * MARGIN;
  const most = Math.max(widthBetween(view) - LEAST_CORNER_WIDTH, 0);
  return Math.min(Math.max(widest - free, 0), most);
}

/** An upright phone's two corners have half of the width each, unless one asks for more and the other can spare it. */
function sharedWidth(own: Placed[], facing: Placed[], view: View): number {
  const half = sideWidth(view);
  const ownAsk = askedWidth(own, view);
  const facingAsk = askedWidth(facing, view);
  if (ownAsk > half && facingAsk <= half) {
    return Math.max(half, Math.min(ownAsk, 2 * half - Math.max(facingAsk, LEAST_CORNER_WIDTH)));
  }
  if (facingAsk > half && ownAsk <= half) return 2 * half - sharedWidth(facing, own, view);
  return half;
}

/**
 * How far from the top and the bottom a strip of the screen is clear of the table's controls. A side's strip is as wide
 * at each end as the widgets there ask to be.
 */
export function clearance(
  side: Side,
  view: View,
  controls: Box[],
  placed: Placed[] = [],
): { top: number; bottom: number } {
  function inTheWay(level: Level): Box[] {
    const asked = askedWidth(widgetsIn(`${level}_${side}`, placed, view), view);
    const width = side === 'center' ? centerWidth(view) : Math.max(sideWidth(view), asked);
    const left = { left: MARGIN, center: (view.width - width) / 2, right: view.width - MARGIN - width }[side];
    return controls.filter((box) => box.x < left + width && box.x + box.width > left);
  }
  const isHigh = (box: Box) => box.y + box.height / 2 < view.height / 2;
  return {
    top:
      MARGIN +
      Math.max(
        0,
        ...inTheWay('top')
          .filter(isHigh)
          .map((box) => box.y + box.height),
      ),
    bottom:
      MARGIN +
      Math.max(
        0,
        ...inTheWay('bottom')
          .filter((box) => !isHigh(box))
          .map((box) => view.height - box.y),
      ),
  };
}

/**
 * The region style of a slot, taken from its first widget. It is empty if a phone has put several regions into the
 * slot.
 */
function styleOf([first, ...rest]: Placed[]): RegionStyle {
  const isOneRegion = rest.every(({ placement }) => placement.region === first?.placement.region);
  return (isOneRegion && first?.placement.region_style) || {};
}

export function slotAt(level: Level, side: Side, placed: Placed[], view: View): Slot {
  const name: Region = `${level}_${side}`;
  const within = (slot: Region) => widgetsIn(slot, placed, view);
  const widgets = within(name);
  const style = styleOf(widgets);
  const maxWidth = pixels(style.max_width, view.width);
  let maxHeight = pixels(style.max_height, view.height);
  let { nudge_x: x = 0, nudge_y: y = 0 } = style;
  let whole = view.width - 2 * MARGIN;
  const isBetweenSides = side === 'center' && level !== 'middle';
  const marginLeft = isBetweenSides ? intrusion(within(`${level}_left`), view) : 0;
  const marginRight = isBetweenSides ? intrusion(within(`${level}_right`), view) : 0;
  const between = Math.max(widthBetween(view) - marginLeft - marginRight, LEAST_CORNER_WIDTH);
  const centre = isBetweenSides ? between : centerWidth(view);
  let usual = maxWidth ?? (side === 'center' ? centre : sideWidth(view));
  let reach = maxWidth ?? whole;

  if (view.screen === 'phone' && side !== 'center') {
    x = side === 'left' ? Math.max(x, 0) : Math.min(x, 0);
    y = level === 'top' ? Math.max(y, 0) : Math.min(y, 0);
    const facing = within(`${level}_${side === 'left' ? 'right' : 'left'}`);
    const isUpright = isUprightPhone(view);
    if (isUpright && facing.length > 0) whole = sharedWidth(widgets, facing, view);
    whole = Math.max(whole - Math.abs(x), LEAST_CORNER_WIDTH);
    const corner = isUpright ? whole : sideWidth(view);
    usual = Math.min(corner, maxWidth ?? corner);
    // A row wraps within its corner, while one widget's own width may pass it where no other is in the way.
    if (maxWidth !== undefined || style.direction === 'row') reach = usual;
    maxHeight = Math.min(maxHeight ?? view.height, view.height * CORNER_HEIGHT[isUpright ? 'upright' : 'onItsSide']);
  }

  const most = Math.min(reach, whole);
  const isRow = style.direction === 'row';
  const alongSide = FLEX[({ left: 'start', center: 'center', right: 'end' } as const)[side]];
  const alongLevel = FLEX[({ top: 'start', middle: 'center', bottom: 'end' } as const)[level]];
  const usualAlign = isRow ? alongLevel : alongSide;
  const usualJustify = isRow ? alongSide : undefined;
  const wraps = style.wrap ?? isRow;
  const css: Css = {
    flexDirection: style.direction,
    flexWrap: wraps ? 'wrap' : undefined,
    alignItems: style.align ? FLEX[style.align] : usualAlign,
    justifyContent: style.justify ? FLEX[style.justify] : usualJustify,
    gap: style.gap,
    maxWidth: most,
    maxHeight,
    marginLeft,
    marginRight,
    translate: nudge(x, y),
  };
  // Justifying shares out spare room, so the slot takes all the room that it may.
  if (style.justify) Object.assign(css, isRow ? { minWidth: Math.min(usual, most) } : { flexGrow: 1 });
  // A phone has no room to spare, so a corner that is nudged inwards pushes its neighbour on.
  if (view.screen === 'phone' && side !== 'center' && y !== 0) {
    const inner = level === 'top' ? 'paddingBottom' : 'paddingTop';
    Object.assign(css, { [inner]: Math.abs(y), boxSizing: 'content-box' });
  }
  const scrolls = style.max_height !== undefined || (isRow && !wraps);
  return { name, level, widgets, css, room: { usual: Math.min(usual, most), most }, scrolls };
}

export function isSameSlot({ widgets, ...box }: Slot, { widgets: others, ...otherBox }: Slot): boolean {
  return (
    widgets.length === others.length &&
    widgets.every(
      ({ widget, placement }, index) => widget === others[index]?.widget && placement === others[index].placement,
    ) &&
    JSON.stringify(box) === JSON.stringify(otherBox)
  );
}
