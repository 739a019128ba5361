import { readFileSync } from 'node:fs';
import { expect, expectAccessible, goTo, test } from './support';

const CARDS = 'Name,Copies,Rules\nFox,3,Runs.\nOwl,2,Flies.\nElk,1,Grazes.\n';
const SETTINGS = '{ "name": "Marsh", "print": { "paper": "letter" } }';
const files = { 'cards.csv': CARDS, 'game.json': SETTINGS };

test('the changes can be counted from an earlier print', async ({ page, open }) => {
  const studio = await open({ files }, '#/print');
  studio.run('print');
  studio.write('cards.csv', CARDS.replace('Runs', 'Sprints'));
  studio.run('print', '--changed');
  studio.write('cards.csv', CARDS.replace('Runs', 'Sprints').replace('Flies', 'Hoots'));

  await page.getByRole('switch', { name: /^Only what changed/ }).check();
  const toPrint = page.getByRole('list', { name: 'New or changed' }).getByRole('listitem');
  await expect(toPrint).toHaveText(['2 ×Owl']);
  await page.getByRole('button', { name: 'Compared with' }).click();
  await page.getByRole('option', { name: /^Print 1/ }).click();
  await expect(toPrint).toHaveText(['3 ×Fox', '2 ×Owl']);
  await page.getByRole('button', { name: 'Make PDF' }).click();
  await expect(page.getByRole('link', { name: 'The print before: print-2.pdf' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Nothing new to print' })).toBeVisible();
  await expectAccessible(page);
});

test('an order lacks a card with no copies, and a shop’s PDF leaves the game’s paper alone', async ({ page, open }) => {
  const studio = await open({ files }, '#/print');
  await page.getByRole('button', { name: 'Choose cards…' }).click();
  await page.getByRole('textbox', { name: 'Copies of Owl' }).fill('0');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('tab', { name: 'Export' }).click();
  await page.getByRole('radio', { name: /^MakePlayingCards/ }).check();
  await expect(page.getByRole('heading', { name: 'MakePlayingCards: 2 cards' })).toBeVisible();
  await page.getByRole('button', { name: 'Export: MakePlayingCards' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download all as ZIP' }).click(),
  ]);
  const zip = readFileSync(await download.path(), 'latin1');
  expect([zip.includes('<quantity>4</quantity>'), zip.includes('main/owl')]).toEqual([true, false]);

  await page.getByRole('button', { name: 'Set up that PDF' }).click();
  await expect(page.getByRole('status', { name: 'In the preview' })).toHaveText('4 cards on 4 pages');
  await page.getByRole('tab', { name: 'Box', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Download box.pdf' })).toBeVisible();
  expect(studio.read('out/box.pdf')).toContain('/MediaBox [0 0 612 792]');
  expect(studio.read('game.json')).toBe(SETTINGS);
});

test('Export keeps its shop, and says that the copies typed for a print do not count', async ({ page, open }) => {
  await open({ files }, '#/print');
  await page.getByRole('button', { name: 'Choose cards…' }).click();
  await page.getByRole('textbox', { name: 'Copies of Fox' }).fill('7');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('tab', { name: 'Export' }).click();
  const shop = page.getByRole('radio', { name: /^MakePlayingCards/ });
  await shop.check();

  await goTo(page, 'Cards');
  await goTo(page, 'Print');
  await page.getByRole('tab', { name: 'Export' }).click();
  await expect(shop).toBeChecked();
  await expect(page.getByText(/^The copies that you set under Print do not count here.* 6 in all/)).toBeVisible();
});

test('an export that lacks a card says so before it offers its files', async ({ page, open }) => {
  const cards = `${CARDS}Bat,-4x,Squeaks.\n`;
  await open({ files: { ...files, 'cards.csv': cards } }, '#/print?tab=export&id=mpc');
  await page.getByRole('button', { name: 'Export: MakePlayingCards' }).click();
  await expect(page.getByRole('alert')).toHaveText(/^Not everything was exported/);

  const exported = page.getByRole('region', { name: 'Exported files' });
  await expect(exported.getByRole('status')).toHaveAttribute('data-incomplete');
  const error = await page.getByRole('listitem').filter({ hasText: '-4x' }).boundingBox();
  const result = await exported.boundingBox();
  expect(error?.y).toBeLessThan(result?.y ?? 0);
  await expectAccessible(page);
});
