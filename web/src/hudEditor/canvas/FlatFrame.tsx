import { memo, type PointerEvent, useCallback, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import type { WidgetView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { Button, useSize } from '../../base/ui';
import { type Furniture, Hud, NO_FURNITURE } from '../../hud';
import type { Surroundings } from '../../hud/context';
import type { Css } from '../../hud/css';
import { useLayoutEditor } from '../model/context';
import type { PlacedWidget } from '../model/widgets';
import { placeOn } from './dragging';
import styles from './FlatFrame.module.css';
import type { Frame } from './frames';
import { Absence, ScopeNotice } from './Notices';
import { ChromePlaceholders, EmptyRegions, Felt } from './Placeholders';
import { Selection } from './Selection';
import { standInsOf } from './standIns';
import { useBoxes } from './useBoxes';
import { type Gesture, useDrag } from './useDrag';
import { restyled } from './views';
import { words } from './words';

/** Room around the frame for the handles and the name of a widget at its edge. */
const SURROUND = { x: 16, y: 28 };

type Props = {
  frame: Frame;
  views: WidgetView[];
  hasChrome: boolean;
  surroundings: Omit<Surroundings, keyof Frame>;
  onDisabledPress: () => void;
};

/** The table's own HUD on a screen of its real size, scaled as a whole. */
export function FlatFrame({ frame, views, hasChrome, surroundings, onDisabledPress }: Props) {
  const t = useWords(words);
  const { library, viewer, selected, appliesTo } = useLayoutEditor();
  const [paneRef, pane] = useSize();
  const [screen, setScreen] = useState<HTMLElement | null>(null);
  const [isFullSize, setFullSize] = useState(false);
  const { width, height } = frame;
  const fit = Math.min((pane.width - 2 * SURROUND.x) / width, (pane.height - 2 * SURROUND.y) / height, 1);
  const scale = isFullSize ? 1 : Math.max(fit, 0.05);
  const { gesture, handlers } = useDrag(frame, scale);
  const [furniture, setFurniture] = useState(NO_FURNITURE);
  const noteFurniture = useCallback((measured: Furniture) => {
    setFurniture((known) => (JSON.stringify(known) === JSON.stringify(measured) ? known : measured));
  }, []);
  const standIns = useMemo(
    () => standInsOf(library, viewer, frame, views, furniture),
    [library, viewer, frame, views, furniture],
  );
  const seated = library.seats.some(({ id }) => id === viewer);
  const place = selected && placeOn(frame.screen, selected.widget, appliesTo, gesture?.values);
  const widgets = selected && place ? restyled(views, selected.widget.id, frame.screen, place) : views;
  // A line's width is rounded down before it is scaled, and could vanish.
  const screenCss: Css = { width, height, scale, '--px': `${1 / scale}px`, '--line': `${Math.ceil(1 / scale)}px` };

  function noteDisabledPress({ target }: PointerEvent) {
    if (target instanceof Element && target.closest('button:is(:disabled, [data-state=disabled])')) onDisabledPress();
  }

  return (
    <div ref={paneRef} className={styles.pane}>
      <div
        className={styles.stage}
        role="application"
        aria-label={t.canvas}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys nudge the selected widget from here.
        tabIndex={0}
        data-full-size={isFullSize || undefined}
        onPointerDownCapture={noteDisabledPress}
        {...handlers}
      >
        <div className={styles.surround} style={{ padding: `${SURROUND.y}px ${SURROUND.x}px` }}>
          <div className={styles.frame} style={{ width: width * scale, height: height * scale }} hidden={!pane.width}>
            <div
              ref={setScreen}
              className={styles.screen}
              style={screenCss}
              data-frame={frame.screen}
              data-outlined={hasChrome || undefined}
            >
              <Felt standIns={standIns} />
              {hasChrome && <EmptyRegions {...{ frame, seated, views }} />}
              <Hud
                {...frame}
                {...surroundings}
                {...{ widgets, seated }}
                isHost={viewer === 'host'}
                anchorBox={standIns.anchorBox}
                feltHeight={standIns.feltHeight}
                onFurniture={noteFurniture}
              />
              {hasChrome && <ChromePlaceholders {...{ frame, seated }} />}
            </div>
            {selected && <Marks {...{ selected, screen, frame, scale, gesture }} />}
          </div>
        </div>
      </div>
      <Zoom {...{ frame, scale, screen, isFullSize, setFullSize }} />
    </div>
  );
}

type ZoomProps = {
  frame: Frame;
  scale: number;
  screen: HTMLElement | null;
  isFullSize: boolean;
  setFullSize: (isFullSize: boolean) => void;
};

const Zoom = memo(function Zoom({ frame, scale, screen, isFullSize, setFullSize }: ZoomProps) {
  const t = useWords(words);

  function toggleSize() {
    flushSync(() => setFullSize(!isFullSize));
    const subject = screen?.parentElement?.querySelector('[data-selection]') ?? screen;
    subject?.scrollIntoView({ block: 'center', inline: 'center' });
  }

  return (
    <Button className={styles.zoom} variant="quiet" tooltip={isFullSize ? t.fit : t.fullSize} onPress={toggleSize}>
      {`${frame.width} × ${frame.height} · ${Math.round(scale * 100)}%`}
    </Button>
  );
});

type MarksProps = {
  selected: PlacedWidget;
  screen: HTMLElement | null;
  frame: Frame;
  scale: number;
  gesture?: Gesture;
};

function Marks({ selected, screen, frame, scale, gesture }: MarksProps) {
  const { widget } = selected;
  const boxes = useBoxes(screen, widget.id);
  if (boxes.length === 0) return <Absence key={selected.path.join()} selected={selected} screen={frame.screen} />;
  return (
    <>
      <Selection {...{ widget, boxes, gesture }} frameWidth={frame.width * scale} />
      <ScopeNotice widget={widget} screen={frame.screen} gesture={gesture} />
    </>
  );
}
