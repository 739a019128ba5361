import type { WidgetKind } from '../../base/api/tableTypes';
import type { Step } from '../../base/api/types';
import type { Layout, Widget } from './layout';

/** `path` leads from the top of the layout: `['widgets', 2]`, or `['widgets', 2, 'widgets', 0]` in a panel. */
export type PlacedWidget = { widget: Widget; path: Step[] };

const momentKinds: WidgetKind[] = ['banner', 'prompt', 'choice', 'result', 'timer', 'card_spotlight'];

export const isMoment = (kind: WidgetKind) => momentKinds.includes(kind);

/** Whether a table shows it only once a script has asked. */
export function waitsForScript({ kind, audience }: Widget): boolean {
  return isMoment(kind) || [audience].flat().includes('actor');
}

/** Every widget with its path. Each panel is followed by the widgets inside it. */
export function allWidgets(parent: Layout | Widget, above: Step[] = []): PlacedWidget[] {
  return (parent.widgets ?? []).flatMap((widget, index) => {
    const path = [...above, 'widgets', index];
    return [{ widget, path }, ...allWidgets(widget, path)];
  });
}

export function findWidget(layout: Layout, id: string | null | undefined): PlacedWidget | undefined {
  return allWidgets(layout).find(({ widget }) => widget.id === id);
}

export function samePath(one: Step[] | undefined, other: Step[] | undefined): boolean {
  return one?.join() === other?.join();
}
