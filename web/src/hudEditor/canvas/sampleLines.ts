import { useMemo } from 'react';
import type { WidgetView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import type { Widget } from '../model/layout';
import { hasView } from './views';
import { words } from './words';

const USUAL_LINES = 5;

function filled(views: WidgetView[], id: string, lines: string[]): WidgetView[] {
  return views.map((view) => {
    if (view.id === id) return view.lines.length > 0 ? view : { ...view, lines };
    return hasView(view.widgets, id) ? { ...view, widgets: filled(view.widgets, id, lines) } : view;
  });
}

/**
 * Gives an empty log sample lines while it is selected, so that it can be styled at its full size. No script runs in a
 * preview to fill it.
 */
export function useSampleLines(views: WidgetView[], selected: Widget | undefined): WidgetView[] {
  const t = useWords(words);
  const id = selected?.kind === 'log' ? selected.id : undefined;
  const length = selected?.lines ?? USUAL_LINES;
  return useMemo(() => {
    if (id === undefined) return views;
    const lines = Array.from({ length: Math.min(length, 50) }, (_, index) => t.sampleLine(index + 1));
    return filled(views, id, lines);
  }, [views, id, length, t]);
}
