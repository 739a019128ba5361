import { create } from 'zustand';
import { chromeOf, screenOf } from '../../hud';
import { useTable } from './store';

const coarse = matchMedia('(pointer: coarse)');

function measure() {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  return { width, height, screen: screenOf({ width, height, touch: coarse.matches }), density: devicePixelRatio };
}

export const useScreen = create(measure);

function follow() {
  const measured = measure();
  // An on-screen keyboard takes height, which must not turn a tablet into a phone or move the felt.
  const isKeyboard = coarse.matches && measured.width === useScreen.getState().width;
  if (!(isKeyboard && document.activeElement?.matches('input, textarea'))) useScreen.setState(measured);
}

addEventListener('resize', follow);
coarse.addEventListener('change', follow);

export function useChrome() {
  const seated = useTable(({ you }) => you.seat !== null);
  return chromeOf({ ...useScreen(), seated });
}
