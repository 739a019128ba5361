import { expect, expectAccessible, test } from './support';

test('adds a deck of pieces, changes its shape, and opens its template', async ({ page, open }) => {
  const studio = await open({ example: 'emberwood' }, '#/cards');
  await expect(page.getByAltText('Kiln Wyvern', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Decks' }).click();
  await page.getByRole('menuitem', { name: 'Add a deck or pieces' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Size').fill('2mm');
  await dialog.getByRole('button', { name: 'Add' }).click();
  await expect(dialog.getByText(/with sides from 5 to 1270 mm/)).toBeVisible();
  await expectAccessible(page);
  await dialog.getByLabel('Size').fill('20');
  await dialog.getByRole('button', { name: 'Add' }).click();

  const coin = page.getByRole('listbox', { name: 'Gallery' }).getByAltText('Coin', { exact: true });
  await expect(coin).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add token' })).toBeVisible();
  expect(await studio.read('game.json')).toContain('"size": "20mm"');
  expect(await studio.read('templates/standard_token.json')).toContain('standard_piece');

  await page.getByRole('button', { name: 'Decks' }).click();
  await page.getByRole('menuitem', { name: 'Change “Tokens”' }).click();
  await dialog.getByLabel('Size').fill('40x20mm');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => coin.evaluate((image) => Math.round(image.clientWidth / image.clientHeight))).toBe(2);

  await page.goto(page.url().replace(/#.*/, '#/editor'));
  await expect(page.getByText('Standard token').first()).toBeVisible();
});
