import { newGesture } from './gesture';

const pauseMilliseconds = 1000;

/** Gives the same gesture for as long as it is called without a pause, so that a run of keys is one step. */
export function bursts(): () => string {
  let gesture = '';
  let last = -Infinity;
  return () => {
    if (performance.now() - last > pauseMilliseconds) gesture = newGesture();
    last = performance.now();
    return gesture;
  };
}
