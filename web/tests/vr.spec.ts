import type { Page } from '@playwright/test';
import { files, KINDS } from './everyWidget';
import { test as studioTest } from './support';
import { Headset } from './support/headset';
import { expect, expectAccessible, expectConnected, handOf, test, zoneOf } from './support/table';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The game with every widget, and a hand of known cards. */
const game = {
  ...files,
  'cards.csv': 'Name,Rules\nOak,Grow.\nFern,Spread.\nMoss,Creep.\nReed,Bend.\n',
  'game.json': JSON.stringify({
    ...JSON.parse(files['game.json']),
    table: {
      seats: ['red', 'blue'],
      zones: [
        { id: 'deck', deck: 'main' },
        { id: 'camp', shape: 'row', per_seat: true },
      ],
    },
  }),
  'game.js': `${files['game.js']}
    table.onStart(() => table.move(table.cards('deck').filter(({ name }) => name !== 'Reed'), 'red.hand'));`,
};

test('an emulated headset answers questions and plays cards, by ray and by hand', async ({ table, join }) => {
  await table.host({ files: game });
  const watcher = await join('blue');
  const page = await join('red');
  const camp = zoneOf(watcher, 'red.camp');
  const headset = new Headset(page);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const hasLoaded3d = () => page.evaluate(() => '__THREE__' in window);
  const stateOf = (name: string) => expect.poll(async () => (await headset.find(name))?.state);

  await test.step('the flat table loads no 3D code until it is asked to', async () => {
    await expect(button(page, 'Enter VR')).toBeHidden();
    await headset.wear();
    await expect(button(page, 'Enter VR')).toBeVisible();
    expect(await hasLoaded3d()).toBe(false);
    const scripts = () => asked.filter((address) => address.endsWith('.js')).length;
    const before = scripts();
    await headset.enter();
    expect(await hasLoaded3d()).toBe(true);
    expect(scripts()).toBeGreaterThan(before);
  });

  await test.step('a ray answers a prompt, and a long choice by its letter tabs', async () => {
    await headset.aimAt('Ask');
    await stateOf('Ask now').toBe('hover');
    await headset.pull();
    await headset.placeOf('widget prompt');
    await headset.press('Plant');
    await headset.placeOf('widget choice');
    expect(await headset.find('Yew')).toBeUndefined();
    for (const name of ['Y', 'Yew', 'E', 'Ébano', 'Confirm']) await headset.press(name);
    await expect(watcher.locator('[data-widget="status"]')).toHaveText(/Led by (Yew and Ébano|Ébano and Yew)/);
  });

  await test.step('a ray plays, draws and flips', async () => {
    await headset.carry('card Oak', 'zone red.camp');
    await expect(camp.getByAltText('Oak')).toBeVisible();
    await headset.carry('card deck', 'card Fern');
    const drawn = await headset.placeOf('card Reed');
    await headset.press('card Oak');
    await headset.press('Flip');
    await expect(camp.getByAltText('Face-down card')).toBeVisible();
    await headset.press('card Reed');
    await headset.press('Play');
    await expect(camp.getByAltText('Reed')).toBeVisible();
    await expect.poll(() => headset.placeOf('card Reed')).not.toEqual(drawn);
  });

  await test.step('a hand plays a card, and a fingertip presses a button once', async () => {
    await headset.useHands();
    await headset.lift('card Fern', 'zone red.camp');
    await expect(camp.getByAltText('Fern')).toBeVisible();
    await headset.hover('Grow');
    await stateOf('Grow').toBe('hover');
    await headset.poke('Grow');
    await expect(watcher.locator('[data-widget="giant"]')).toBeVisible();
    await headset.poke('Moments');
    for (const kind of KINDS.filter((kind) => kind !== 'prompt' && kind !== 'choice'))
      await expect.poll(() => headset.find(`widget ${kind}`), kind).toBeDefined();
    await stateOf('Shrink').toBe('active');
  });

  await headset.press('Exit VR');
  await expectConnected(page);
  await expect(handOf(page).locator('[data-card]')).toHaveCount(1);
  const { origin } = new URL(table.url);
  expect(asked.filter((address) => !address.startsWith(origin) && !address.startsWith('data:'))).toEqual([]);
});

test('a refused session and an insecure link each say what to do', async ({ table, join }) => {
  await table.host({ files });
  const page = await join('red');
  await page.addInitScript(() => {
    const refusing = {
      isSessionSupported: async () => true,
      requestSession: () => Promise.reject(new Error('Refused')),
    };
    Object.assign(navigator.xr ?? {}, refusing);
  });
  await page.reload();
  await button(page, 'Enter VR').click();
  await expect(page.getByRole('alert')).toContainText('VR did not start');

  await page.addInitScript(() => {
    Object.defineProperty(window, 'isSecureContext', { value: false });
    Object.defineProperty(navigator, 'xr', { value: undefined });
    Object.defineProperty(navigator, 'userAgent', { value: 'OculusBrowser' });
  });
  await page.reload();
  await button(page, 'Enter VR').click();
  await expect(page.getByRole('alert')).toContainText('--https');
  await expectAccessible(page);
  await button(page, 'Menu').click();
  await expect(page.getByRole('menuitem', { name: /Enter VR.*--https/ })).toBeDisabled();
});

studioTest(
  "the editor's VR frame draws a long choice with letter tabs, and tells its answer",
  async ({ page, open }) => {
    await page.setViewportSize({ width: 1000, height: 500 });
    await open({ files }, '#/hud?file=ui/hud.layout.json&slot=choice');
    await page.getByRole('radio', { name: 'VR' }).click();
    const choice = page.locator('[data-vr-frame] [data-widget="choice"]');
    const option = (name: string) => choice.getByRole('button', { name, exact: true });
    await option('P').press('Enter');
    await expect(option('Alder')).toHaveCount(0);
    await option('Pine').press('Enter');
    await option('A').press('Enter');
    await option('Alder').press('Enter');
    await expect(option('Confirm')).toBeEnabled();
    await option('Confirm').press('Enter');
    await expect(page.getByText('"values":["Pine","Alder"]')).toBeVisible();
    await expectAccessible(page);
  },
);
