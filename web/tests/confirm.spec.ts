import { expect, expectAccessible, expectSaved, test } from './support';
import { button, tile } from './support/cards';

const UNCLEAR = `,Name,Cost,Ideas,Rules
2,Red fox,1,1,Draw a card.
3,Tall elk,2,3,Gain one life.
1,Barn owl,3,2,Look at the top card.
`;

const TWO_TABLES = `Beasts
Name,Attack,Speed
Fox,1,3
Elk,2,2

Weather
Name,Effect
Rain,All get wet.
Fog,Skip a turn.
`;

test('a dropped sheet asks about its doubts once, and the game then opens on the gallery', async ({ page, open }) => {
  const studio = await open({ files: { 'cards.csv': UNCLEAR } });
  await button(page, 'Create the game').click();
  const doubts = page.getByRole('region', { name: 'Doubtful guesses' });
  const card = page.getByRole('region', { name: 'Preview' }).getByRole('img').first();
  await expect(doubts).toBeVisible();
  await expect(card).toHaveAttribute('src', /picture/);
  await expectAccessible(page);

  const before = (await card.getAttribute('src')) ?? '';
  await doubts.getByRole('listitem', { name: 'Ideas' }).getByRole('button', { name: 'Use as “Stat”' }).click();
  await expect(card).not.toHaveAttribute('src', before);
  await page.keyboard.press('Control+z');
  await expect(card).toHaveAttribute('src', before);

  await button(page, 'Looks right').click();
  await expect(tile(page, 'Red fox')).toBeVisible();
  expect(studio.read('game.json')).not.toContain('to_confirm');
  await page.goto(`${studio.url}#/layout?tab=columns`);
  await expect(page.getByText('Nothing is in doubt.')).toBeVisible();
});

test('a table is switched off and on, and its header is picked', async ({ page, open }) => {
  const studio = await open({ files: { 'cards.csv': TWO_TABLES, 'game.json': '{}' } }, '#/layout?tab=columns');
  await expect(page.getByText('Part of this reading is guessed')).toBeVisible();
  const weather = page.getByRole('checkbox', { name: 'Make cards from Weather' });
  await weather.uncheck();
  await expect(page.getByRole('heading', { name: 'Not a deck' })).toBeVisible();
  await expect.poll(() => studio.read('game.json')).toContain('"off": true');
  await weather.check();
  await expect(page.getByAltText('Rain', { exact: true })).toBeVisible();

  await button(page, 'Change the headers').click();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Row 8' }).check();
  await expect(page.getByText('1 card · Headers in row 8')).toBeVisible();
  await expectSaved(page);
  await page.keyboard.press('Control+z');
  await expect(page.getByText('2 cards · Headers in row 7')).toBeVisible();
});
