import { existsSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { TableRequest } from '../src/base/api/types';
import { expect, expectAccessible, expectSaved, goTo, type Studio, test } from './support';

const layout = (id: string, widgets: object[] = []) => JSON.stringify({ format: 1, id, name: id, widgets }, null, 2);

function game(settings: object, files: Record<string, string> = {}) {
  const decks = [{ id: 'main', sheet: 'cards.csv' }];
  const whole = { format: 1, name: 'Grove', decks, table: { seats: ['red', 'blue'] }, ...settings };
  return { files: { 'cards.csv': 'Name,Copies\nAsh,4\n', 'game.json': JSON.stringify(whole, null, 2), ...files } };
}

const settingsOf = (studio: Studio) => () => JSON.parse(studio.read('game.json'));
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });

async function fromMenu(page: Page, item: string, entry: string) {
  await button(page, `More for ${item}`).click();
  await page.getByRole('menuitem', { name: entry }).click();
}

async function rename(page: Page, item: string, name: string) {
  await fromMenu(page, item, 'Rename…');
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

test('the library keeps every variant’s attachments right', async ({ page, open }) => {
  const variants = { duel: { ui: ['score'], scripts: ['./scripts/rules'] }, plain: {} };
  const files = {
    'ui/score.layout.json': `// Kept by hand.\n${layout('score', [{ id: 'tip', kind: 'hint', text: 'Draw' }])}`,
    'scripts/rules.js': 'table.onStart(() => {});\n',
  };
  const studio = await open(game({ ui: ['score'], scripts: ['scripts/rules.js'], variants }, files), '#/hud');
  const settings = settingsOf(studio);
  const sceneUi = page.getByRole('region', { name: 'Scene UI' });

  await page.getByRole('button', { name: 'Editing' }).click();
  await page.getByRole('option', { name: 'plain' }).click();
  await sceneUi.getByRole('button', { name: 'Duplicate score' }).click();
  await expect.poll(settings).toMatchObject({ ui: ['score'], variants: { plain: { ui: ['score', 'score-copy'] } } });
  expect(studio.read('ui/score-copy.layout.json')).toContain('"id": "tip_2"');
  await expectAccessible(page);

  await rename(page, 'score', 'Puntuación');
  await rename(page, 'rules.js', 'Turns');
  await expect.poll(settings).toMatchObject({
    ui: ['puntuacion'],
    scripts: ['scripts/turns.js'],
    variants: {
      duel: { ui: ['puntuacion'], scripts: ['scripts/turns.js'] },
      plain: { ui: ['puntuacion', 'score-copy'] },
    },
  });
  expect(studio.read('ui/puntuacion.layout.json')).toMatch(
    /^\/\/ Kept by hand.*"id": "puntuacion",\s+"name": "Puntuación"/s,
  );
  expect(existsSync(studio.path('ui/score.layout.json'))).toBe(false);

  await fromMenu(page, 'Puntuación', 'Delete');
  await expect.poll(settings).toMatchObject({ ui: [], variants: { duel: { ui: [] }, plain: { ui: ['score-copy'] } } });
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(button(page, 'UI Layouts (2)')).toBeVisible();
  expect(settings().variants.duel.ui).toEqual(['puntuacion']);

  await page.getByRole('radio', { name: 'Base' }).click();
  await sceneUi.getByRole('button', { name: 'Detach Puntuación' }).click();
  await expect(sceneUi).toContainText('“plain” has its own list, so these do not reach it.');
  await page.getByRole('radio', { name: 'This variant only' }).click();
  await sceneUi.getByRole('button', { name: 'Follow the base' }).click();
  await expectSaved(page);
  expect([settings().ui, settings().variants.plain]).toEqual([[], {}]);
});

test('at 8 attached and at 32 layouts, the controls say why they are off', async ({ page, open }) => {
  const ids = Array.from({ length: 31 }, (_, index) => `part${index}`);
  const files = Object.fromEntries(ids.map((id) => [`ui/${id}.layout.json`, layout(id)]));
  const studio = await open(game({ ui: ids.slice(0, 8) }, files), '#/hud');
  const sceneUi = page.getByRole('region', { name: 'Scene UI' });
  await expect(sceneUi).toContainText('A variant attaches at most 8 layouts');
  for (const name of ['+ New UI layout', 'Attach…', 'Duplicate part0'])
    await expect(sceneUi.getByRole('button', { name })).toBeDisabled();

  await button(page, 'New layout').click();
  await expect(page.getByText('“HUD” is in the library, but not attached.')).toBeVisible();
  await expect(tab(page, 'HUD')).toHaveAttribute('aria-selected', 'true');
  expect(settingsOf(studio)().ui).toEqual(ids.slice(0, 8));

  await page.keyboard.press('Alt+W');
  await expect(sceneUi).toContainText('A game holds at most 32 layouts');
  await expect(button(page, 'New layout')).toBeDisabled();
  await rename(page, 'HUD', 'Last');
  await expect(button(page, 'More for Last')).toBeVisible();
});

test('JSON is checked, applied, refused with its place, exported and imported', async ({ page, open }) => {
  const file = 'ui/hud.layout.json';
  const studio = await open(game({}), '#/hud');
  await button(page, '+ New UI layout').click();
  await tab(page, 'JSON').click();
  const text = page.getByRole('textbox', { name: 'Layout JSON' });
  const refusal = page.getByRole('alert');
  const blank = studio.read(file);
  async function importFile(name: string, content: string) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import file…').click()]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
  }

  await text.fill('{\n"widgets": [\n{ "id" "tip" }\n]\n}');
  await page.keyboard.press('Alt+PageDown');
  await expect(tab(page, 'Library')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Alt+PageUp');
  await expect(text).toContainText('"tip"');
  await page.reload();
  await page.goto(`${studio.url}#/hud?file=${file}&line=1`);
  await tab(page, 'JSON').click();
  await button(page, 'Apply JSON').click();
  await expect(refusal).toContainText('Go to line 3');
  await importFile('game.json', studio.read('game.json'));
  await expect(refusal).toContainText(/Line \d+ of game.json/);
  await importFile('huge.layout.json', layout('huge', [{ id: 'tip', kind: 'hint', text: 'a'.repeat(270_000) }]));
  await expect(refusal).toContainText('over the limit of 256 KB');
  expect(studio.read(file)).toBe(blank);

  const tip = { id: 'tip', kind: 'hint', text: '{phase}', theme: { icon: 'teapot' } };
  await text.fill(layout('other', [{ id: 'turn', kind: 'status', text: 'Dusk' }, tip]));
  await expect(page.locator('.cm-lintRange')).toHaveText('"teapot"');
  await button(page, 'Apply JSON').click();
  await expect(text).toContainText('"id": "hud"');
  await expect(page.getByRole('region', { name: 'Status bar' })).toContainText('1 error, 1 warning');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export JSON').click()]);
  expect(download.suggestedFilename()).toBe('hud.layout.json');
  expect(readFileSync(await download.path(), 'utf8')).toBe(studio.read(file));

  await tab(page, 'Problems').click();
  await expectAccessible(page);
  await page.getByRole('listitem').filter({ hasText: 'teapot' }).getByRole('button', { name: 'Show' }).click();
  await expect(page.getByRole('textbox', { name: 'Id', exact: true })).toHaveValue('tip');

  await page.keyboard.press('Alt+W');
  await goTo(page, 'Problems');
  await page.getByRole('link', { name: 'teapot' }).click();
  await expect(page.getByRole('textbox', { name: 'Id', exact: true })).toHaveValue('tip');

  studio.write(file, '{ "widgets": [');
  await expect(page.getByRole('heading', { name: 'The form cannot show this layout' })).toBeVisible();
  await importFile('good.layout.json', layout('good', [{ id: 'turn', kind: 'status', text: 'Dawn' }]));
  await expect(page.locator('[data-widget=turn]')).toContainText('Dawn');
  expect(JSON.parse(studio.read(file))).toMatchObject({ id: 'hud', name: 'good' });
});

test('a script completes its calls, shows its faults at their lines, and is played from two seats', async ({
  page,
  open,
}) => {
  const hud = {
    id: 'hud',
    state: { score: { type: 'number', scope: 'seat', default: 0 } },
    widgets: [
      { id: 'points', kind: 'status', text: 'Score {seat.score}' },
      { id: 'moves', kind: 'actions', buttons: [{ id: 'roll', label: 'Roll' }] },
    ],
  };
  const variants = { scripted: { ui: ['hud'] } };
  const studio = await open(game({ variants }, { 'ui/hud.layout.json': JSON.stringify(hud) }), '#/hud');
  await page.getByRole('button', { name: 'Editing' }).click();
  await page.getByRole('option', { name: 'scripted' }).click();
  await button(page, '+ New script').click();
  const text = page.getByRole('textbox', { name: 'Text of scripts/game.js' });
  await expect(text).toContainText('ui.onAction');

  async function expectOffered(typed: string, ...labels: string[]) {
    await text.fill('');
    await page.keyboard.type(typed);
    await expect(page.locator('.cm-completionLabel')).toHaveText(labels);
  }
  await expectOffered('ui.se', 'set');
  await expect(page.locator('.cm-completionInfo')).toContainText('set(key: string, value: Value, seat?: Seat)');
  await expectOffered("ui.set('", 'score');
  await expectOffered("ui.show('", 'moves', 'points');
  await expectOffered("ui.show('a', { seat: '", 'blue', 'red');
  await expectOffered('ui.onAction(({ wid', 'widget');
  await expectOffered("if (action === '", 'roll');

  await text.fill('// Fine.\nconst = 1;\n');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('const = 1;');
  await expectAccessible(page);
  await goTo(page, 'Problems');
  await page.getByRole('link', { name: 'scripts/game.js' }).click();
  await expect(page.locator('.cm-activeLine')).toHaveText('const = 1;');

  await text.fill("ui.onAction(({ seat }) => ui.set('score', 6, seat));\ntable.onStart(() => nothing());\n");
  await button(page, 'Play it').click();
  const red = page.frameLocator('iframe[title=Red]');
  const blue = page.frameLocator('iframe[title=Blue]');
  await red.getByRole('button', { name: 'Roll', exact: true }).click();
  await expect(red.locator('[data-widget=points]')).toHaveText('Score 6');
  await expect(blue.locator('[data-widget=points]')).toHaveText('Score 0');
  const ownTabs = page.getByRole('link', { name: 'Open in its own tab' });
  await expect(ownTabs.last()).toHaveAttribute('href', String(await page.getByTitle('Blue').getAttribute('src')));
  await button(page, 'Deal again').click();
  await expect(red.locator('[data-widget=points]')).toHaveText('Score 0');
  await page.getByRole('alert').filter({ hasText: 'nothing' }).getByRole('button', { name: 'Show' }).click();
  await expect(page.locator('.cm-lintRange-error')).toHaveText('table.onStart(() => nothing());');
  expect(settingsOf(studio)().variants.scripted.scripts).toEqual(['scripts/game.js']);
  expect(existsSync(studio.path('state/playtest.json'))).toBe(false);
});

test('the Playtest screen opens a table, invites to it and closes it', async ({ page, open, context }) => {
  const studio = await open(game({}), '#/playtest');
  await button(page, 'Open a table').click();
  const link = page.getByRole('textbox', { name: 'Link for Red' });
  const address = await link.inputValue();
  const guest = await context.newPage();
  await guest.goto(address);
  await expect(guest).toHaveTitle(/Grove/);
  await guest.close();
  await page.reload();
  await expect(link).toHaveValue(address);

  // A test stays off the network: the server is asked for this computer alone, and its links are passed off as open.
  const asked: TableRequest[] = [];
  await page.route('**/api/table', async (route) => {
    const request: TableRequest | null = route.request().postDataJSON();
    if (request) asked.push(request);
    const links = await (await route.fetch(request ? { postData: { ...request, lan: false } } : {})).json();
    await route.fulfill({ json: links && { ...links, is_local: false } });
  });
  await page.getByRole('switch', { name: 'Let headsets join' }).check();
  await expect(link).toHaveValue(/^https:/);
  await expect(page.getByRole('img', { name: 'QR code for Red' })).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Let phones join' })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Let headsets join' }).uncheck();
  await expect(link).toHaveValue(/^http:/);
  expect(asked).toMatchObject([
    { lan: true, https: true },
    { lan: true, https: false },
  ]);

  await button(page, 'Close the table').click();
  await expect(button(page, 'Open a table')).toBeVisible();
  expect(await (await page.request.get(`${studio.url}api/table`)).json()).toBeNull();
});

test('the Playtest screen sets the seats and the starting hand', async ({ page, open }) => {
  const studio = await open(game({ table: { seats: ['north', 'red'] } }), '#/playtest');
  await page.getByRole('textbox', { name: 'Seats' }).fill('3');
  await page.getByRole('textbox', { name: 'Starting hand' }).fill('2');
  await page.keyboard.press('Enter');
  await expect.poll(() => settingsOf(studio)().table).toEqual({ seats: ['north', 'red', 'blue'], deal: 2 });
});
