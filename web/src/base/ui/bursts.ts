import { newGesture } from './gesture';

const pauseMilliseconds = 1000;

/**
 * Makes a function that gives the same gesture until its calls pause, so that a run of keys is one step of the history.
 */
export function bursts(): () => string {
  let gesture = '';
  let last = -Infinity;
  return () => {
    if (performance.now() - last > pauseMilliseconds) gesture = newGesture();
    last = performance.now();
    return gesture;
  };
}
