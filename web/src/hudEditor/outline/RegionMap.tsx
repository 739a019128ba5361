import { CircleAlert, CornerRightDown } from 'lucide-react';
import { type DragEvent, memo, useState } from 'react';
import type { Region } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { useSteady } from '../../base/ui/useSteady';
import { useForm, useRead } from '../inspector/form';
import { usePreviewed } from '../model/context';
import type { Widget } from '../model/layout';
import { allWidgets, type PlacedWidget, samePath, waitsForScript } from '../model/widgets';
import { KIND_ICONS } from './kinds';
import styles from './RegionMap.module.css';
import { isInPanel, REGIONS, regionOf, whyNotTo, widgetsIn } from './regions';
import { useWidgetActions } from './useWidgetActions';
import { kindWords, regionWords, words } from './words';

type Target = { region: Region; before?: PlacedWidget };

/** Only the keys of a widget that the map shows, so that other edits do not render it again. */
function sketch({ id, kind, audience, region, order, attach, widgets }: Widget): Widget {
  return { id, kind, audience, region, order, attach, widgets: widgets?.map(sketch) };
}

export function RegionMap() {
  const problems = usePreviewed('problems') ?? [];
  return (
    <Regions faulty={useSteady(problems.flatMap(({ level, slot }) => (level === 'error' && slot ? [slot] : [])))} />
  );
}

const Regions = memo(function Regions({ faulty }: { faulty: string[] }) {
  const t = useWords(words);
  const regionNames = useWords(regionWords);
  const kindNames = useWords(kindWords);
  const { now } = useForm();
  const layout = useRead(({ layout }) => ({ widgets: layout.widgets?.map(sketch) }));
  const selection = useRead(({ selection }) => selection);
  const selected = allWidgets(layout).find(({ path }) => samePath(path, selection));
  const { move } = useWidgetActions();
  const [dragged, setDragged] = useState<PlacedWidget>();
  const [over, setOver] = useState<Target>();

  function endDrag() {
    setDragged(undefined);
    setOver(undefined);
  }

  // A region that refuses the widget takes the drop too, so that it can say why.
  const dropping = (target: Target) => ({
    onDragOver(event: DragEvent) {
      if (!dragged) return;
      event.preventDefault();
      event.stopPropagation();
      if (over?.region !== target.region || !samePath(over.before?.path, target.before?.path)) setOver(target);
    },
    onDrop(event: DragEvent) {
      if (!dragged) return;
      event.preventDefault();
      event.stopPropagation();
      move(dragged, target.region, target.before);
      endDrag();
    },
  });

  function chip(placed: PlacedWidget) {
    const { widget, path } = placed;
    const hasError = faulty.includes(widget.id);
    const Icon = hasError ? CircleAlert : (KIND_ICONS[widget.kind] ?? CircleAlert);
    return (
      <button
        key={path.join()}
        type="button"
        className={styles.chip}
        title={[widget.id, kindNames[widget.kind], hasError && t.hasError].filter(Boolean).join(' · ')}
        aria-pressed={samePath(path, selected?.path)}
        data-inner={isInPanel(placed) || undefined}
        data-moment={waitsForScript(widget) || undefined}
        data-error={hasError || undefined}
        draggable
        onClick={() => now().select(path)}
        onDragStart={({ dataTransfer }) => {
          dataTransfer.setData('application/x-overhand-widget', widget.id);
          dataTransfer.effectAllowed = 'move';
          setDragged(placed);
        }}
        onDragEnd={endDrag}
      >
        <Icon size={12} aria-hidden />
        <span>{widget.id || '…'}</span>
      </button>
    );
  }

  function moveButton(region: Region) {
    if (!selected || (!isInPanel(selected) && regionOf(selected.widget) === region)) return null;
    const refusal = whyNotTo(selected, region);
    const label = t.moveTo(regionNames[region]);
    return (
      <button
        type="button"
        className={styles.move}
        aria-label={label}
        aria-disabled={refusal && true}
        title={refusal ? t[refusal] : label}
        onClick={() => move(selected, region)}
      >
        <CornerRightDown size={13} aria-hidden />
      </button>
    );
  }

  return (
    <section className={styles.map} aria-label={t.map} onDragLeave={() => setOver(undefined)}>
      {REGIONS.map((region) => {
        const widgets = widgetsIn(layout, region);
        const note = { sheet: t.sheetNote, attached: t.attachedNote }[region as string];
        return (
          <fieldset
            key={region}
            className={styles.region}
            aria-label={regionNames[region]}
            data-wide={note && true}
            data-refuses={dragged && whyNotTo(dragged, region) && true}
            data-over={over?.region === region || undefined}
            {...dropping({ region })}
          >
            <span className={styles.name}>{regionNames[region]}</span>
            {widgets.length === 0 && note && <small>{note}</small>}
            {widgets.map((placed) => (
              <div
                key={placed.path.join()}
                className={styles.entry}
                data-over={(over?.before && samePath(over.before.path, placed.path)) || undefined}
                {...dropping({ region, before: placed })}
              >
                {[placed, ...allWidgets(placed.widget, placed.path)].map(chip)}
              </div>
            ))}
            <span className={styles.end}>{moveButton(region)}</span>
          </fieldset>
        );
      })}
    </section>
  );
});
