import { existsSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Change, GameView } from '../src/base/api/types';
import { expect, expectAccessible, expectSaved, repository, type Studio, test } from './support';
import { button, cell, chooseFromMenu, dropFiles, field, gallery, smallGame, tile } from './support/cards';

test('edits from the disk and from another tab appear, and a conflict is never overwritten', async ({
  page,
  open,
  context,
}) => {
  const studio = await open({ files: smallGame });
  const changeOnDisk = (from: string, to: string) => {
    // As Excel saves.
    studio.write('saving.tmp', studio.read('cards.csv').replace(from, to));
    renameSync(studio.path('saving.tmp'), studio.path('cards.csv'));
  };
  await expect(tile(page, 'Ash')).toBeVisible();
  changeOnDisk('Ash', 'Alder');
  await expect(tile(page, 'Alder')).toBeVisible();

  const other = await context.newPage();
  await other.goto(studio.url);
  await cell(other, 'Clover').click();
  await other.keyboard.type('Cress\n');
  await expect(tile(page, 'Cress')).toBeVisible();
  await other.close();

  for (const { was, theirs, mine, choice, kept } of [
    { was: 'Burns well.', theirs: 'Smokes.', mine: 'Glows.', choice: 'Keep theirs', kept: 'Smokes.' },
    { was: 'Smokes.', theirs: 'Spits.', mine: 'Roars.', choice: 'Use mine', kept: 'Roars.' },
  ]) {
    const before = await tile(page, 'Alder').getAttribute('src');
    await cell(page, was).click();
    await page.keyboard.type(mine);
    changeOnDisk(was, theirs);
    await expect(tile(page, 'Alder')).not.toHaveAttribute('src', before ?? '');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(`Theirs${theirs}Mine${mine}`);
    expect(studio.read('cards.csv')).toContain(theirs);
    await button(page, choice).click();
    await expectSaved(page);
    await expect(cell(page, kept)).toBeVisible();
    expect(studio.read('cards.csv')).toContain(kept);
  }
});

test('a broken file keeps the last good cards, and can be mended in the page', async ({ page, open }) => {
  const studio = await open({ files: smallGame });
  await expect(tile(page, 'Ash')).toBeVisible();
  studio.write('game.json', '{ "format": 1, "decks": [');
  await expect(page.getByRole('alert')).toContainText('game.json');
  await expect(tile(page, 'Ash')).toBeVisible();
  await button(page, 'Mend it').click();
  await expect(page.getByText('"decks"')).toBeVisible();

  await studio.stop();
  await studio.start();
  await expect(page.getByText('This game cannot be opened yet')).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${studio.url}#/cards`);
  await page.getByRole('textbox').fill(smallGame['game.json']);
  await expect(tile(page, 'Ash')).toBeVisible();
});

test('unsaved work outlives a lost connection and a reload', async ({ page, open }) => {
  const studio = await open({ files: smallGame });
  await tile(page, 'Ash').dblclick();
  await field(page, 'Name').fill('Alder');
  await expect(tile(page, 'Alder')).toBeVisible();

  await studio.stop();
  await field(page, 'Rules').fill('Written in the dark.');
  await expect(page.getByRole('alert')).toContainText('1 change is kept');
  await expect(tile(page, 'Birch')).toBeVisible();
  await studio.start();
  await expectSaved(page);
  expect(studio.read('cards.csv')).toContain('Alder;Tree;3;Written in the dark.');

  await page.route('**/api/edit', (route) => route.abort());
  await field(page, 'Cost').fill('7');
  await expect(page.getByRole('alert')).toContainText('1 change is kept');
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(cell(page, '7')).toBeVisible();
  await page.unroute('**/api/edit');
  await expect.poll(() => studio.read('cards.csv')).toContain('Alder;Tree;7;');

  await test.step('a card is added once, though its answer was lost in a crash of the server', async () => {
    await page.route(
      '**/api/edit',
      async (route) => {
        await route.fetch();
        await studio.stop();
        await route.abort();
        await studio.start();
      },
      { times: 1 },
    );
    await button(page, 'Add card').click();
    await expect(cell(page, 'New card')).toBeFocused();
    expect(studio.read('cards.csv').match(/New card/g)).toHaveLength(1);
    studio.write('cards.csv', studio.read('cards.csv').replace('Birch', 'Beech'));
    await expect(tile(page, 'Beech')).toBeVisible();
  });

  await test.step('JSON is kept too, however many saves it took', async () => {
    await page.goto(`${studio.url}#/editor?file=game.json`);
    await expect(page.getByText('"Grove"')).toBeVisible();
    await page.route('**/api/edit', (route) => route.abort());
    const text = field(page, 'Text of game.json');
    await text.fill(smallGame['game.json'].replace('Grove', 'Copse'));
    await expect(page.getByRole('alert')).toContainText('1 change is kept');
    await text.fill(smallGame['game.json'].replace('Grove', 'Thicket'));
    await page.reload();
    await expect(page.getByText('"Thicket"')).toBeVisible();
    await page.unroute('**/api/edit');
    await expect.poll(() => studio.read('game.json')).toContain('Thicket');
  });
});

/** The text of every file that the user made or an edit wrote. */
function filesOf(studio: Studio): Record<string, string> {
  const names = readdirSync(studio.folder, { recursive: true, encoding: 'utf8' });
  const own = names.filter((name) => !/^(\.|state|schemas)/.test(name) && statSync(studio.path(name)).isFile());
  return Object.fromEntries(own.map((name) => [name, studio.read(name)]));
}

test('every kind of change happens once, though its first answer is lost', async ({ page, open }) => {
  const decks = [
    { id: 'main', sheet: 'cards.csv' },
    { id: 'extra', sheet: 'extra.json' },
    { id: 'list', decklist: 'deck.txt' },
  ];
  const studio = await open({
    files: {
      'game.json': JSON.stringify({ ...JSON.parse(smallGame['game.json']), decks }),
      'cards.csv': smallGame['cards.csv'],
      'extra.json': '[{ "name": "Moss" }]',
      'deck.txt': '1 One\n1 Two\n1 Three\n',
      'notes.json': '{ "list": [1, 1, 1] }',
      'old.json': '{}',
      'collections/old-set.json': '{ "format": 1, "name": "Old set" }',
    },
  });
  await expect(tile(page, 'Ash')).toBeVisible();
  const before = filesOf(studio);
  const lost: string[] = [];
  await page.route(/api\/(edit|undo|redo)$/, async (route) => {
    const { id } = route.request().postDataJSON();
    if (lost.includes(id)) return route.continue();
    lost.push(id);
    await route.fetch();
    await route.abort();
  });

  await cell(page, 'Lucky.').click();
  await page.keyboard.type('Rare.\n');
  await tile(page, 'Ash').click();
  await page.keyboard.press('ControlOrMeta+d');
  await expect(gallery(page).getByRole('option').nth(1)).toHaveText('Ash');
  await expect(gallery(page).getByRole('option').nth(1)).toHaveAttribute('aria-selected', 'true');
  await tile(page, 'Birch').click();
  await page.keyboard.press('Delete');
  await expect(page.getByText('Deleted Birch')).toBeVisible();
  await button(page, 'Add column').click();
  await field(page, 'Header').fill('Height');
  await page.keyboard.press('Enter');
  await chooseFromMenu(page, 'Cost', 'Rename column');
  await field(page, 'Header').fill('Price');
  await page.keyboard.press('Enter');
  await chooseFromMenu(page, 'Type', 'Delete column');
  await expect(page.getByText('Deleted the column Type')).toBeVisible();
  const sheet = 'Name;Price;Rules;Height\r\nAsh;3;Burns well.\r\nAsh;3;Burns well.\r\nClover;1;Rare.\r\n';
  expect(studio.read('cards.csv')).toBe(sheet);
  await dropFiles(tile(page, 'Clover'), { 'a.jpg': readFileSync(join(repository, 'docs/images/party.jpg')) });
  await expect.poll(() => studio.read('cards.csv')).toMatch(/Rare\.;;art\//);
  await expectSaved(page);

  // The other kinds are made on other screens. They join the queue as those that a reload finds unsaved do.
  const game: GameView = await (await page.request.get(`${studio.url}api/game`)).json();
  const firstLine = game.decks.flatMap(({ lines }) => lines)[0]?.id;
  const others: Change[] = [
    { op: 'convert_to_csv', deck: 'extra' },
    { op: 'set', file: 'notes.json', path: ['name'], value: 'Notes', was: [] },
    { op: 'remove', file: 'notes.json', path: ['list', 0], was: [1] },
    { op: 'text', file: 'new.json', text: '{}', was: '' },
    { op: 'delete', file: 'old.json' },
    { op: 'layout', id: 'score', text: '{ "format": 1, "id": "score", "widgets": [] }', was: '' },
    { op: 'copy_template', id: 'standard' },
    { op: 'add_frames', from: 'classic', id: 'mine' },
    { op: 'delete_collection', id: 'old-set' },
    { op: 'add_list', deck: 'list', text: '1 Four' },
    { op: 'line', deck: 'list', line: firstLine },
  ];
  const unsaved = others.map((change) => ({ edit: { label: change.op, changes: [change] } }));
  await page.evaluate(
    (stored) => sessionStorage.setItem(`overhand.unsaved.${location.pathname}`, stored),
    JSON.stringify({ unsaved }),
  );
  await page.reload();
  await expect.poll(() => studio.read('deck.txt')).not.toContain('One');
  await expectSaved(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(studio.read('deck.txt')).toBe('1 Two\n1 Three\n1 Four\n');
  expect(JSON.parse(studio.read('notes.json'))).toEqual({ list: [1, 1], name: 'Notes' });
  expect(existsSync(studio.path('extra-2.csv'))).toBe(false);

  const after = filesOf(studio);
  const steps = lost.length;
  expect(steps).toBe(7 + others.length);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Undone: line')).toBeVisible();
  expect(filesOf(studio)).toEqual({ ...after, 'deck.txt': `1 One\n${after['deck.txt']}` });
  for (let step = 1; step < steps; step += 1) await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Undone: Edit Rules')).toBeVisible();
  expect(filesOf(studio)).toEqual(before);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(page.getByText('Redone: Edit Rules')).toBeVisible();
  expect(filesOf(studio)).toEqual({ ...before, 'cards.csv': smallGame['cards.csv'].replace('Lucky.', 'Rare.') });
});

test('an edit waits for a file that is missing, locked or broken, and holds up no other', async ({ page, open }) => {
  const studio = await open({ files: smallGame });
  const banner = page.getByRole('alert').filter({ hasText: 'waiting' });
  page.on('dialog', (dialog) => dialog.accept());

  await test.step('a missing sheet, across a reload', async () => {
    await cell(page, 'Lucky.').click();
    await page.keyboard.type('Very ');
    renameSync(studio.path('cards.csv'), studio.path('moved.csv'));
    await expect(page.getByRole('alert')).toContainText('cards.csv');
    await page.keyboard.type('rare.\n');
    await expect(banner).toContainText(/cards\.csv.*1 change is waiting/);
    await expectAccessible(page);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(page.getByText('Undo and Redo work again')).toBeVisible();
    await page.reload();
    await expect(banner).toBeVisible();
    await expect(cell(page, 'Very rare.')).toBeVisible();
  });

  await test.step('the edit that mends the game goes first', async () => {
    await page.goto(`${studio.url}#/editor?file=game.json`);
    await expect(page.getByText('"Grove"')).toBeVisible();
    await field(page, 'Text of game.json').fill(smallGame['game.json'].replace('cards.csv', 'moved.csv'));
    await expect.poll(() => studio.read('moved.csv')).toContain('Clover;Herb;1;Very rare.');
    await expectSaved(page);
    await page.goto(`${studio.url}#/cards`);
  });

  await test.step('a broken game.json', async () => {
    const sound = studio.read('game.json');
    studio.write('game.json', '{ "format": 1, "decks": [');
    await cell(page, '10').click();
    await page.keyboard.type('4\n');
    await expect(banner).toContainText('game.json');
    studio.write('game.json', sound);
    await expect.poll(() => studio.read('moved.csv')).toContain('Tree;4;');
  });

  await test.step('a lock or a full disk, which this system cannot be made to have', async () => {
    const places = { at: 'moved.csv', file: 'moved.csv', line: null, card: null, column: null, slot: null };
    for (const [kind, status] of Object.entries({ file_locked: 423, cannot_write: 422 })) {
      const json = { level: 'error', kind, args: {}, summary: kind, advice: null, ...places };
      await page.route('**/api/edit', (route) => route.fulfill({ status, json }));
      await cell(page, 'Ash').click();
      await page.keyboard.type('Alder\nBeech\n');
      await expect(banner).toContainText('2 changes are waiting');
      if (kind === 'file_locked') await button(page, 'Discard the changes').click();
      await page.unroute('**/api/edit');
      await expectSaved(page);
    }
    expect(studio.read('moved.csv')).toMatch(/Alder;.*Beech;/s);
  });
});
