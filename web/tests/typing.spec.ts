// What is typed ends in the card and the column that it was typed for, whatever moves meanwhile.

import { expect, expectAccessible, expectSaved, test } from './support';
import { button, cell, chooseFromMenu, field, gallery, smallGame, tile } from './support/cards';

const ash = 'Ash,Tree,3,1,Burns well.';
const birch = 'Birch,Tree,10,1,Peels.';
const clover = 'Clover,Herb,1,2,Lucky.';
const sheetOf = (...rows: string[]) => ['Name,Type,Cost,Copies,Rules', ...rows, ''].join('\n');
const files = { ...smallGame, 'cards.csv': sheetOf(ash, birch, clover) };

test.use({ viewport: { width: 1600, height: 720 } });

test('the form stays with its card through a twin, an empty name, a bad cell and a deletion', async ({
  page,
  open,
}) => {
  const studio = await open({ files });
  const sheet = () => studio.read('cards.csv');

  await test.step('the first of two twins', async () => {
    await tile(page, 'Ash').click();
    await page.keyboard.press('ControlOrMeta+d');
    await expect(tile(page, 'Ash')).toHaveCount(2);
    await tile(page, 'Ash').first().dblclick();
    await field(page, 'Rules').fill('One');
    await expectSaved(page);
    await page.keyboard.type(' two');
    await expect.poll(sheet).toBe(sheetOf('Ash,Tree,3,1,One two', ash, birch, clover));
    studio.write('cards.csv', files['cards.csv']);
    await expect(tile(page, 'Ash')).toHaveCount(1);
  });

  await test.step('a new card whose name is cleared', async () => {
    await tile(page, 'Birch').dblclick();
    await button(page, 'Add card').click();
    await expect(field(page, 'Name')).toHaveValue('New card');
    await field(page, 'Name').fill('');
    await expect(page.getByText('3 cards · 1 row left out')).toBeVisible();
    await page.keyboard.type('Wolf');
    await expect.poll(sheet).toBe(sheetOf(ash, birch, clover, 'Wolf,,,,'));
  });

  await test.step('a word in Copies', async () => {
    await tile(page, 'Clover').click();
    await field(page, 'Copies').fill('1w');
    await expect(gallery(page).getByRole('option', { selected: true })).toContainText('CloverLeft out');
    await expectAccessible(page);
    await page.keyboard.press('Backspace');
    await expect.poll(sheet).toBe(sheetOf(ash, birch, 'Clover,Herb,1,1,Lucky.', 'Wolf,,,,'));
  });

  await test.step('another program deletes the card', async () => {
    await tile(page, 'Birch').click();
    await field(page, 'Name').press('End');
    studio.write('cards.csv', sheetOf(ash, clover));
    await expect(page.getByText('“Birch” is no longer in the deck')).toBeVisible();
    await page.keyboard.type(' bark');
    await expect(page.getByRole('alert')).toContainText('Birch bark');
    await page.keyboard.type('s');
    await field(page, 'Cost').fill('7');
    await expect(page.getByRole('alert')).toContainText('NameBirch barksCost7');
    expect(sheet()).toBe(sheetOf(ash, clover));
    await button(page, 'Add the card again').click();
    await expect(gallery(page).getByRole('option', { selected: true })).toHaveText('Birch barks');
    expect(sheet()).toBe(sheetOf(ash, clover, 'Birch barks,Tree,7,1,Peels.'));
    await expectSaved(page);
  });
});

test('the cursor stays with its cell while another program moves rows and columns', async ({ page, open }) => {
  const studio = await open({ files });
  const sheet = () => studio.read('cards.csv');
  const names = gallery(page).getByRole('option');

  await test.step('in the middle of a word', async () => {
    await cell(page, 'Peels.').click();
    await page.keyboard.type('Half ');
    studio.write(
      'cards.csv',
      'Name,Type,Cost,Copies,Size,Rules\nDill,Herb,2,1,S,Tasty.\nClover,Herb,1,2,S,Lucky.\nAsh,Tree,3,1,L,Burns well.\nBirch,Tree,10,1,M,Peels.\n',
    );
    await expect(names).toHaveText([/^Dill/, /^Clover/, /^Ash/, /^Birch/]);
    await page.keyboard.type('done');
    await page.keyboard.press('Tab');
    await expect.poll(sheet).toContain('Ash,Tree,3,1,L,Burns well.\nBirch,Tree,10,1,M,Half done\n');
    await expect(page.getByRole('row').nth(2).getByRole('gridcell').first()).toBeFocused();
  });

  await test.step('between two words', async () => {
    await cell(page, 'Lucky.').click();
    studio.write('cards.csv', sheetOf(ash, birch, clover));
    await expect(names).toHaveCount(3);
    await expect(cell(page, 'Lucky.')).toBeFocused();
    await page.keyboard.type('Rare.\n');
    await expect.poll(sheet).toBe(sheetOf(ash, birch, 'Clover,Herb,1,2,Rare.'));
  });

  await test.step('a new card is taken back', async () => {
    await button(page, 'Add card').click();
    await expect(cell(page, 'New card')).toBeFocused();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(cell(page, 'Clover')).toBeFocused();
  });

  await test.step('the card is deleted', async () => {
    await cell(page, 'Burns well.').click();
    studio.write('cards.csv', sheetOf(birch, clover));
    await expect(names).toHaveCount(2);
    await page.keyboard.type('Gone.\n');
    await expect(page.getByRole('alert')).toContainText('RulesGone.');
    await expect(cell(page, 'Peels.')).toBeFocused();
    await button(page, 'Discard').click();
    expect(sheet()).toBe(sheetOf(birch, clover));
  });

  await test.step('the column is deleted', async () => {
    await cell(page, 'Herb').click();
    studio.write('cards.csv', 'Name,Cost,Copies,Rules\nBirch,10,1,Peels.\nClover,1,3,Lucky.\n');
    await expect(names.last()).toContainText('×3');
    await page.keyboard.type('Weed\n');
    await expect(page.getByRole('alert')).toContainText('TypeWeed');
    await button(page, 'Add the column again').click();
    await expect.poll(sheet).toBe('Name,Cost,Copies,Rules,Type\nBirch,10,1,Peels.\nClover,1,3,Lucky.,Weed\n');
    await cell(page, 'Weed').click();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(cell(page, 'Lucky.')).toBeFocused();
  });
});

test('rows keep still under a sort or a search, and new rows are seen or told of', async ({ page, open, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const variants = { herbs: { decks: [{ id: 'main', sheet: 'cards.csv', where: "type == 'Herb'" }] } };
  const game = JSON.stringify({ ...JSON.parse(files['game.json']), variants });
  const studio = await open({ files: { ...files, 'game.json': game } });
  const sheet = () => studio.read('cards.csv');
  const names = gallery(page).getByRole('option');
  const paste = async (text: string) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+v');
  };

  await test.step('typing down a sorted column', async () => {
    await chooseFromMenu(page, 'Cost', 'Sort ascending');
    await expect(names).toHaveText([/^Clover/, /^Ash/, /^Birch/]);
    await cell(page, 'Herb').click();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.type('99\n');
    await expectSaved(page);
    await page.keyboard.type('88\n');
    await expect.poll(sheet).toBe(sheetOf('Ash,Tree,88,1,Burns well.', birch, 'Clover,Herb,99,2,Lucky.'));
    await expect(names).toHaveText([/^Clover/, /^Ash/, /^Birch/]);
    await button(page, 'Sort and filter again').click();
    await chooseFromMenu(page, 'Cost', 'Rename column');
    await field(page, 'Header').fill('Price');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Sort: Price ↑')).toBeVisible();
    await expect(names).toHaveText([/^Birch/, /^Ash/, /^Clover/]);
  });

  await test.step('a long paste under a search', async () => {
    await field(page, 'Search').fill('peels');
    await expect(names).toHaveCount(1);
    await cell(page, 'Birch').click();
    await paste('Beech\tTree\t5\t1\tSmooth.\nElm\tTree\t2\nFir\tTree\t1\n');
    await expect(names).toHaveText(['Beech', 'Elm', 'Fir']);
    await field(page, 'Search').fill('');
  });

  await test.step('a variant that takes only some rows', async () => {
    await page.getByRole('button', { name: /Variant/ }).click();
    await page.getByRole('option', { name: 'herbs' }).click();
    await expect(names).toHaveCount(1);
    await button(page, 'Add card').click();
    await expect(cell(page, 'New card')).toBeFocused();
    await paste('Dill\tHerb\nOak\tTree\n');
    await expect(page.getByText('1 new row is at the end of cards.csv')).toContainText(
      "“herbs”, the deck takes only the rows where type == 'Herb'",
    );
    expect(sheet()).toMatch(/Dill,Herb.*\nOak,Tree/);

    await tile(page, 'Dill').dblclick();
    await field(page, 'Type').fill('Spice');
    await field(page, 'Rules').focus();
    await expect(page.getByText('“Dill” is no longer in the deck')).toBeVisible();
    await page.keyboard.type('Good');
    await expectSaved(page);
    await page.keyboard.type(' in soup.');
    await expect.poll(sheet).toContain('Dill,Spice,,,Good in soup.');
  });
});
