import { expect, expectAccessible, test } from './support';
import { test as tableTest } from './support/table';

const cards = 'Name,Copies,Rules\nFox,3,Run.\nOwl,2,Look.\n';

test('starts a rulebook, follows the typing and makes a booklet', async ({ page, open }) => {
  const studio = await open({ files: { 'game.json': '{ "name": "Thicket" }', 'cards.csv': cards } }, '#/rulebook');
  await page.getByRole('button', { name: 'Start a rulebook' }).click();
  const text = page.getByRole('textbox', { name: /rules\.md/ });
  const picture = page.getByRole('button', { name: 'Page 1' }).locator('img');
  await expect(text).toContainText('# Thicket');
  await expect(picture).toBeVisible();
  await expectAccessible(page);

  const before = (await picture.getAttribute('src')) ?? '';
  await text.fill('Hello.\n\n![](card:foxx)');
  const problems = page.getByRole('list', { name: 'Problems' });
  await expect(problems).toContainText('foxx');
  await expect(problems).toContainText('3');
  await expect(picture).not.toHaveAttribute('src', before);

  await text.fill('Hello.');
  await expect(problems).toBeHidden();
  await page.getByRole('button', { name: 'Insert: Card' }).click();
  await page.getByRole('button', { name: 'Owl' }).click();
  await expect.poll(() => studio.read('rules.md')).toBe('Hello.\n\n![](card:owl)');

  await page.getByRole('radio', { name: 'Booklet' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the booklet' }).click();
  expect((await download).suggestedFilename()).toBe('booklet.pdf');
});

tableTest('a spectator reads the rules on a phone', async ({ table, join }) => {
  const rules = '## Start\n\nDraw two cards.\n\n{new page}\n\n## End\n\nCount your foxes.\n';
  await table.host({ files: { 'game.json': '{ "rulebook": "rules.md" }', 'cards.csv': cards, 'rules.md': rules } });
  const page = await join('spectator', 'phone');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByText('Rules', { exact: true }).click();
  await expect(page.getByAltText(/Draw two cards/)).toHaveJSProperty('naturalWidth', 1280);
  await expectAccessible(page);
  await page.getByLabel('Go to a section').selectOption('End');
  await expect(page.getByAltText(/Count your foxes/)).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
});
