import { useCallback, useMemo, useRef } from 'react';
import type { Change, HudLibrary, JsonValue, Step } from '../../base/api/types';
import { setChange, valueAt, withValue } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import type { LayoutEditor, Write } from './context';
import type { Layout } from './layout';
import type { Previewer } from './previewer';
import { useSource } from './source';
import { changeView, firstView, useViews, type View } from './view';
import { allWidgets, samePath } from './widgets';

export function useOpenLayout(
  layout: Layout,
  json: JsonValue,
  library: HudLibrary,
  previewer: Previewer,
): LayoutEditor {
  const { id, document } = useSource();
  const { file } = document;
  const view = useViews((views) => views[id] ?? firstView);
  const latest = useRef<JsonValue | undefined>(undefined);
  latest.current = json;

  const write = useCallback(
    (label: string, writes: Write[], gesture?: string) => {
      const changes: Change[] = [];
      for (const { path, value } of writes) {
        if (JSON.stringify(valueAt(latest.current, path)) === JSON.stringify(value)) continue;
        changes.push(setChange(file, latest.current, path, value));
        latest.current = withValue(latest.current, path, value);
      }
      previewer.foresee(latest.current ?? null);
      return edit(label, changes, gesture, { awaitsLull: gesture !== undefined });
    },
    [file, previewer],
  );
  const setView = useCallback((change: Partial<View>) => changeView(id, change), [id]);
  const select = useCallback(
    (selection: Step[] | undefined) => setView(selection ? { selection, subTab: 'widget' } : { selection }),
    [setView],
  );

  return useMemo(() => {
    const seats = library.seats.map((seat) => seat.id);
    const viewer = [...seats, 'host', 'spectator'].includes(view.viewer) ? view.viewer : (seats[0] ?? 'host');
    const selected = allWidgets(layout).find(({ path }) => samePath(path, view.selection));
    return { ...view, viewer, id, file, layout, library, selected, write, select, setView };
  }, [view, id, file, layout, library, write, select, setView]);
}
