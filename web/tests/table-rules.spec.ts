import { expect, expectAccessible, handOf, test, zoneOf } from './support/table';

const zones = [{ id: 'deck', deck: 'main', shuffle: false }, { id: 'discard' }, { id: 'row', shape: 'row' }];
const files = {
  'game.json': JSON.stringify({
    name: 'Lay them out',
    decks: [{ id: 'main', sheet: 'cards.csv' }],
    scripts: ['game.js'],
    table: { seats: ['red', 'blue'], deal: 3, zones },
  }),
  'cards.csv': 'Name,Cost\nFox,1\nOwl,2\nHare,3\nWolf,4\nBear,5\nBoar,6\n',
  // Red holds Fox, Hare and Bear. Only the Hare can be discarded too.
  'game.js': `
    table.onStart(() => { state.turn = 0; });
    table.rules({
      toMove: () => table.seats[state.turn % 2],
      choices(seat) {
        const choices = [{ id: 'pass', label: 'Pass' }];
        for (const card of table.cards(seat + '.hand')) {
          choices.push({ id: 'play', card, to: 'row', label: 'Play ' + card.name });
          if (card.name === 'Hare') choices.push({ id: 'discard', card, to: 'discard', label: 'Discard it' });
        }
        return choices;
      },
      apply(seat, { card, to }) {
        if (card) table.move(card, to);
        state.turn += 1;
        if (state.turn === 5) table.finish({ winners: ['red'] });
      },
    });`,
};

test('two people play by a drag, a press, a button and the keys', async ({ table, join }) => {
  await table.host({ files });
  const red = await join('red');
  const blue = await join('blue', 'phone');
  const redBar = red.getByRole('region', { name: 'Choices' });
  const blueBar = blue.getByRole('region', { name: 'Choices' });
  await expect(redBar).toContainText('Your move');
  await expect(blueBar).toContainText('Waiting for Red');
  await expect(red.locator('[data-card][data-lit]')).toHaveCount(3);
  await expectAccessible(red);

  const fox = handOf(red).getByRole('button', { name: 'Fox' });
  await fox.dragTo(zoneOf(red, 'row').locator('[data-lit]'));
  await expect(blueBar).toContainText('Red chose “Play Fox”');
  await handOf(blue).getByRole('button', { name: 'Owl' }).tap();

  await expect(redBar).toContainText('Blue chose “Play Owl”');
  await handOf(red).getByRole('button', { name: 'Hare' }).click();
  await red.getByRole('menuitem', { name: 'Discard it' }).click();
  await expect(blueBar).toContainText('Red chose “Discard it: Hare”');
  await blueBar.getByRole('button', { name: 'Pass' }).tap();

  await expect(redBar).toContainText('Blue chose “Pass”');
  await red.keyboard.press('c');
  await red.getByLabel('Find a choice').fill('bear');
  await red.keyboard.press('Tab');
  await red.keyboard.press('Enter');
  await expect(redBar).toContainText('You win');
  await blueBar.getByRole('button', { name: 'Play again' }).tap();
  await expect(redBar).toContainText('Your move');
});

test('the host plays alone against a bot', async ({ table, join }) => {
  await table.host({ files });
  const host = await join('host');
  const bar = host.getByRole('region', { name: 'Choices' });
  await bar.getByRole('button', { name: 'Play as Red' }).click();
  await bar.getByRole('button', { name: 'Pass' }).click();
  await expect(bar).toContainText('Waiting for Blue');

  await host.getByRole('button', { name: 'Players and bots' }).click();
  const random = host.getByRole('radiogroup', { name: 'Who plays Blue' }).getByLabel('Random bot');
  await random.click();
  await expect(random).toBeChecked();
  await host.keyboard.press('Escape');
  await expect(bar).toContainText(/Your move.*Blue chose/);
});
