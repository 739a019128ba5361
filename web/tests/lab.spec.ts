import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, goTo, repository, test } from './support';
import { button, field } from './support/cards';

const duel = join(repository, 'crates/overhand/tests/cli/fixtures/duel');
const files = Object.fromEntries(
  ['game.json', 'cards.csv', 'scripts/game.js'].map((file) => [file, readFileSync(join(duel, file), 'utf8')]),
);

test('finds a strong card, shows what weakening it did, and saves the report', async ({ page, open }) => {
  const studio = await open({ files }, '#/balance?tab=lab');
  await button(page, 'Games').click();
  await page.getByRole('option', { name: '1,000', exact: true }).click();
  await button(page, 'Play 1,000 games').click();
  await goTo(page, 'Cards');
  await goTo(page, 'Balance');
  await expect(page.getByRole('region', { name: 'Conclusions' })).toContainText('Strong: Dragon');
  await expect(button(page, 'Run')).toBeVisible();
  await expect(page.getByRole('region', { name: 'The chosen card' })).toContainText('Dragon');
  await expectAccessible(page);

  await field(page, 'Power').fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByText('This run is older than the game. Dragon: Power 12 → 3')).toBeVisible();
  expect(studio.read('cards.csv')).toContain('Dragon,1,3');
  await button(page, 'See what it did').click();
  await expect(page.getByRole('region', { name: 'Against an earlier run' })).toContainText('Effect of Dragon');

  await button(page, 'The longest').click();
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveCount(6);
  const [atTable] = await Promise.all([page.context().waitForEvent('page'), button(page, 'Open at the table').click()]);
  await expect(atTable.getByText('Step 0 of 6')).toBeVisible();
  await button(atTable, 'Step forward').click();
  await expect(atTable.getByText('Step 1 of 6')).toBeVisible();
  await atTable.close();
  await page.keyboard.press('Escape');

  await expect(button(page, 'Run')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save report').click()]);
  expect(download.suggestedFilename()).toBe('duel-balance.html');
});
