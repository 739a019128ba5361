import type { Locator, Page } from '@playwright/test';
import type { Layout } from '../src/hudEditor/model/layout';
import { expect, expectAccessible, expectSaved, type Studio, test } from './support';

const FILE = 'ui/hud.layout.json';
const GAME = {
  format: 1,
  name: 'Skirmish',
  decks: [{ id: 'main', sheet: 'cards.csv' }],
  table: { seats: ['red', 'blue'] },
};
const CARDS = 'Name,Text\nOtter,Swims.\nHeron,Wades.\n';
const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

type Place = Page | Locator;

const named = (name: string) => ({ name, exact: true });
const button = (place: Place, name: string) => place.getByRole('button', named(name));
const group = (place: Place, name: string) => place.getByRole('group', named(name));
const box = (place: Place, name: string) => place.getByRole('textbox', named(name));
const form = (page: Page) => page.getByRole('tabpanel', { name: /^(Widget|State|Previews)$/ });
const section = (page: Page, title: string) =>
  form(page)
    .locator('section')
    .filter({ has: page.getByRole('heading', { ...named(title), level: 2 }) });
const drawn = (place: Pick<Page, 'locator'>, id: string) => place.locator(`[data-widget="${id}"]`);
const subTab = (page: Page, name: string) => page.getByRole('tab', named(name)).click();

async function enter(place: Place, label: string, text: string) {
  await box(place, label).fill(text);
  await box(place, label).blur();
}

async function pick(place: Locator, label: string, option: string | RegExp) {
  await button(place, label).click();
  await place.page().getByRole('option', { name: option, exact: true }).click();
}

async function fromMenu(place: Locator, label: string, item: string) {
  await button(place, label).click();
  await place.page().getByRole('menuitem', named(item)).click();
}

async function saved(page: Page, studio: Studio): Promise<Layout> {
  await expectSaved(page);
  return JSON.parse(studio.read(FILE));
}

const SCRIPT = `
  ui.onAction(async ({ action, seat }) => {
    if (action === 'again') return ui.set('score', 0, seat);
    if (action !== 'gather') return;
    for (const id of ['banner', 'timer', 'card_spotlight']) ui.show(id);
    const answer = await ui.prompt('prompt', seat);
    const { values } = await ui.prompt('choice', seat);
    ui.set('score', 7, seat);
    ui.set('phase', 'dusk');
    table.say(answer.action + ' to ' + values[0]);
    ui.hide('card_spotlight');
    ui.hide('banner');
    ui.show('result');
  });`;

test('a HUD of all fourteen kinds is built by the form alone, and played', async ({ page, open }) => {
  const game = JSON.stringify({ ...GAME, scripts: ['scripts/game.js'] });
  const studio = await open({ files: { 'game.json': game, 'cards.csv': CARDS, 'scripts/game.js': SCRIPT } }, '#/hud');
  await button(page, '+ New UI layout').click();
  const panel = form(page);
  async function add(kind: string) {
    await pick(page.locator('body'), 'Widget kind', new RegExp(`^${kind}( ?Moment)?$`));
    await button(page, '+ Add widget').click();
    await expect(box(panel, 'Id')).toHaveValue(kind.toLowerCase().replace(' ', '_'));
  }

  await subTab(page, 'State');
  await button(panel, 'Add state key').click();
  await enter(panel, 'Name', 'phase');
  await enter(panel, 'Default', 'dawn');
  await button(panel, 'Add state key').click();
  await enter(panel, 'Name', 'score');
  await pick(panel, 'Type', 'Number');
  await pick(panel, 'Scope', 'Per seat');
  await enter(panel, 'Default', '2');

  await add('Status');
  await enter(panel, 'Text', 'It is ');
  await fromMenu(panel, 'Insert binding', '{phase}');
  await expect(drawn(page, 'status')).toHaveText('It is dawn');

  await add('Actions');
  await pick(panel, 'Audience', 'Players');
  await enter(panel, 'Action id', 'gather');
  await enter(panel, 'Label', 'Gather');
  await pick(panel, 'Enabled when', 'seat.score');

  await add('Player panel');
  await button(panel, 'Add badge').click();
  await enter(group(panel, 'Badge 1'), 'Label', 'Scout');

  await add('Counter');
  await fromMenu(panel, 'Insert binding', '{seat.score}');
  await add('Meter');
  await enter(panel, 'Value', '{seat.score}');
  await enter(panel, 'Max', '10');
  await add('Log');
  await enter(panel, 'Log length', '2');

  await add('Hint');
  await button(panel, 'Add condition').click();
  await pick(panel, 'Test', 'is');
  await enter(panel, 'Value', 'dawn');

  await add('Panel');
  await pick(panel, 'Region', 'Middle left');
  await fromMenu(panel, 'Add to panel', 'Hint');
  await group(panel, 'hint_2').getByRole('button').first().click();
  await enter(panel, 'Text', 'Inside');

  await add('Banner');
  await pick(panel, 'Ended by', 'A script');
  await add('Prompt');
  await enter(panel, 'Time limit', '900');
  await pick(panel, 'Default answer', /^No/);

  await add('Choice');
  await button(panel, 'Add option').click();
  await enter(panel, 'Option id', 'berries');
  await enter(panel, 'Label', 'Berries');
  await pick(panel, 'Search box', 'On');
  await enter(panel, 'Search placeholder', 'Forage');

  await add('Result');
  await button(panel, 'Add button').click();
  await enter(panel, 'Action id', 'again');
  await enter(panel, 'Label', 'Again');
  await add('Timer');
  await enter(panel, 'Timer length', '900');

  await add('Card spotlight');
  await enter(panel, 'Card label', 'Seen today');
  for (let count = 0; count < 8; count++) await button(panel, 'Add stat chip').click();
  await expect(button(panel, 'Add stat chip')).toBeDisabled();
  await pick(panel, 'Change', 'Up (green)');

  const { widgets = [] } = await saved(page, studio);
  expect(new Set(widgets.map(({ kind }) => kind)).size).toBe(14);
  expect(widgets.at(-1)?.stats?.slice(7)).toEqual([{ label: 'Stat 8', value: 0, change: 'up' }]);
  expect(widgets[9]?.timing).toEqual({ seconds: 900, default_answer: 'no' });
  await expect(page.getByRole('region', named('Status bar'))).toContainText('No problems');

  // Wide enough for both seats at their real size.
  await page.setViewportSize({ width: 1940, height: 720 });
  await button(page, 'Play it').click();
  const red = page.frameLocator('iframe[title="Red"]');
  const blue = page.frameLocator('iframe[title="Blue"]');
  await expect(drawn(red, 'status')).toHaveText('It is dawn');
  await expect(drawn(red, 'player_panel')).toContainText('Scout');
  await expect(drawn(drawn(red, 'panel'), 'hint_2')).toHaveText('Inside');
  await expect(drawn(red, 'hint')).toBeVisible();
  await button(drawn(red, 'actions'), 'Gather').click();
  for (const id of ['banner', 'timer']) await expect(drawn(blue, id)).toBeVisible();
  await expect(drawn(blue, 'card_spotlight')).toContainText('Seen today');
  await button(drawn(red, 'prompt'), 'Yes').click();
  await drawn(red, 'choice').getByPlaceholder('Forage').fill('ber');
  await button(drawn(red, 'choice'), 'Berries').click();
  await expect(drawn(blue, 'log')).toContainText('yes to berries');
  await expect(drawn(red, 'counter')).toContainText('7');
  await expect(drawn(red, 'meter')).toContainText('7 / 10');
  await expect(drawn(red, 'hint')).toHaveCount(0);
  await button(drawn(red, 'result'), 'Again').click();
  await expect(button(drawn(red, 'actions'), 'Gather')).toBeDisabled();
});

test('the form writes only what was changed, and a renamed key takes its readers along', async ({ page, open }) => {
  const nested = (key: string) => ({ any: [{ not: { key, is: 'night' } }, ['seat.ready', { variant: ['long'] }]] });
  const layout: Layout = {
    id: 'hud',
    state: { phase: { type: 'string', default: 'dawn' }, ready: { type: 'boolean', scope: 'seat', default: true } },
    widgets: [
      {
        id: 'moves',
        kind: 'actions',
        text: '{phase|soon}, not \\{phase} or {phases|these}',
        when: [nested('phase'), { key: 'phase', is_not: 'noon' }],
        buttons: [{ id: 'go', label: 'Go', icon: 'play', tone: 'info' }],
      },
      { id: 'tip', kind: 'hint', text: 'phase' },
    ],
  };
  const files = {
    'game.json': JSON.stringify({ ...GAME, ui: ['hud'], variants: { long: {} } }),
    'cards.csv': CARDS,
    'ui/crest.png': PICTURE,
    'media/cover.png': PICTURE,
    [FILE]: JSON.stringify(layout),
  };
  const studio = await open({ files }, `#/hud?file=${FILE}&slot=moves`);
  const panel = form(page);
  const moves = async () => (await saved(page, studio)).widgets?.[0];

  await test.step('a nested condition survives edits beside it', async () => {
    await expect(group(panel, 'Row 1')).toContainText('nested group');
    await enter(group(panel, 'Row 2'), 'Value', 'dusk');
    await button(panel, 'Add condition').click();
    await pick(group(panel, 'Row 3'), 'State key', 'seat.ready');
    await enter(panel, 'Id', 'tip');
    await expect(panel).toContainText('“tip” is in use already.');
    const rows = [nested('phase'), { key: 'phase', is_not: 'dusk' }, { key: 'seat.ready', is_set: true }];
    expect(await moves()).toEqual({ ...layout.widgets?.[0], when: rows });
  });

  await test.step('a button state stores only what differs', async () => {
    const go = group(panel, 'Button 1');
    await pick(go, 'Editing', 'Hover');
    await expect(box(go, 'Label')).toHaveAttribute('placeholder', 'Go');
    await box(go, 'Label').pressSequentially('Go!');
    await pick(go, 'Tone', 'Info');
    await pick(go, 'Icon', 'play');
    await expect(button(drawn(page, 'moves'), 'Go!')).toBeVisible();
    await pick(go, 'Editing', 'Disabled');
    await pick(go, 'Icon', 'lock');
    await button(go, 'Reset Icon').click();
    expect((await moves())?.buttons).toEqual([
      { ...layout.widgets?.[0]?.buttons?.[0], states: { hover: { label: 'Go!' } } },
    ]);
  });

  await test.step('style is written and reset at its scope', async () => {
    const style = section(page, 'Style');
    await enter(style, 'Width', '40%');
    await enter(style, 'Font size', '99');
    await enter(style, 'Background', 'chartreuse');
    await expect(style).toContainText('Use a palette name');
    await pick(style, 'Applies to', 'Phone');
    await expect(box(style, 'Font size')).toHaveAttribute('placeholder', '32');
    await enter(style, 'Width', 'fill');
    await button(style, 'Padding per side').click();
    await enter(style, 'Above', '12');
    await expect
      .poll(async () => (await moves())?.devices)
      .toEqual({ phone: { style: { width: 'fill', padding: { above: 12 } } } });
    await expectAccessible(page);
    await button(style, 'Reset style').click();
    const { style: common, devices } = (await moves()) ?? {};
    expect([common, devices]).toEqual([{ width: '40%', font_size: 32 }, undefined]);
  });

  await test.step('the image picker offers the HUD’s pictures and string keys, and takes a new one', async () => {
    await button(section(page, 'Theme'), 'Icon image').click();
    await expect(page.getByRole('option')).toHaveText(['crest.png', '{phase}']);
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Add a picture from disk…').click();
    await (await chooser).setFiles({
      name: 'Seal.png',
      mimeType: 'image/png',
      buffer: Buffer.concat([PICTURE, Buffer.of(0)]),
    });
    await expect(drawn(page, 'moves').locator('img')).toHaveAttribute('src', /ui\/seal/);
  });

  await test.step('a preview loads its values, viewer and frame', async () => {
    await subTab(page, 'Previews');
    await button(panel, 'Add preview').click();
    await enter(panel, 'Name', 'Late');
    await enter(panel, 'phase', 'evening');
    await pick(panel, 'Viewer', 'Blue');
    await pick(panel, 'Frame', 'Phone');
    await button(panel, 'Add preview').click();
    await enter(panel, 'phase', 'dusk');
    await pick(panel, 'Frame', 'Desktop');
    await expect(drawn(page, 'moves')).toHaveCount(0);
    await button(group(panel, 'Late'), 'Preview this').click();
    await expect(drawn(page.locator('[data-screen="phone"]'), 'moves')).toContainText('evening');
  });

  await test.step('a rename is one step, and reaches bindings, conditions and previews', async () => {
    await subTab(page, 'State');
    await group(panel, 'Key phase').getByRole('button').first().click();
    const before = await saved(page, studio);
    await enter(panel, 'Name', 'hour');
    const { state = {}, widgets = [], previews = [] } = await saved(page, studio);
    expect(Object.keys(state)).toEqual(['hour', 'ready']);
    expect(widgets.map(({ text }) => text)).toEqual(['{hour|soon}, not \\{phase} or {phases|these}', 'phase']);
    expect(widgets[0]?.when).toEqual([nested('hour'), { key: 'hour', is_not: 'dusk' }, expect.anything()]);
    expect(previews[0]).toEqual({ name: 'Late', viewer: 'blue', device: 'phone', state: { hour: 'evening' } });
    await page.keyboard.press('Control+z');
    await expect.poll(() => saved(page, studio)).toEqual(before);
  });
});

test('keys that wait for a pause are not lost to an undo, a reload or a closed tab', async ({ page, open }) => {
  const layout = { format: 1, widgets: [{ id: 'round', kind: 'status', text: 'Round' }] };
  const files = { 'game.json': JSON.stringify({ ...GAME, ui: ['hud'] }), 'cards.csv': CARDS };
  const studio = await open({ files: { ...files, [FILE]: JSON.stringify(layout) } }, `#/hud?file=${FILE}`);
  const savedText = () => JSON.parse(studio.read(FILE)).widgets[0].text;
  async function type(text: string) {
    await drawn(page, 'round').click();
    await box(form(page), 'Text').fill(text);
  }

  await type('One');
  await type('Two');
  await button(page, 'Undo').click();
  await expect(drawn(page, 'round')).toHaveText('One');

  await type('Three');
  await page.reload();
  await expect(drawn(page, 'round')).toHaveText('Three');
  await expectSaved(page);
  expect(savedText()).toBe('Three');

  await type('Four');
  await page.close({ runBeforeUnload: true });
  await expect.poll(savedText).toBe('Four');
});
