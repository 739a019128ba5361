import { expect, expectAccessible, test } from './support';
import { button } from './support/cards';

const sheet = 'Name,Type,Cost,Copies\nFox,Unit,1,4\nBear,Unit,3,2\nFlood,Spell,2,4\n';

test('the pickers put a question, and the odds follow the sheet', async ({ page, open }) => {
  const studio = await open({ files: { 'game.json': '{}', 'cards.csv': sheet } }, '#/balance?tab=odds');
  const answer = page.getByRole('region', { name: 'The chance by turn' }).getByRole('status');
  // Of the 252 hands of five, 6 have fewer than two of the six units.
  await expect(answer).toContainText('97.6%');

  await button(page, 'Add a condition').click();
  await expect(answer).toContainText('4 of the 10 cards match');
  await page.getByRole('button', { name: /Turn 5/ }).click();
  await expect(answer).toContainText('100%');
  const firstHand = page.getByRole('region', { name: 'Sample hands' }).getByRole('listitem').first();
  await expect(firstHand.getByAltText('Fox')).toHaveCount(4);
  await expect(firstHand.getByRole('img', { name: 'Matches' })).toHaveCount(4);
  await expectAccessible(page);

  studio.write('cards.csv', sheet.replace('Bear,Unit,3', 'Bear,Unit,1'));
  await expect(answer).toContainText('6 of the 10 cards match');
});
