import type { Page } from '@playwright/test';
import { files } from './everyWidget';
import { expect, expectConnected, handOf, test, zoneOf } from './support/table';

const UPRIGHT = { width: 360, height: 640 };
const ON_ITS_SIDE = { width: 740, height: 360 };
const SMALL_TABLET = { width: 600, height: 960 };
const LASTING_WIDGETS = '[data-level] > [data-widget]:not([data-passing]), [data-outward]';

/** Lists each pair of things on the page that cover each other, and each name that is cut short or off the screen. */
function clashes(page: Page, widgets = LASTING_WIDGETS): Promise<string[]> {
  return page.evaluate((widget) => {
    const kinds = {
      widget,
      control: '[data-chrome] > *, [data-hand][data-open], [data-hand]:not([data-open]) > div, main > div > button',
      seat: '[data-edge]',
      zone: '[data-shape]',
      name: '[data-label="placed"]',
      count: '[data-grip]',
    };
    const mayTouch = ['control control', 'zone count', 'count count'];

    /** The part of an element that a scrolling corner leaves in sight. */
    function shownBox(element: HTMLElement) {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const corner = element.closest('[data-crowded][data-level]')?.getBoundingClientRect();
      return {
        left,
        right,
        top: Math.max(top, corner?.top ?? top),
        bottom: Math.min(bottom, corner?.bottom ?? bottom),
      };
    }

    const things = Object.entries(kinds).flatMap(([kind, selector]) =>
      [...document.querySelectorAll<HTMLElement>(selector)]
        .filter((element) => element.offsetWidth > 1)
        .map((element) => ({ kind, element, title: `${kind} "${element.textContent}"`, ...shownBox(element) })),
    );
    const found: string[] = [];
    for (const [index, one] of things.entries()) {
      const isOutside = one.left < 0 || one.right > innerWidth || one.top < 0 || one.bottom > innerHeight + 1;
      if (isOutside && one.bottom > one.top) found.push(`${one.title} is off the screen`);
      if (one.kind === 'name' && one.element.scrollWidth > one.element.clientWidth) found.push(`${one.title} is cut`);
      for (const other of things.slice(index + 1)) {
        const isNameOnArea = other.kind === 'name' && one.element.dataset.shape === 'area';
        if (isNameOnArea || mayTouch.includes(`${one.kind} ${other.kind}`)) continue;
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (across > 1 && down > 1) found.push(`${one.title} meets ${other.title}`);
      }
    }
    return found;
  }, widgets);
}

async function resize(page: Page, size: typeof UPRIGHT) {
  await page.setViewportSize(size);
  await expect(page.locator('[data-screen]')).toHaveCSS('height', `${size.height}px`);
}

async function expectClear(page: Page, ...sizes: (typeof UPRIGHT)[]) {
  for (const size of sizes) {
    await resize(page, size);
    await expect.poll(() => clashes(page), `at ${size.width} by ${size.height}`).toEqual([]);
  }
}

const toggleHand = (page: Page) => handOf(page).getByRole('button', { name: /^Hand/ }).tap();
const tap = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).tap();

test('no widget covers a name, a zone or another widget, and the felt holds still', async ({ table, join }) => {
  await table.host({ fixture: 'free-play' });
  const red = await join('red', 'phone');
  await expectClear(red, SMALL_TABLET, ON_ITS_SIDE, UPRIGHT);
  await toggleHand(red);
  await expectClear(red, ON_ITS_SIDE, UPRIGHT);

  const camp = zoneOf(red, 'red.camp').locator('[data-shape]');
  const before = await camp.boundingBox();
  await tap(red, 'End turn');
  await expect(red.locator('[data-widget="embers"]')).toHaveCount(0);
  await tap(red, 'More');
  await tap(red, 'Rules');
  await expect(red.locator('[data-widget="rulebook"]')).toBeVisible();
  expect(await camp.boundingBox()).toEqual(before);
});

test('eight seats and a crowded layout fit, for a seat and for the host', async ({ table, join }) => {
  const layout = JSON.parse(files['ui/hud.layout.json']);
  layout.widgets.push(
    { id: 'life', kind: 'counter', value: '{seat.life}', attach: { seat: 'each' } },
    { id: 'wide', kind: 'status', region: 'bottom_left', text: 'A wide one', style: { width: 260 } },
  );
  await table.host({ files: { ...files, 'ui/hud.layout.json': JSON.stringify(layout) } }, ['--seats', '8']);
  for (const who of ['red', 'host']) await expectClear(await join(who, 'phone'), UPRIGHT, ON_ITS_SIDE, SMALL_TABLET);
});

test('moments keep clear of the furniture above and below them', async ({ table, join }) => {
  const script = `table.onStart(() => { for (const id of ['result', 'card_spotlight']) ui.show(id); });`;
  await table.host({ files: { ...files, 'game.js': script } });
  const red = await join('red', 'phone');
  await expect(red.locator('[data-widget="result"]')).toBeVisible();
  for (const size of [UPRIGHT, ON_ITS_SIDE]) {
    await resize(red, size);
    const covered = async () =>
      (await clashes(red, '[data-level] > [data-widget]')).filter((clash) => /^widget.*meets widget/.test(clash));
    await expect.poll(covered).toEqual([]);
  }
});

test('each zone of a Magic table has its whole name', async ({ table, join }) => {
  await table.prepare({ example: 'proxies' });
  table.source = 'deck.txt';
  await table.host({}, ['--tokens', '--cards', table.path('cards.json')]);
  const red = await join('red', 'phone');
  for (const size of [UPRIGHT, ON_ITS_SIDE]) {
    await expectClear(red, size);
    await expect(red.locator('[data-pile^="red."] [data-label="unplaced"]')).toHaveText([]);
  }
});

test('a browser that cannot open the secure socket is offered the plain link', async ({ table, browser }) => {
  await table.host({ files }, ['--https']);
  const context = await browser.newContext({ viewport: UPRIGHT, ignoreHTTPSErrors: true });
  const page = await context.newPage();
  await page.routeWebSocket(/^wss:/, (socket) => socket.close());
  await page.goto(table.link('blue'));
  await page.getByRole('link', { name: 'Join by the plain link' }).click();
  await expectConnected(page);
  await expect(page).toHaveURL(table.link('blue').replace('https:', 'http:'));
  await context.close();
});
