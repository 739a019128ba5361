import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { picture } from './scryfall';
import { expect, expectAccessible, expectSaved, goTo, test } from './support';
import { button, dragBy, gallery, tile } from './support/cards';

const sheet = `Name,Copies,Type,Cost,Rules,Art
Ember Fox,4,Creature,2,Swift. Deal 1 [attack].,fox.png
${'It goes on and on about nothing at all. '.repeat(25)},2,Spell,1,Blow hard.,
Old Oak,4,Place,5,Swift. Gain 2 [wood].,oak.png
`;

test('from an empty folder to a duplex PDF, with mouse and keyboard alone', async ({ page, open }, info) => {
  const studio = await open();
  let withArt = '';

  await test.step('import a sheet and pick a theme', async () => {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Choose a file…').click();
    await (await chooser).setFiles({ name: 'woods.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
    await page.getByRole('radio', { name: 'Minimalist' }).check();
    await page.getByLabel('Name of the game').fill('Deep Woods');
    await expectAccessible(page);
    await button(page, 'Create the game').click();
    await button(page, 'Looks right').click();
    await expect(tile(page, 'Old Oak')).toBeVisible();
    expect(studio.read('game.json')).toContain('"minimalist"');
    await expect(page.getByRole('heading', { name: 'Deep Woods' })).toBeVisible();
  });

  await test.step('bring the pictures that the sheet names, and take a suggested keyword', async () => {
    const folder = info.outputPath('pictures');
    mkdirSync(folder, { recursive: true });
    for (const name of ['fox.png', 'oak.png']) writeFileSync(join(folder, name), picture(name, 600, 600));
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Choose their folder…').click();
    await (await chooser).setFiles(folder);
    await expect(button(page, 'Choose their folder…')).toBeHidden();
    await goTo(page, 'Layout');
    await page.getByRole('link', { name: 'Keywords' }).click();
    await button(page, 'Swift').click();
    await expect.poll(() => studio.read('game.json')).toContain('"Swift"');
    withArt = studio.read('woods.csv');
  });

  const template = () => studio.read('templates/minimalist.json');
  const untouched = template();
  await test.step('move a slot', async () => {
    await goTo(page, 'Templates');
    const name = page
      .getByRole('group', { name: 'Slots on the card' })
      .getByRole('button', { name: 'name', exact: true });
    await dragBy(page, name, 8, 20);
    await page.mouse.up();
    await expect.poll(template).not.toBe(untouched);
  });

  await test.step('mend an overflow', async () => {
    await goTo(page, 'Problems');
    await page
      .getByRole('link', { name: /does not fit/ })
      .first()
      .click();
    await expect(page.getByRole('gridcell', { name: /^It goes on/ })).toBeFocused();
    await page.keyboard.type('Draw a card.\n');
    await expectSaved(page);
    await expect(gallery(page).getByRole('img', { name: /problem/ })).toHaveCount(0);
  });

  await test.step('one history covers both editors, and the drag is one step', async () => {
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => studio.read('woods.csv')).toBe(withArt);
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(template).toBe(untouched);
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await expect.poll(() => studio.read('woods.csv')).toContain('Draw a card.');
  });

  await test.step('print', async () => {
    await goTo(page, 'Print');
    await page.getByRole('button', { name: /Backs$/ }).click();
    await page.getByRole('option', { name: /^Duplex/ }).click();
    await button(page, 'Make PDF').click();
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download print.pdf' }).click();
    const pdf = await getDocument({ data: new Uint8Array(readFileSync(await (await download).path())) }).promise;
    const textOf = async (number: number) =>
      (await (await pdf.getPage(number)).getTextContent()).items
        .map((item) => ('str' in item ? item.str : ''))
        .join(' ');
    // Ten cards take two sheets, each with a front and a back.
    expect(pdf.numPages).toBe(4);
    expect(await textOf(1)).toContain('Draw a card.');
    expect(await textOf(2)).not.toContain('Ember Fox');
    expect(await textOf(3)).toContain('Old Oak');
  });
});

test('the start offers the example games, and makes a copy of one', async ({ page, open }) => {
  const studio = await open({});
  await page.getByText('Example game').click();
  await expect(page.getByRole('radiogroup', { name: 'Example game' }).locator('img')).toHaveCount(9);
  await page.getByRole('radio', { name: /^Last Launch/ }).check();
  await button(page, 'Create the game').click();
  await expect(page.getByAltText('Salvage Drone').first()).toBeVisible();
  expect(studio.read('scripts/game.js')).toContain('table.rules');
});

test('the start says why a file is no sheet, and goes on with sample cards', async ({ page, open }) => {
  await open({ files: { 'old.xlsx': Buffer.from('PK\u0003\u0004 cut short') } });
  await expect(page.getByText('old.xlsx')).toBeVisible();
  await button(page, 'Create the game').click();
  await expect(page.getByRole('alert')).toContainText('damaged');
  await button(page, 'Use sample cards instead').click();
  await button(page, 'Start with sample cards').click();
  await expect(tile(page, 'Ember Fox')).toBeVisible();
  await button(page, 'Flip').click();
  await expect(page.getByAltText('Back of the card')).toBeVisible();
});
