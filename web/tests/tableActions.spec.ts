import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, handOf, test, zoneOf } from './support/table';

const COMMANDER = 'Maren, Keeper of the Lighthouse';
const files = {
  'game.json': JSON.stringify({ format: 1, name: 'Pod', decks: [{ decklist: 'deck.txt' }] }),
  'deck.txt': `Commander\n1 ${COMMANDER}\n\nDeck\n98 Pine Forest\n1 Bonfire Fox\n\nTokens\n1 Bird\n`,
  'cards.json': readFileSync(new URL('../../examples/proxies/cards.json', import.meta.url)),
};

const choose = (page: Page, name: string) => page.getByRole('menuitem', { name, exact: true }).click();
const topOf = (page: Page, zone: string) => zoneOf(page, zone).locator('[data-card]');
const loose = (page: Page) => page.locator('[data-pile^="#"] [data-card]');

test('a game of Commander, with a note that outlasts an undo and a link that is replaced', async ({ table, join }) => {
  await table.host({ files }, ['--cards', table.path('cards.json')]);
  const [red, host] = await Promise.all([join('red'), join('host')]);
  const log = host.getByRole('log');

  await test.step('a mulligan, and a search that leaves a card on top', async () => {
    for (const action of ['Draw seven', 'Take a mulligan']) {
      await red.getByRole('button', { name: 'Actions for your hand' }).click();
      await choose(red, action);
      await expect(handOf(red).locator('[data-card]')).toHaveCount(7);
    }
    await expect(log).toContainText('Red took a mulligan');

    await topOf(red, 'blue.library').click();
    await choose(red, 'Search');
    const found = red.getByRole('region', { name: /^Searching/ }).locator('[data-card]');
    await red.getByLabel('Find', { exact: true }).fill('creature');
    await expect(found).toHaveCount(1);
    await found.click();
    await choose(red, 'Move to…');
    await choose(red, 'Top of Library (Blue)');
    await red.getByRole('button', { name: 'Shuffle and close' }).click();
    await topOf(red, 'blue.library').click();
    await choose(red, 'Play the top card');
    await expect(log).toContainText('moved Bonfire Fox from Library (Blue) to Battlefield');
  });

  await test.step('tokens, untapping, and the owner’s graveyard', async () => {
    await loose(red).click();
    await choose(red, 'Make tokens of it…');
    await red.getByLabel('Number', { exact: true }).fill('6');
    await red.keyboard.press('Enter');
    await expect(loose(red)).toHaveCount(7);

    await loose(red).first().click();
    await choose(red, 'Select more');
    for (const card of (await loose(red).all()).slice(1)) await card.click();
    await red.keyboard.press('t');
    await expect(log).toContainText(/turned .* and 2 more/);
    await red.keyboard.press('Escape');
    await red.keyboard.press('u');
    await expect(log).toContainText(/straightened .* and 2 more/);
    await loose(red).first().click();
    await choose(red, 'Discard');
    await expect(zoneOf(red, 'blue.graveyard').getByAltText('Bonfire Fox')).toBeVisible();
  });

  await test.step('a note is typed during an undo', async () => {
    await handOf(red).locator('[data-card]').last().click();
    await choose(red, 'Pin a note…');
    await red.getByLabel('Note', { exact: true }).fill('Too slow');
    await host.getByRole('button', { name: 'Undo' }).click();
    await expect(log).toContainText('undid');
    await red.getByRole('button', { name: 'Pin the note' }).click();
    await expect(handOf(red).getByRole('img', { name: '1 note' }).first()).toBeVisible();
  });

  await test.step('the host replaces a link', async () => {
    await host.getByRole('button', { name: 'Invite' }).click();
    await host.getByRole('radio', { name: 'Red' }).check();
    await host.getByRole('button', { name: 'New link' }).click();
    await expect(host.getByLabel('Link for Red')).not.toHaveValue(table.link('red'));
    await expect(red.getByRole('status', { name: 'Connection' })).toHaveText('Link expired');
    await expectAccessible(host);
  });
});
