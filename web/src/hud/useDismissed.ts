import { useCallback, useState } from 'react';
import type { WidgetView } from '../base/api/tableTypes';

/**
 * The keys of the widgets that the viewer has closed. A key is forgotten once its widget has gone, since a new game
 * uses the same keys again.
 */
export function useDismissed(widgets: WidgetView[]): [string[], (key: string) => void] {
  const [keys, setKeys] = useState<string[]>([]);
  const current = keys.filter((key) => widgets.some((widget) => widget.key === key));
  if (current.length < keys.length) setKeys(current);
  return [current, useCallback((key) => setKeys((before) => [...before, key]), [])];
}
