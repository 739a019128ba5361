import { useLayoutEffect } from 'react';
import { useSize } from '../../base/ui/useSize';
import { barOf } from '../../hud/chrome';
import { handRise } from '../felt/room';
import { useScreen } from '../state/screen';
import { useTable } from '../state/store';
import { useView } from '../state/view';
import styles from './Bar.module.css';
import { ChoiceBar } from './ChoiceBar';
import { ReplayBar } from './ReplayBar';

/** The place above the hand that holds a game's choices, or the controls of a simulated game. */
export function Bar() {
  const { screen, width, height } = useScreen();
  const { rules, replay, seat } = useTable(({ you }) => you);
  const rise = useView(handRise);
  const [measure, size] = useSize();
  const isShown = rules !== undefined || replay !== undefined;

  // The room that the bar has once needed stays free, or the felt would move at every turn.
  useLayoutEffect(() => useView.setState({ barHeight: 0 }), [width, isShown]);
  useLayoutEffect(() => {
    if (isShown) useView.setState(({ barHeight }) => ({ barHeight: Math.max(barHeight, Math.ceil(size.height)) }));
  }, [size, width, isShown]);

  if (!isShown) return null;
  const box = barOf({ screen, width, height, seated: seat !== null, handRise: rise });
  const isUpright = screen === 'phone' && height > width;
  return (
    <div
      ref={measure}
      className={styles.place}
      style={{ left: box.x, width: box.width, bottom: height - box.y }}
      data-narrow={isUpright || box.width < 520 || undefined}
      data-low={height < 500 || undefined}
    >
      {replay ? <ReplayBar replay={replay} /> : rules && <ChoiceBar rules={rules} />}
    </div>
  );
}
