import type { Page } from '@playwright/test';
import { button, field, openTab, pick, test } from '../tests/proxies';
import { HUNDRED } from '../tests/scryfall';
import { expect, expectSaved } from '../tests/support';
import { percentile, report, timeKeys } from './measure';

/** From the next click until each card of the gallery that is in the window shows another picture. */
function watchRepaint(page: Page) {
  return page.getByRole('listbox', { name: 'Cards of the collection' }).evaluateHandle((gallery) => {
    const visible = [...gallery.querySelectorAll('img')].filter(
      (image) => image.getBoundingClientRect().top < innerHeight,
    );
    const before = visible.map((image) => image.src);
    const time = new Promise<number>((resolve) => {
      const wait = (clicked: number) =>
        requestAnimationFrame(() =>
          visible.every((image, index) => image.src !== before[index])
            ? resolve(performance.now() - clicked)
            : wait(clicked),
        );
      addEventListener('pointerup', (event) => wait(event.timeStamp), { once: true, capture: true });
    });
    return { count: visible.length, time };
  });
}

test('a Commander deck', async ({ page, openDeck }) => {
  const studio = await openDeck(HUNDRED);
  const whenAtRest = async () => {
    await expectSaved(page);
    await expect(page.locator('[role=radiogroup] [data-waiting]')).toHaveCount(0);
    const isChecked = async () => (await (await page.request.get(`${studio.url}api/problems`)).json()).is_current;
    await expect.poll(isChecked, { timeout: 120_000 }).toBe(true);
  };

  await page.getByAltText('Recruit 1', { exact: true }).dblclick();
  await field(page, 'Name').click();
  await whenAtRest();
  const keys = await timeKeys(page.locator('main img[draggable=false]'), 'GwaihirTheWindlordOfTheMistyMountains');
  report('100 proxies: keystroke to new picture, median', percentile(keys, 0.5), 'ms', 50);
  report('100 proxies: keystroke to new picture, 90th percentile', percentile(keys, 0.9), 'ms');

  await openTab(page, 'Collections');
  await button(page, 'New collection').click();
  await button(page, 'Add the whole deck').click();
  await expect(page.getByAltText('Recruit 2', { exact: true })).toBeVisible();
  const repaints: number[] = [];
  let count = 0;
  for (const choice of ['Gold', 'Extended', 'Red', 'Borderless', 'Blue', 'Classic', 'Green']) {
    await whenAtRest();
    const watch = await watchRepaint(page);
    await pick(page, choice);
    repaints.push(await watch.evaluate(({ time }) => time));
    count = await watch.evaluate((watched) => watched.count);
  }
  report(`100 proxies: collection edit to ${count} new pictures, median`, percentile(repaints, 0.5), 'ms', 500);
});
