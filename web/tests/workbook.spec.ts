import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, expectSaved, repository, test } from './support';
import { cell, tile } from './support/cards';

test('a workbook is edited in the grid, and its formulas are not', async ({ page, open }) => {
  await page.setViewportSize({ width: 1600, height: 720 });
  const workbook = readFileSync(join(repository, 'crates/overhand/tests/cli/fixtures/workbooks/styled.xlsx'));
  await open({ files: { 'game.json': '{ "decks": [{ "sheet": "cards.xlsx" }] }', 'cards.xlsx': workbook } });
  await expect(tile(page, 'Elk')).toBeVisible();
  const formulas = page.getByRole('img', { name: 'A formula works this out' });
  await expect(formulas).toHaveCount(3);

  // The first is the number of Elk's row, and the last is its cost.
  await cell(page, '3').last().click();
  await page.keyboard.type('9');
  await page.keyboard.press('Enter');
  await expectSaved(page);
  await expect(page.getByRole('img', { name: 'result is out of date' })).toHaveCount(1);
  await expect(formulas).toHaveCount(2);
  await expectAccessible(page);

  await formulas.first().dblclick();
  await expect(page.getByText('A formula works this out').first()).toBeVisible();
  await expect(page.getByRole('grid').getByRole('textbox')).toHaveCount(0);
});
