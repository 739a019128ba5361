import { useMemo, useRef } from 'react';
import type { Style, WidgetView } from '../../api/tableTypes';
import type { Screen } from '../../hud';
import { useHudPreview } from '../model/context';

/** The previewed widgets. One that an edit has not changed stays the same object, and so is not drawn again. */
export function useWidgetViews(): WidgetView[] {
  const widgets = useHudPreview()?.widgets;
  const known = useRef(new Map<string, WidgetView>());
  return useMemo(() => {
    const before = known.current;
    known.current = new Map();
    return (widgets ?? []).map((widget) => {
      const text = JSON.stringify(widget);
      const kept = before.get(text) ?? widget;
      known.current.set(text, kept);
      return kept;
    });
  }, [widgets]);
}

export function hasView(views: WidgetView[], id: string): boolean {
  return views.some((view) => view.id === id || hasView(view.widgets, id));
}

/** Lays some keys over one widget's style, without waiting for the server. */
export function restyled(views: WidgetView[], id: string, screen: Screen, keys: Style): WidgetView[] {
  return views.map((view) => {
    if (view.id !== id)
      return hasView(view.widgets, id) ? { ...view, widgets: restyled(view.widgets, id, screen, keys) } : view;
    const placement = view.screens[screen];
    if (!placement || Object.entries(keys).every(([key, value]) => placement.style[key as keyof Style] === value))
      return view;
    return {
      ...view,
      screens: { ...view.screens, [screen]: { ...placement, style: { ...placement.style, ...keys } } },
    };
  });
}
