import { type Locator, mergeTests, type Page } from '@playwright/test';
import { files, KINDS } from './everyWidget';
import { expect, expectAccessible, expectSaved, type Studio, test as studioTest } from './support';
import { type Device, test as tableTest } from './support/table';

const test = mergeTests(studioTest, tableTest);

const FILE = 'ui/hud.layout.json';
const FRAMES: Record<Device, string> = {
  desktop: 'Desktop',
  tablet: 'Tablet',
  phone: 'Phone',
  phoneOnItsSide: 'Phone on its side',
};

const canvasOf = (page: Page) => page.getByRole('application', { name: 'Canvas' });
const widget = (page: Page, id: string) => page.locator(`[data-widget="${id}"]`);
const button = (place: Page | Locator, name: string) => place.getByRole('button', { name, exact: true });
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const chip = (page: Page, id: string) => button(page.getByRole('region', { name: 'Region map' }), id);
const turnTo = (page: Page, name: string, choice: string) =>
  page.getByRole('radiogroup', { name }).getByRole('radio', { name: choice, exact: true }).click();
const layoutOf = (studio: Studio) => JSON.parse(studio.read(FILE));
const saved = (studio: Studio, id: string) => layoutOf(studio).widgets.find((each: { id: string }) => each.id === id);

async function choose(page: Page, label: string, option: string, within: Page | Locator = page) {
  await within.getByRole('button', { name: new RegExp(`(?<!Reset )${label}$`) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

type Boxes = Record<string, [x: number, y: number, width: number, height: number]>;

/** Each widget's box in the pixels of its own screen, however that is scaled. */
function boxesOn(page: Page): Promise<Boxes> {
  return page.locator('[data-screen]').evaluate((hud: HTMLElement) => {
    const screen = hud.getBoundingClientRect();
    const scale = screen.width / hud.offsetWidth;
    const each = [...hud.querySelectorAll<HTMLElement>('[data-widget]')].map((element, index) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const box = [x - screen.x, y - screen.y, width, height].map((length) => length / scale);
      return [`${index} ${element.dataset.widget}`, box];
    });
    return Object.fromEntries(each);
  });
}

function differences(one: Boxes, other: Boxes): string[] {
  const isAlike = (name: string) =>
    one[name]?.every((length, at) => Math.abs(length - (other[name]?.[at] ?? 1e6)) <= 1);
  return Object.keys({ ...one, ...other })
    .filter((name) => !isAlike(name))
    .map((name) => `${name}: ${one[name]} against ${other[name]}`);
}

async function boxOf(locator: Locator) {
  await expect(locator).toBeVisible();
  return locator.evaluate((element): DOMRect => element.getBoundingClientRect().toJSON());
}

async function expectAbove(upper: Locator, lower: Locator) {
  await expect.poll(async () => (await boxOf(lower)).top - (await boxOf(upper)).bottom).toBeGreaterThanOrEqual(0);
}

/** Presses on something, and gives a way to move the pointer from there by the frame's own pixels. */
async function grab(page: Page, locator: Locator) {
  await locator.hover();
  const { x, y, width, height } = await boxOf(locator);
  const scale = await page.locator('[data-frame]').evaluate((screen) => Number(getComputedStyle(screen).scale));
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  return (right: number, down: number) =>
    page.mouse.move(x + width / 2 + right * scale, y + height / 2 + down * scale, { steps: 2 });
}

test('each widget has the box that it has at a real table, on every screen', async ({ page, open, table, join }) => {
  const layout = JSON.parse(files[FILE]);
  layout.widgets.push({ id: 'life', kind: 'counter', value: '{seat.life}', attach: { seat: 'each' } });
  const script = `ui.onAction(({ action, seat }) => {
    if (action === 'moments') for (const id of ['banner', 'timer', 'result', 'card_spotlight']) ui.show(id);
    if (action === 'ask') for (const id of ['prompt', 'choice']) ui.prompt(id, seat);
  });`;
  const game = { files: { ...files, [FILE]: JSON.stringify(layout), 'game.js': script } };
  await table.host(game);
  await open(game, `#/hud?file=${FILE}`);
  const seats = new Map<Device, Page>();
  for (const device of Object.keys(FRAMES) as Device[]) seats.set(device, await join('blue', device));
  const [desktop = page, tablet = page, phone = page] = seats.values();

  async function expectAlike() {
    for (const [device, seat] of seats) {
      await turnTo(page, 'Frame', FRAMES[device]);
      await expect.poll(async () => differences(await boxesOn(page), await boxesOn(seat)), device).toEqual([]);
    }
  }

  await choose(page, 'View as', 'Blue');
  await expect(widget(page, 'life')).toHaveCount(2);
  await expectAlike();
  for (const seat of [desktop, tablet]) await expectAbove(seat.locator('[data-edge="near"]'), widget(seat, 'hint'));

  await button(desktop, 'Moments').click();
  await expectAbove(desktop.locator('[data-region="top_center"]'), widget(desktop, 'result'));
  await expectAbove(phone.locator('[data-region="top_left"]'), widget(phone, 'result'));
  await button(desktop, 'Ask').click();
  await choose(page, 'Moments', 'All');
  for (const kind of KINDS) await expect(widget(page, kind)).toHaveCount(kind === 'log' ? 0 : 1);
  await expectAlike();
});

test('a layout is built from the palette, and arranged on the map', async ({ page, open }) => {
  const studio = await open({ files: { ...files, [FILE]: '{ "id": "hud" }' } }, `#/hud?file=${FILE}`);

  await test.step('every kind starts valid, and is drawn', async () => {
    await choose(page, 'Moments', 'All');
    await button(page, '+ Add widget').focus();
    // The palette lies just before the button, and an arrow key takes its next kind.
    for (const key of KINDS.flatMap(() => ['Enter', 'Shift+Tab', 'ArrowRight', 'Tab'])) await page.keyboard.press(key);
    for (const kind of KINDS) await expect(widget(page, kind).filter({ hasText: /\w/ })).toBeVisible();
    await choose(page, 'Moments', 'Selected');
    await expectSaved(page);
    studio.write('game.js', `ui.onAction(({ action }) => ['end_turn', 'yes', 'no'].includes(action));`);
    await expect(page.getByRole('region', { name: 'Status bar' })).toContainText('No problems');
    await expectAccessible(page);
  });

  await test.step('widgets move by drag and by button, but questions keep the sheet', async () => {
    await chip(page, 'meter').dragTo(chip(page, 'counter'));
    await expect(page.locator('[data-region="top_right"] > :first-child')).toHaveAttribute('data-widget', 'meter');
    await chip(page, 'counter').dragTo(group(page, 'Middle left'));
    await expect(page.locator('[data-region="middle_left"] > [data-widget="counter"]')).toBeVisible();
    await chip(page, 'counter').click();
    await button(page, '⤵ Move to Attached only').click();
    await expect(page.locator('[data-region="attached"] > [data-widget="counter"]')).toHaveCount(2);
    await button(page, '⤵ Move to Top right').click();
    await expect(page.locator('[data-region="top_right"] > [data-widget="counter"]')).toBeVisible();
    await chip(page, 'prompt').dragTo(group(page, 'Bottom left'));
    await expect(page.getByText('A prompt or choice is always in the sheet.')).toBeVisible();
  });

  await test.step('a region is laid out for all screens, and for one', async () => {
    const form = group(page, 'Region layout');
    const gap = form.getByLabel('Gap', { exact: true });
    await choose(page, 'Region', 'Top right', form);
    await gap.fill('20');
    await choose(page, 'Direction', 'Row', form);
    await expect(page.locator('[data-region="top_right"]')).toHaveCSS('flex-direction', 'row');
    await choose(page, 'Applies to', 'Phone', form);
    await expect(gap).toHaveAttribute('placeholder', '20');
    await gap.fill('2');
    await choose(page, 'Applies to', 'All devices', form);
    await button(form, 'Reset region').click();
    await expect.poll(() => layoutOf(studio).regions).toEqual({ top_right: { devices: { phone: { gap: 2 } } } });
  });

  await test.step('a widget is duplicated and deleted', async () => {
    await chip(page, 'hint').click();
    await button(page, 'Duplicate widget').click();
    await expect(widget(page, 'hint_2')).toBeVisible();
    await widget(page, 'hint').click();
    await page.keyboard.press('Delete');
    await expect(widget(page, 'hint')).toHaveCount(0);
    await expect.poll(() => layoutOf(studio).widgets.length).toBe(14);
  });
});

test('the canvas resizes, nudges and tries widgets', async ({ page, open }) => {
  const studio = await open({ files }, `#/hud?file=${FILE}`);
  const readout = page.getByRole('status', { name: 'Readout' });
  const handle = (name: string) => page.locator(`[data-handle="${name}"]`);
  const expectStyle = (style: object | undefined) => expect.poll(() => saved(studio, 'counter').style).toEqual(style);

  await test.step('a drag is written on release, as one step; Shift steps it and Escape cancels it', async () => {
    let move = await grab(page, widget(page, 'counter'));
    await move(-60, 30);
    await expect(readout).toHaveText('Nudge -60, 30 px');
    await expect(widget(page, 'counter')).toHaveCSS('translate', '-60px 30px');
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expect(widget(page, 'counter')).toHaveCSS('translate', 'none');

    move = await grab(page, handle('w'));
    await move(-31, 0);
    await page.keyboard.down('Shift');
    await expect(readout).toHaveText(/^184 × /);
    expect(saved(studio, 'counter').style).toEqual({ width: 150 });
    await page.mouse.up();
    await page.keyboard.up('Shift');
    await expectStyle({ width: 184 });
    await page.keyboard.press('ControlOrMeta+Z');
    await expectStyle({ width: 150 });
    await expect(widget(page, 'counter')).toHaveCSS('width', '150px');
  });

  await test.step('values stop at their limits, in amber', async () => {
    let move = await grab(page, handle('sw'));
    await move(-1200, 700);
    await expect(readout).toHaveText('1280 × 612 px');
    await move(300, 20);
    await expect(readout).toHaveText(/^16 × /);
    await expect(handle('w')).toHaveAttribute('data-limit');
    await expect(handle('s')).not.toHaveAttribute('data-limit');
    await page.keyboard.press('Escape');
    await page.mouse.up();

    move = await grab(page, widget(page, 'counter'));
    await move(-300, 0);
    await expect(handle('s')).toHaveAttribute('data-limit');
    await page.mouse.up();
    await expectStyle({ width: 150, nudge_x: -200 });
    for (const key of ['ArrowLeft', 'Shift+ArrowRight', 'ArrowDown']) await canvasOf(page).press(key);
    await expectStyle({ width: 150, nudge_x: -192, nudge_y: 1 });
  });

  await test.step('a change for phones moves nothing on a desktop', async () => {
    const before = await boxesOn(page);
    await choose(page, 'Applies to', 'Phone', group(page, 'Region layout'));
    await button(page, 'Show that frame').click();
    await canvasOf(page).press('Shift+ArrowRight');
    await (await grab(page, handle('e')))(20, 0);
    await page.mouse.up();
    await expect.poll(() => saved(studio, 'counter').devices.phone.style).toEqual({ nudge_x: -184, width: 170 });
    await expect(widget(page, 'counter')).toHaveCSS('width', '170px');
    await turnTo(page, 'Frame', 'Desktop');
    await expect.poll(async () => differences(before, await boxesOn(page))).toEqual([]);
    await expectStyle({ width: 150, nudge_x: -192, nudge_y: 1 });
  });

  await test.step('buttons are drawn in a chosen state, and a press is shown', async () => {
    const lastPress = page.getByRole('status', { name: 'Last press' });
    await button(widget(page, 'actions'), 'Ask').click();
    await expect(lastPress).toContainText('{"widget":"actions","action":"ask","values":[],"seat":"red"}');
    await expect(chip(page, 'counter')).toHaveAttribute('aria-pressed', 'true');
    await chip(page, 'actions').click();
    await turnTo(page, 'Buttons', 'Active');
    await expect(button(widget(page, 'actions'), 'Shrink')).toBeVisible();
    await turnTo(page, 'Buttons', 'Disabled');
    await expect(widget(page, 'actions').locator('[data-state="disabled"]')).toHaveCount(4);
    await button(widget(page, 'actions'), 'Grow').click();
    await expect(lastPress).toHaveText('A disabled button sends nothing.');
  });

  await test.step('it says why a widget is not drawn', async () => {
    await chip(page, 'giant').click();
    await expect(canvasOf(page)).toContainText('Its condition does not hold');
    await turnTo(page, 'Frame', 'Phone');
    await chip(page, 'log').click();
    await expect(canvasOf(page)).toContainText('It is hidden on this kind of screen.');
    await choose(page, 'Moments', 'None');
    await chip(page, 'result').click();
    await button(page, 'Draw it').click();
    await button(widget(page, 'result'), 'Close').click();
    await expect(widget(page, 'result'), 'closing it is only reported').toBeVisible();
  });
});
