import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import type { Studio } from '../tests/support';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

/** Times depend on the machine, so they are printed beside their targets and fail nothing. */
export function report(what: string, value: number, unit: string, target?: number) {
  const verdict = target === undefined ? '' : `  (target ${target}: ${value < target ? 'met' : 'MISSED'})`;
  console.log(`${what.padEnd(56)}${value.toFixed(0).padStart(6)} ${unit}${verdict}`);
}

/** Types into whatever has the focus. Gives, for each key, the milliseconds until the frame with a new `picture`. */
export async function timeKeys(picture: Locator, text: string): Promise<number[]> {
  const times: number[] = [];
  for (const key of text) {
    const watch = await picture.evaluateHandle((image) => ({
      time: new Promise<number>((resolve) => {
        let pressed = 0;
        const notePress = (event: Event) => {
          pressed = event.timeStamp;
        };
        addEventListener('keydown', notePress, { once: true, capture: true });
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now() - pressed));
        });
        observer.observe(image, { attributeFilter: ['src'] });
      }),
    }));
    await picture.page().keyboard.press(key);
    times.push(await watch.evaluate(({ time }) => time));
  }
  return times;
}

/** The most that the server has held so far, in megabytes. Linux only. */
export function peakMemory(studio: Studio): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${studio.server?.pid}/status`, 'utf8'))?.[1]) / 1024;
}
