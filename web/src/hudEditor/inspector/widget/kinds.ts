import type { WidgetKind } from '../../../base/api/tableTypes';
import type { Step } from '../../../base/api/types';
import type { LayoutEditor, Write } from '../../model/context';
import type { Widget } from '../../model/layout';
import { allWidgets, isMoment } from '../../model/widgets';
import { isQuestion, KINDS } from '../../outline/kinds';
import { newWidget } from '../../outline/starters';

export type WidgetProps = { path: Step[]; kind: WidgetKind };

export const screens = ['desktop', 'tablet', 'phone'] as const;

/** The keys that only some kinds use. */
const ownKeys: Record<WidgetKind, (keyof Widget)[]> = {
  status: ['counters', 'badges'],
  actions: ['buttons'],
  player_panel: ['counters', 'badges', 'active_when'],
  counter: ['value', 'max'],
  meter: ['value', 'max'],
  log: ['source', 'lines'],
  hint: [],
  panel: ['widgets', 'buttons', 'counters', 'badges'],
  banner: [],
  prompt: ['buttons'],
  choice: ['options', 'min_picks', 'max_picks', 'search', 'search_placeholder', 'buttons'],
  result: ['buttons'],
  timer: ['seconds'],
  card_spotlight: ['card', 'entity', 'card_label', 'show_counters', 'stats'],
};

const kindsWithHeader: WidgetKind[] = ['prompt', 'choice', 'result', 'panel', 'player_panel'];

export const panelKinds = KINDS.filter((kind) => !isMoment(kind) && kind !== 'panel' && kind !== 'player_panel');
export const uses = (kind: WidgetKind, key: keyof Widget) => KINDS.includes(kind) && ownKeys[kind].includes(key);
export const hasHeader = (kind: WidgetKind) => kindsWithHeader.includes(kind);
export const isInner = (path: Step[]) => path.length > 2;

/**
 * The widget ids that are taken, including those of the other layouts, since any two layouts may later be attached
 * together.
 */
export function takenIds({ id, layout, library }: LayoutEditor): string[] {
  const others = library.layouts.flatMap((entry) => (entry.id === id ? [] : entry.widgets));
  return [...others, ...allWidgets(layout).map(({ widget }) => widget.id)];
}

/** Keeps what both kinds use, drops what the new one cannot have, and adds what it starts with. */
export function changingKind(widget: Widget, path: Step[], kind: WidgetKind): Write[] {
  const starter = newWidget(kind, []);
  const isEmpty = (key: keyof Widget) => [widget[key] ?? []].flat().length === 0;
  const added = ownKeys[kind].filter((key) => isEmpty(key) && !(key === 'max' && uses(widget.kind, key)));
  if (isEmpty('title') && isEmpty('text')) added.push('title', 'text');
  const dropped: Step[][] = [...new Set(Object.values(ownKeys).flat())]
    .filter((key) => !uses(kind, key))
    .map((key) => [key]);
  const onScreens = (key: string) => screens.map((screen) => ['devices', screen, key]);
  dropped.push(['timing', 'default_answer']);
  if (kind !== 'actions') dropped.push(...onScreens('menu'));
  if (!hasHeader(kind)) dropped.push(['theme', 'header_image']);
  if (isQuestion(kind)) dropped.push(['attach'], ['timing', 'until'], ...onScreens('hidden'), ...onScreens('region'));
  if (isQuestion(kind) || widget.region === 'sheet') dropped.push(['region']);
  return [
    { path: [...path, 'kind'], value: kind },
    ...added.map((key) => ({ path: [...path, key], value: starter[key] })),
    ...dropped.map((steps) => ({ path: [...path, ...steps], value: undefined })),
  ];
}
