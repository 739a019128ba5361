import type { Locator, Page } from '@playwright/test';
import { files } from '../tests/everyWidget';
import { expect, expectSaved, test } from '../tests/support';
import { percentile, report } from './measure';

const FILE = 'ui/hud.layout.json';
const WIDGETS = 60;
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

/** Gives, for each key, the milliseconds until the frame that shows it in the widget has been painted. */
async function timeTyping(widget: Locator, text: string): Promise<number[]> {
  const times: number[] = [];
  for (const key of text) {
    const watch = await widget.evaluateHandle((element) => ({
      time: new Promise<number>((resolve) => {
        let pressed = 0;
        const notePress = (event: Event) => {
          pressed = event.timeStamp;
        };
        addEventListener('keydown', notePress, { once: true, capture: true });
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
        });
        observer.observe(element, { subtree: true, characterData: true, childList: true });
      }),
    }));
    await widget.page().keyboard.press(key);
    times.push(await watch.evaluate(({ time }) => time));
    await widget.page().waitForTimeout(120);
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
  const keys = await timeTyping(edited, 'TheQuickBrownFoxJumpsOverTheLazyDog');
  report('60 widgets: keystroke to canvas, median', percentile(keys, 0.5), 'ms', 50);
  report('60 widgets: keystroke to canvas, 90th percentile', percentile(keys, 0.9), 'ms');

  for (const [what, held] of [
    ['nudging', edited],
    ['resizing', page.locator('[data-handle="se"]')],
  ] as const) {
    const gaps = await timeDrag(page, held);
    report(`60 widgets: ${what}, frames a second`, (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap), 'fps');
    report(`60 widgets: ${what}, frame time, 95th percentile`, percentile(gaps, 0.95), 'ms', 20);
  }
});
