import type { Region, WidgetKind } from '../../base/api/tableTypes';
import type { Step } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { valueAt } from '../../base/store/changes';
import { toast } from '../../base/ui';
import { useForm } from '../inspector/form';
import type { Widget } from '../model/layout';
import { allWidgets, type PlacedWidget } from '../model/widgets';
import { moveWrites, whyNotTo } from './regions';
import { copyOf, newWidget } from './starters';
import { words } from './words';

export function useWidgetActions() {
  const t = useWords(words);
  const { now, write } = useForm();

  // The ids of the other layouts are taken too, since any two layouts may later be attached together.
  function takenIds() {
    const { id, layout, library } = now();
    const others = library.layouts.flatMap((entry) => (entry.id === id ? [] : entry.widgets));
    return [...others, ...allWidgets(layout).map(({ widget }) => widget.id)];
  }

  function append(label: string, list: Step[], widget: Widget) {
    const siblings = valueAt(now().layout, list);
    const count = Array.isArray(siblings) ? siblings.length : 0;
    write(label, [count > 0 ? { path: [...list, count], value: widget } : { path: list, value: [widget] }]);
    now().select([...list, count]);
  }

  return {
    add(kind: WidgetKind) {
      const widget = newWidget(kind, takenIds());
      append(t.added(widget.id), ['widgets'], widget);
    },
    duplicate() {
      const { selected } = now();
      if (!selected) return;
      append(t.duplicated(selected.widget.id), selected.path.slice(0, -1), copyOf(selected.widget, takenIds()));
    },
    remove() {
      const { selected, select } = now();
      if (!selected) return;
      write(t.deleted(selected.widget.id), [{ path: selected.path, value: undefined }]);
      select(undefined);
    },
    move(moved: PlacedWidget, region: Region, before?: PlacedWidget) {
      const refusal = whyNotTo(moved, region);
      if (refusal) toast(t[refusal]);
      else write(t.moved(moved.widget.id), moveWrites(now().layout, moved, region, before));
    },
  };
}
