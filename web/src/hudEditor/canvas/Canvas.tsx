import { lazy, Suspense, useMemo, useState } from 'react';
import { fileUrl, pictureUrl } from '../../base/api/client';
import type { Press } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { useLayoutEditor } from '../model/context';
import { findWidget } from '../model/widgets';
import { isQuestion } from '../outline/kinds';
import styles from './Canvas.module.css';
import { CanvasToolbar } from './CanvasToolbar';
import { FlatFrame } from './FlatFrame';
import { FRAMES } from './frames';
import { Absence } from './Notices';
import { useSampleLines } from './sampleLines';
import { hasView, useWidgetViews } from './views';
import { frameWords, words } from './words';

const VrFrame = lazy(() => import('../../vr/VrFrame').then(({ VrFrame }) => ({ default: VrFrame })));

/** A preview's clock stands still, so a timer shows its whole length. */
const now = () => 0;

type LastPress = (Press & { seat: string | null }) | 'closed' | 'inert';

export function Canvas() {
  const editor = useLayoutEditor();
  const { layout, library, selected, frame, viewer, fixture, moments, buttonState, select, setView } = editor;
  const views = useSampleLines(useWidgetViews(), selected?.widget);
  const [hasChrome, setChrome] = useState(true);
  const [lastPress, setLastPress] = useState<LastPress>();
  const seat = library.seats.some(({ id }) => id === viewer) ? viewer : null;
  const selectedId = selected?.widget.id;
  // The default state is not forced, so each button stays as the preview has it, which may be disabled or active.
  const forcedId = buttonState === 'default' ? undefined : selectedId;
  const surroundings = useMemo(
    () => ({
      now,
      fileUrl,
      pictureUrl,
      forced: forcedId === undefined ? undefined : { widget: forcedId, state: buttonState },
      onPress: ({ widget, action, values }: Press) => setLastPress({ widget, action, values, seat }),
      onClose: () => setLastPress('closed'),
    }),
    [forcedId, buttonState, seat],
  );

  return (
    <div className={styles.canvas}>
      <CanvasToolbar
        {...{ frame, viewer, fixture, moments, buttonState, setView, hasChrome }}
        seats={library.seats}
        fixtures={layout.previews}
        onChrome={setChrome}
      />
      <div className={styles.view}>
        {frame === 'vr' ? (
          <>
            <Suspense>
              <VrFrame
                {...surroundings}
                widgets={views}
                seats={library.seats}
                felt={library.felt}
                zones={library.zones}
                viewerSeat={seat}
                selected={selectedId}
                onSelect={(id) => select(findWidget(layout, id)?.path)}
              />
            </Suspense>
            {selected && !hasView(views, selected.widget.id) && <Absence selected={selected} />}
          </>
        ) : (
          <FlatFrame
            frame={FRAMES[frame]}
            {...{ views, hasChrome, surroundings }}
            onDisabledPress={() => setLastPress('inert')}
          />
        )}
      </div>
      <Footer lastPress={lastPress} />
    </div>
  );
}

function Footer({ lastPress }: { lastPress: LastPress | undefined }) {
  const t = useWords(words);
  const names = useWords(frameWords);
  const { layout, selected, frame, appliesTo } = useLayoutEditor();

  function advice() {
    if (!layout.widgets?.length) return t.addFirst;
    if (frame === 'vr') return t.vrIgnoresStyle;
    if (!selected) return t.clickToSelect;
    if (isQuestion(selected.widget.kind)) return t.questionKeepsPlace;
    return t.howToDrag(appliesTo === 'all' ? t.allDevices : names[appliesTo]);
  }

  return (
    <div className={styles.footer}>
      <output aria-label={t.lastPress}>
        {typeof lastPress === 'object' ? (
          <>
            {t.wouldReceive} <code>{JSON.stringify(lastPress)}</code>
          </>
        ) : (
          t[lastPress ?? 'noPress']
        )}
      </output>
      <p>{advice()}</p>
    </div>
  );
}
