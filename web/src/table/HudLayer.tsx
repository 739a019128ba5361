import { useLayoutEffect, useReducer } from 'react';
import type { GameInfo, Press } from '../base/api/tableTypes';
import { Hud } from '../hud';
import { pictureUrl } from './cards/pictures';
import { makeWayFor, useCamera } from './felt/camera';
import { heightAcross } from './felt/framing';
import { anchorBox } from './felt/places';
import { handRise } from './felt/room';
import { useScreen } from './state/screen';
import { send } from './state/socket';
import { tableClock, tableNow, useTable } from './state/store';
import { useView } from './state/view';

export const fileUrl = (path: string) => `file/${path.split('/').map(encodeURIComponent).join('/')}`;
export const onPress = (press: Press) => send({ type: 'press', ...press });

/** The game's own widgets, over the felt and under the table's controls. */
export function HudLayer({ game }: { game: GameInfo }) {
  const widgets = useTable((table) => table.widgets);
  const { screen, width, height } = useScreen();
  const seated = useTable(({ you }) => you.seat !== null);
  const isHost = useTable(({ you }) => you.is_host);
  const rise = useView(handRise);
  const barHeight = useView((view) => view.barHeight);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const isAttached = widgets.some(({ anchor }) => anchor !== null);

  useLayoutEffect(() => {
    if (!isAttached) return;
    // A card in the hand is measured where it is drawn, so this waits until it has been.
    let frame = 0;
    const follow = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(redraw);
    };
    const stops = [useCamera.subscribe(follow), useTable.subscribe(follow), useView.subscribe(follow)];
    follow();
    return () => {
      cancelAnimationFrame(frame);
      for (const stop of stops) stop();
    };
  }, [isAttached]);

  return (
    <div style={{ position: 'absolute', width, height, pointerEvents: 'none' }}>
      <Hud
        {...{ widgets, screen, width, height, seated, isHost, fileUrl, pictureUrl, onPress }}
        handRise={rise}
        barHeight={barHeight}
        feltHeight={heightAcross(game, width)}
        onFurniture={makeWayFor}
        now={tableClock}
        anchorBox={(anchor) => anchorBox(tableNow(), anchor)}
      />
    </div>
  );
}
