import { valueAt } from '../../api/changes';
import type { Region, WidgetKind } from '../../api/tableTypes';
import type { Step } from '../../api/types';
import { useWords } from '../../i18n';
import { toast } from '../../ui';
import { useLayoutEditor } from '../model/context';
import type { Widget } from '../model/layout';
import { allWidgets, type PlacedWidget } from '../model/widgets';
import { moveWrites, whyNotTo } from './regions';
import { copyOf, newWidget } from './starters';
import { words } from './words';

export function useWidgetActions() {
  const t = useWords(words);
  const { id, layout, library, selected, write, select } = useLayoutEditor();

  // Any two layouts may come to be attached together.
  const takenIds = () => [
    ...library.layouts.flatMap((entry) => (entry.id === id ? [] : entry.widgets)),
    ...allWidgets(layout).map(({ widget }) => widget.id),
  ];

  function append(label: string, list: Step[], widget: Widget) {
    const siblings = valueAt(layout, list);
    const count = Array.isArray(siblings) ? siblings.length : 0;
    void write(label, [count > 0 ? { path: [...list, count], value: widget } : { path: list, value: [widget] }]);
    select([...list, count]);
  }

  return {
    add(kind: WidgetKind) {
      const widget = newWidget(kind, takenIds());
      append(t.added(widget.id), ['widgets'], widget);
    },
    duplicate() {
      if (!selected) return;
      append(t.duplicated(selected.widget.id), selected.path.slice(0, -1), copyOf(selected.widget, takenIds()));
    },
    remove() {
      if (!selected) return;
      void write(t.deleted(selected.widget.id), [{ path: selected.path, value: undefined }]);
      select(undefined);
    },
    move(moved: PlacedWidget, region: Region, before?: PlacedWidget) {
      const refusal = whyNotTo(moved, region);
      if (refusal) toast(t[refusal]);
      else void write(t.moved(moved.widget.id), moveWrites(layout, moved, region, before));
    },
  };
}
