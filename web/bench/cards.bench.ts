import type { Page } from '@playwright/test';
import { expect, expectSaved, test } from '../tests/support';
import { field, gallery, preview, tile } from '../tests/support/cards';
import { peakMemory, percentile, report, timeKeys } from './measure';

const typed = 'Wheneveraherofallsdrawtwocardsandgainone';

function sheetOf(count: number): string {
  const kinds = ['Creature,Fire', 'Spell,Water', 'Place,Grove', 'Relic,Light'];
  const rows = Array.from({ length: count }, (_, n) => {
    const rules = `Deal ${n % 7} [attack] to a foe. ${'Then draw a card for each [fire] on it. '.repeat(n % 3)}`.trim();
    return `Card ${n + 1},${kinds[n % 4]},${n % 9},${n % 6},${(n % 5) + 1},${rules},Tale number ${n}.`;
  });
  return ['Name,Type,Faction,Cost,Attack,Health,Rules,Flavor', ...rows].join('\n');
}

/** The page's clock when every card in the window has its picture. */
async function whenFilled(page: Page): Promise<number> {
  const time = await page.waitForFunction(() => {
    const tiles = [...document.querySelectorAll('main [role=option]')].filter((each) => {
      const { top, bottom } = each.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
    return tiles.length > 0 && tiles.every((each) => each.querySelector('img')) && performance.now();
  });
  return Number(await time.jsonValue());
}

const whenChecked = (page: Page, url: string) =>
  expect
    .poll(async () => (await (await page.request.get(`${url}api/problems`)).json()).is_current, { timeout: 300_000 })
    .toBe(true);

async function timeTyping(page: Page, name: string, label: string) {
  await tile(page, name).dblclick();
  await field(page, 'Rules').click();
  await expect(preview(page)).toBeVisible();
  const times = await timeKeys(preview(page), typed);
  report(`${label}: keystroke to new picture, median`, percentile(times, 0.5), 'ms', 50);
  report(`${label}: keystroke to new picture, 90th percentile`, percentile(times, 0.9), 'ms');
  await expectSaved(page);
}

test('typing in a small game', async ({ page, open }) => {
  await open({ example: 'emberwood' });
  await whenFilled(page);
  await timeTyping(page, 'Tide Serpent', '30 cards');
});

test('a game of 5,000 cards', async ({ page, studio }) => {
  await studio.prepare({ example: 'emberwood', files: { 'cards.csv': sheetOf(5000) } });
  // A designer’s browser is running already, and this one is still busy starting.
  await page.waitForTimeout(2000);
  const launched = Date.now();
  await studio.start();
  await page.goto(studio.url);
  const filled = await whenFilled(page);
  report('5,000 cards: opening the page to its first screen', filled, 'ms', 1000);
  report(
    '5,000 cards: starting the server to the first screen',
    (await page.evaluate(() => performance.timeOrigin)) + filled - launched,
    'ms',
  );

  for (const [name, scroller] of [
    ['gallery', gallery(page)],
    ['sheet', page.getByRole('grid')],
  ] as const) {
    const frames = await scroller.evaluate(async (element) => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times.length <= 300) {
        element.scrollTop += 25;
        times.push(await new Promise(requestAnimationFrame));
      }
      return times.slice(1).map((time, index) => time - (times[index] ?? 0));
    });
    report(`5,000 cards: a frame of scrolling the ${name}, median`, percentile(frames, 0.5), 'ms', 20);
    report(`5,000 cards: a frame of scrolling the ${name}, 95th`, percentile(frames, 0.95), 'ms');
  }

  const jumps: number[] = [];
  for (let step = 40; step >= 0; step--) {
    const start = await gallery(page).evaluate(async (element, share) => {
      const now = performance.now();
      element.scrollTop = share * element.scrollHeight;
      await new Promise((resolve) => element.addEventListener('scroll', resolve, { once: true }));
      return now;
    }, step / 40);
    jumps.push((await whenFilled(page)) - start);
  }
  report('5,000 cards: a jump to a screen of unseen cards, median', percentile(jumps, 0.5), 'ms');

  await whenChecked(page, studio.url);
  await timeTyping(page, 'Card 2', '5,000 cards');
  report('5,000 cards: the server’s peak memory', peakMemory(studio), 'MB', 500);
});
