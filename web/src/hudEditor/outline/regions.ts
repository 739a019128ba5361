import type { Region, WidgetKind } from '../../base/api/tableTypes';
import type { Write } from '../model/context';
import type { Layout, Widget } from '../model/layout';
import { allWidgets, type PlacedWidget, samePath } from '../model/widgets';
import { isQuestion } from './kinds';

export const GRID: Region[] = (['top', 'middle', 'bottom'] as const).flatMap((level) =>
  (['left', 'center', 'right'] as const).map((side) => `${level}_${side}` as const),
);
export const REGIONS: Region[] = [...GRID, 'sheet', 'attached'];

export const USUAL_REGIONS: Record<WidgetKind, Region> = {
  status: 'top_center',
  actions: 'bottom_right',
  player_panel: 'top_left',
  counter: 'top_right',
  meter: 'top_right',
  log: 'middle_right',
  hint: 'bottom_center',
  panel: 'middle_right',
  banner: 'middle_center',
  prompt: 'sheet',
  choice: 'sheet',
  result: 'middle_center',
  timer: 'top_center',
  card_spotlight: 'middle_center',
};

export const isInPanel = ({ path }: PlacedWidget) => path.length > 2;

/**
 * A widget's region on the screens that do not override it. A widget with an invalid region or kind still gets one, so
 * that it shows on the map.
 */
export function regionOf({ kind, attach, region }: Widget): Region {
  if (isQuestion(kind)) return 'sheet';
  if (attach) return 'attached';
  if (region && region !== 'attached' && REGIONS.includes(region)) return region;
  return USUAL_REGIONS[kind] ?? 'middle_center';
}

const orderOf = ({ widget }: PlacedWidget) => Number(widget.order) || 0;
const asDrawn = (one: PlacedWidget, other: PlacedWidget) =>
  orderOf(one) - orderOf(other) || Number(one.path[1]) - Number(other.path[1]);

export function widgetsIn(layout: Layout, region: Region): PlacedWidget[] {
  return allWidgets(layout)
    .filter((placed) => !isInPanel(placed) && regionOf(placed.widget) === region)
    .sort(asDrawn);
}

export type Refusal = 'inPanel' | 'questionStays' | 'onlyQuestions';

export function whyNotTo(moved: PlacedWidget, region: Region): Refusal | undefined {
  if (isInPanel(moved)) return 'inPanel';
  if (isQuestion(moved.widget.kind)) return region === 'sheet' ? undefined : 'questionStays';
  return region === 'sheet' && regionOf(moved.widget) !== 'sheet' ? 'onlyQuestions' : undefined;
}

/** Puts a widget at the end of a region, or before one that is there. */
export function moveWrites(layout: Layout, moved: PlacedWidget, region: Region, before?: PlacedWidget): Write[] {
  if (samePath(moved.path, before?.path)) return [];
  const others = widgetsIn(layout, region).filter(({ path }) => !samePath(path, moved.path));
  const place = before ? others.findIndex(({ path }) => samePath(path, before.path)) : others.length;
  const writes = orderWrites(others.toSpliced(place, 0, moved), moved);
  if (regionOf(moved.widget) === region) return writes;
  return [
    { path: [...moved.path, 'region'], value: region },
    { path: [...moved.path, 'attach'], value: region === 'attached' ? { seat: 'each' } : undefined },
    ...writes,
  ];
}

/** The other widgets keep their numbers unless the moved one goes between them. */
function orderWrites(wanted: PlacedWidget[], moved: PlacedWidget): Write[] {
  const numbered = ({ path }: PlacedWidget, order: number) => ({ path: [...path, 'order'], value: order || undefined });
  if (wanted.toSorted(asDrawn).every((placed, index) => placed === wanted[index])) return [];
  const orders = wanted.filter((placed) => placed !== moved).map(orderOf);
  if (wanted[0] === moved) return [numbered(moved, Math.min(...orders) - 1)];
  if (wanted.at(-1) === moved) return [numbered(moved, Math.max(...orders) + 1)];
  return wanted.map(numbered);
}
