import { renameSync } from 'node:fs';
import { expect, expectAccessible, expectSaved, test } from './support';
import { button, cell, field, smallGame, tile } from './support/cards';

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

  await test.step('a card whose answer was lost is added once', async () => {
    await page.route('**/api/edit', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, 'Add card').click();
    await expect(cell(page, 'New card')).toBeFocused();
    expect(studio.read('cards.csv').match(/New card/g)).toHaveLength(1);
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
