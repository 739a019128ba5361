import type { Locator, Page } from '@playwright/test';
import { files } from '../tests/everyWidget';
import { expect, expectSaved, test } from '../tests/support';
import { percentile, report } from './measure';

const FILE = 'ui/hud.layout.json';
const WIDGETS = 60;
/** As in brisk typing. */
const KEY_PAUSE = 150;
const DRAG_FRAMES = 180;
const REGIONS = ['top_left', 'top_right', 'middle_left', 'middle_right', 'bottom_left', 'bottom_right'];

/** Furniture of every kind, all of it drawn. The first is alone in the middle. */
function crowdedLayout() {
  const layout = JSON.parse(files[FILE]);
  const kinds = ['status', 'player_panel', 'counter', 'meter', 'log', 'hint', 'actions'];
  const others = Array.from({ length: WIDGETS - 1 }, (_, index) => ({
    ...layout.widgets.find(({ id }: { id: string }) => id === kinds[index % kinds.length]),
    id: `widget_${index}`,
    region: REGIONS[index % REGIONS.length],
  }));
  const edited = { id: 'edited', kind: 'status', region: 'middle_center', text: 'Round' };
  return JSON.stringify({ ...layout, widgets: [edited, ...others] });
}

/** Milliseconds until the frame that shows a key has been painted, and how many of them went on waiting for previews. */
type KeyTime = { whole: number; server: number };

async function timeTyping(widget: Locator, text: string): Promise<KeyTime[]> {
  const times: KeyTime[] = [];
  for (const key of text) {
    const watch = await widget.evaluateHandle((element) => ({
      time: new Promise<KeyTime>((resolve) => {
        performance.clearResourceTimings();
        let pressed = 0;
        const notePress = (event: Event) => {
          pressed = event.timeStamp;
        };
        addEventListener('keydown', notePress, { once: true, capture: true });
        const observer = new MutationObserver(() => {
          observer.disconnect();
          const server = (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
            .filter(({ name }) => name.endsWith('hud/preview'))
            .reduce((sum, each) => sum + Math.max(each.responseStart - Math.max(each.requestStart, pressed), 0), 0);
          requestAnimationFrame(() => setTimeout(() => resolve({ whole: performance.now() - pressed, server })));
        });
        observer.observe(element, { subtree: true, characterData: true, childList: true });
      }),
    }));
    await widget.page().keyboard.press(key);
    times.push(await watch.evaluate(({ time }) => time));
    await widget.page().waitForTimeout(KEY_PAUSE);
  }
  return times;
}

/** Drags in a circle, moving at every frame, and gives the milliseconds between the frames. */
async function timeDrag(page: Page, held: Locator): Promise<number[]> {
  await held.hover();
  await page.mouse.down();
  const gaps = await held.evaluate(async (element, frames) => {
    const { x, y } = element.getBoundingClientRect();
    const times: number[] = [];
    for (let frame = 0; frame <= frames; frame++) {
      const place = { clientX: x + 60 * Math.cos(frame / 10), clientY: y + 60 * Math.sin(frame / 10) };
      element.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, ...place }));
      times.push(await new Promise<number>(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - (times[index] ?? time));
  }, DRAG_FRAMES);
  await expect(page.getByRole('status', { name: 'Readout' })).toContainText('px');
  await page.mouse.up();
  await expectSaved(page);
  return gaps;
}

test('a HUD of 60 widgets', async ({ page, open }) => {
  await open({ files: { ...files, [FILE]: crowdedLayout() } }, `#/hud?file=${FILE}`);
  const edited = page.locator('[data-widget="edited"]');
  await expect(page.locator('[data-widget]')).toHaveCount(WIDGETS);
  await edited.click();
  await page.getByRole('textbox', { name: 'Text', exact: true }).click();
  const times = await timeTyping(edited, 'TheQuickBrownFoxJumpsOverTheLazyDog');
  const keys = times.map(({ whole }) => whole);
  const waits = times.map(({ server }) => server);
  report('60 widgets: keystroke to canvas, median', percentile(keys, 0.5), 'ms', 50);
  report('60 widgets: keystroke to canvas, 90th percentile', percentile(keys, 0.9), 'ms');
  report('60 widgets: of which the server takes, median', percentile(waits, 0.5), 'ms');

  for (const [what, held] of [
    ['nudging', edited],
    ['resizing', page.locator('[data-handle="se"]')],
  ] as const) {
    const gaps = await timeDrag(page, held);
    report(`60 widgets: ${what}, frames a second`, (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap), 'fps');
    report(`60 widgets: ${what}, frame time, 95th percentile`, percentile(gaps, 0.95), 'ms', 20);
  }
});
