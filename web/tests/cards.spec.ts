import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as withProxies } from './proxies';
import { expect, expectAccessible, expectSaved, goTo, repository, test } from './support';
import {
  button,
  cell,
  chooseFromMenu,
  dragBy,
  dropFiles,
  field,
  gallery,
  preview,
  smallGame,
  tile,
} from './support/cards';

test('cells, ranges, cards and columns are edited in the sheet', async ({ page, open, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 1600, height: 720 });
  const studio = await open({ files: smallGame });
  const sheet = () => studio.read('cards.csv');
  await expect(tile(page, 'Clover')).toBeVisible();
  await expectAccessible(page);

  await test.step('the card follows each key, before anything is saved', async () => {
    const before = await preview(page).getAttribute('src');
    await cell(page, 'Burns well.').click();
    await page.keyboard.type('Gain [gol');
    await expect(preview(page)).not.toHaveAttribute('src', before ?? '');
    await expect(page.getByRole('option', { name: 'gold', exact: true })).toHaveAttribute('aria-selected', 'true');
    await page.keyboard.press('Enter');
    await expect(field(page, 'Rules')).toHaveValue('Gain [gold]');
    expect(sheet()).toBe(smallGame['cards.csv']);
    await page.keyboard.press('Enter');
    await expect.poll(sheet).toBe(smallGame['cards.csv'].replace('Burns well.', 'Gain [gold]'));
  });

  await test.step('Escape takes the typing back', async () => {
    await page.keyboard.press('Enter');
    await page.keyboard.type(' No.');
    await expect(field(page, 'Rules')).toHaveValue('Peels. No.');
    await page.keyboard.press('Escape');
    await expect(cell(page, 'Peels.')).toBeFocused();
  });

  await test.step('a range is copied, and what is pasted past the end makes cards', async () => {
    await cell(page, 'Ash').click();
    await cell(page, '10').click({ modifiers: ['Shift'] });
    await page.keyboard.press('ControlOrMeta+c');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Ash\tTree\t3\nBirch\tTree\t10');
    await page.evaluate(() => navigator.clipboard.writeText('Cress\tHerb\r\nDill\tSpice\r\n'));
    await cell(page, 'Clover').click();
    await page.keyboard.press('ControlOrMeta+v');
    await expect.poll(sheet).toContain('"Birch";Tree;10;"Peels."\r\nCress;Herb;1;Lucky.\r\nDill;Spice;');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(tile(page, 'Clover')).toBeVisible();
    await expect(gallery(page).getByRole('option')).toHaveCount(3);
  });

  await test.step('cards are added, duplicated and deleted', async () => {
    await button(page, 'Add card').click();
    await expect(cell(page, 'New card')).toBeFocused();
    await tile(page, 'New card').click();
    await page.keyboard.press('ControlOrMeta+d');
    await expect(tile(page, 'New card')).toHaveCount(2);
    await tile(page, 'New card').first().click();
    await page.keyboard.press('Shift+ArrowRight');
    await page.keyboard.press('Delete');
    await expect.poll(sheet).not.toContain('New card');
  });

  await test.step('and so are columns', async () => {
    await button(page, 'Add column').click();
    await field(page, 'Header').fill('Name (es)');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: /Language of the cards/ })).toBeVisible();
    await chooseFromMenu(page, 'Cost', 'Rename column');
    await field(page, 'Header').fill('Price');
    await page.keyboard.press('Enter');
    await chooseFromMenu(page, 'Type', 'Delete column');
    await expect.poll(sheet).toMatch(/^Name;Price;Rules;Name \(es\)\r\n/);
  });
});

test('cards are found, edited in a form and rendered', async ({ page, open }) => {
  const studio = await open({ files: smallGame });
  const names = gallery(page).getByRole('option');
  await chooseFromMenu(page, 'Sort', 'Cost');
  await expect(names).toHaveText(['Clover', 'Ash', 'Birch']);
  await button(page, 'Filter').click();
  await page.getByRole('dialog').getByRole('button', { name: /Type/ }).click();
  await page.getByRole('option', { name: 'Tree' }).click();
  await page.mouse.click(700, 20);
  await expect(names).toHaveText(['Ash', 'Birch']);
  await field(page, 'Search').fill('PEELS');
  await expect(names).toHaveText(['Birch']);
  await field(page, 'Search').fill('lucky');
  await button(page, 'Show all cards').click();

  await tile(page, 'Birch').dblclick();
  await expect(field(page, 'Name')).toBeFocused();
  await page.keyboard.type(' <script> ');
  await expectSaved(page);
  await page.keyboard.type('bark');
  await expect(tile(page, 'Birch <script> bark')).toBeVisible();
  expect(studio.read('cards.csv')).toContain('Birch <script> bark');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Name')).toHaveValue('Birch');
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('render');
  await expect(page.getByRole('menuitem')).toHaveCount(1);
  await page.getByRole('menuitem').click();
  await button(page, 'Render').click();
  await expect(page.getByText('3 drawn, 0 unchanged')).toBeVisible();
  await button(page, 'Render').click();
  await expect(page.getByText('0 drawn, 3 unchanged')).toBeVisible();
  await page.getByRole('switch', { name: 'Force' }).check();
  await page.getByRole('radio', { name: 'Selected (1)' }).click();
  await button(page, 'Render').click();
  await expect(page.getByText('1 drawn, 0 unchanged')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toBe('birch.png');
  await page.keyboard.press('Escape');
  const opened = page.context().waitForEvent('page');
  await chooseFromMenu(page, 'More for this card', 'View rendered');
  await expect(await opened).toHaveURL(/out\/cards\/\w+\/birch\.png$/);
});

const picture = (name: string) => readFileSync(join(repository, `docs/images/${name}.jpg`));

test('a sheet that is read-only takes art, and converts to CSV', async ({ page, open }) => {
  const studio = await open({
    files: {
      'game.json': '{ "format": 1, "decks": [{ "id": "main", "sheet": "cards.json" }] }',
      'cards.json': '[{ "name": "Old Ash", "cost": 3 }, { "name": "Birch", "cost": 2 }]',
    },
  });
  await expect(button(page, 'Add card')).toHaveAttribute('aria-disabled', 'true');
  await dropFiles(gallery(page), { '01_old-ash.jpg': picture('fantasy'), 'oak.jpg': picture('party') });
  await expect(page.getByText('Left over: oak.jpg')).toBeVisible();
  await dropFiles(tile(page, 'Birch'), { 'any.jpg': picture('scifi') });
  await expect.poll(() => studio.read('state/art.json')).toMatch(/old-ash-[\s\S]*any-/);

  const art = page.getByRole('button', { name: /^Art: / });
  await art.hover();
  const requests: string[] = [];
  page.on('request', (request) => request.url().endsWith('api/edit') && requests.push(request.url()));
  await dragBy(page, art, 60, 0);
  expect(requests).toEqual([]);
  await page.mouse.up();
  await expect.poll(() => studio.read('state/art.json')).toMatch(/"focus": "4\d[.\d]*% 50%"/);
  await expect.poll(() => requests.length).toBe(1);
  await button(page, 'Guides').click();
  await page.getByText('Bleed').click();
  await expect(page.locator('[data-guide=bleed]')).toBeVisible();
  await art.hover();
  await page.mouse.wheel(0, -200);
  await expect.poll(() => studio.read('state/art.json')).toMatch(/"zoom": "1\.[1-9]/);

  await button(page, 'Convert to CSV').click();
  await expect(button(page, 'Add column')).toBeVisible();
  expect(studio.read('cards.csv')).toMatch(/Old Ash,3,art\/.*old-ash/);
  expect(existsSync(studio.path('cards.json'))).toBe(true);
});

test('problems are worded in both languages, and lead to their cell', async ({ page, open }) => {
  await open({ files: { ...smallGame, 'cards.csv': smallGame['cards.csv'].replace('Lucky.', 'Gain {icon:goldd}.') } });
  await expect(gallery(page).getByRole('img', { name: '1 problem' })).toBeVisible();
  await field(page, 'Search').fill('ash');
  await goTo(page, 'Problems');
  await expect(page.getByRole('listitem')).toContainText('No icon “goldd”Did you mean “gold”?');
  await expectAccessible(page);
  await chooseFromMenu(page, 'Settings', 'Español');
  await page.getByRole('link', { name: 'No existe el icono «goldd»' }).click();
  await expect(cell(page, 'Gain {icon:goldd}.')).toBeFocused();
});

test('the playtests’ notes and counts are sorted, and lead to their card', async ({ page, open }) => {
  const studio = await open({ files: smallGame }, '#/playtest');
  await expect(page.getByText('No playtests yet')).toBeVisible();
  const cards = {
    'main/ash': { name: 'Ash', drawn: 4, played: 3, notes: [] },
    'main/birch': { name: 'Birch', drawn: 8, played: 2, notes: [{ name: 'Ana', text: 'Costs <b>too</b> much.' }] },
    'main/elm': { name: 'Elm', drawn: 0, played: 1, notes: [] },
  };
  studio.write('state/playtest.json', JSON.stringify({ format: 1, games: 2, cards }));
  await expect(page.getByRole('row').nth(1)).toHaveText('Birch8225%Ana Costs <b>too</b> much.');
  await button(page, 'Played of drawn').click();
  await expect(page.getByRole('rowheader')).toHaveText(['Ash', 'Birch', 'ElmNo longer in the game']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Birch' }).click();
  await expect(field(page, 'Cost')).toHaveValue('10');
});

test('a sheet with no headers converts once, and a column takes its translations along', async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  const rules = 'Gain {icon:goldd}, {icon:heartt}, {icon:swordd} and {icon:shieldd} at dawn.';
  const studio = await open({
    files: {
      ...smallGame,
      'cards.csv': `Ash,3,"${rules}"\nBirch,10,It peels in the spring.\nClover,1,It is said to be lucky.\n`,
    },
  });

  await test.step('many problems leave the card in sight', async () => {
    const unfold = page.getByRole('button', { name: /^Show \d problems in full/ });
    const gapBelowCard = async () => {
      const card = await preview(page).boundingBox();
      const list = await unfold.boundingBox();
      return card && list ? list.y - (card.y + card.height) : undefined;
    };
    await expect.poll(gapBelowCard).toBeGreaterThan(0);
    await unfold.click();
    await expect(page.getByRole('link', { name: /shieldd/ })).toBeVisible();
    await expect.poll(gapBelowCard).toBeGreaterThan(0);
  });

  await button(page, 'Convert to CSV').dblclick();
  await button(page, 'Add column').click();
  expect(readdirSync(studio.folder).filter((file) => file.endsWith('.csv'))).toEqual(['cards-2.csv', 'cards.csv']);
  await page.keyboard.press('Escape');

  studio.write('game.json', smallGame['game.json']);
  studio.write('cards.csv', 'Name,Rules,Rules (es)\nAsh,Burns.,Arde.\n');
  await expect(cell(page, 'Arde.')).toBeVisible();
  await chooseFromMenu(page, 'Rules', 'Delete column and its translations');
  await expect(page.getByText('Its translations were deleted too: Rules (es).')).toBeVisible();
  expect(studio.read('cards.csv')).toBe('Name\nAsh\n');

  const chooser = page.waitForEvent('filechooser');
  await chooseFromMenu(page, 'Art', 'Choose art…');
  const accepted = await (await chooser).element().getAttribute('accept');
  expect(accepted).toBe('.png,.jpg,.jpeg,.jfif,.webp,.tif,.tiff,.gif,.svg');
});

withProxies('the top bar has a decklist’s own language, and can show another', async ({ page, openDeck }) => {
  const game = JSON.stringify({ format: 1, decks: [{ decklist: 'deck.txt', language: 'ja' }] });
  await openDeck(['Belltower Griffin'], { 'game.json': game });
  await goTo(page, 'Cards');
  const language = page.getByRole('banner').getByRole('button', { name: /Language of the cards/ });
  await expect(page.getByRole('heading', { name: '鐘楼のグリフィン' })).toBeVisible();
  await expect(language).toHaveAccessibleDescription('Japanese');
  await language.click();
  await page.getByRole('option', { name: 'English' }).click();
  await expect(tile(page, 'Belltower Griffin')).toBeVisible();
  await expect(language).toHaveAccessibleDescription('English');
});
