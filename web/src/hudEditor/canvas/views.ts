import type { Style, WidgetView } from '../../base/api/tableTypes';
import type { Screen } from '../../hud';
import { usePreviewed } from '../model/context';

const none: WidgetView[] = [];

export const useWidgetViews = () => usePreviewed('widgets') ?? none;

export function hasView(views: WidgetView[], id: string): boolean {
  return views.some((view) => view.id === id || hasView(view.widgets, id));
}

/** Lays some keys over one widget's style, without waiting for the server. */
export function restyled(views: WidgetView[], id: string, screen: Screen, keys: Style): WidgetView[] {
  const all = views.map((view) => {
    if (view.id !== id) {
      const widgets = restyled(view.widgets, id, screen, keys);
      return widgets === view.widgets ? view : { ...view, widgets };
    }
    const placement = view.screens[screen];
    if (!placement || Object.entries(keys).every(([key, value]) => placement.style[key as keyof Style] === value))
      return view;
    return {
      ...view,
      screens: { ...view.screens, [screen]: { ...placement, style: { ...placement.style, ...keys } } },
    };
  });
  return all.some((view, index) => view !== views[index]) ? all : views;
}
