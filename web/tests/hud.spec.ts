import type { Locator, Page } from '@playwright/test';
import { files, KINDS, MARKUP } from './everyWidget';
import { expect, expectAccessible, expectConnected, handOf, test, zoneOf } from './support/table';

const widget = (page: Page, id: string) => page.locator(`[data-widget="${id}"]`);
const button = (place: Page | Locator, name: string) => place.getByRole('button', { name, exact: true });
const press = (page: Page, id: string, name: string) => button(widget(page, id), name).click();
const inRegion = (page: Page, region: string, id: string) =>
  page.locator(`[data-region="${region}"] > [data-widget="${id}"]`);
const lifeOf = (page: Page, seat: string) => page.locator(`[data-player="${seat}"]`).getByTitle('Life');

async function boxOf(locator: Locator) {
  await expect(locator).toBeVisible();
  return locator.evaluate((element): DOMRect => element.getBoundingClientRect().toJSON());
}

/** Runs after the game's own script, and gives each seat a known hand. */
const STACKED_HANDS = `
  table.onStart(() => {
    const hands = {
      red: ['Ember Fox', 'Ember Fox', 'Ember Fox', 'Meadow Hare', 'Meadow Hare', 'Tide Serpent'],
      blue: ['Bramble Hedgehog'],
    };
    for (const seat of table.seats) table.move(table.cards(seat + '.hand'), 'deck');
    for (const [seat, names] of Object.entries(hands))
      for (const name of names) table.move(table.cards('deck').find((card) => card.name === name), seat + '.hand');
  });`;

async function tryToPlay(page: Page, name: string) {
  await handOf(page)
    .getByRole('button')
    .filter({ has: page.getByAltText(name, { exact: true }) })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Play', exact: true }).click();
}

async function play(page: Page, seat: string, ...names: string[]) {
  const camp = zoneOf(page, `${seat}.camp`).locator('[data-card]');
  for (const name of names) {
    const count = await camp.count();
    await tryToPlay(page, name);
    await expect(camp).toHaveCount(count + 1);
  }
}

async function attack(page: Page, target: string) {
  await press(page, 'moves', 'Attack');
  await press(page, 'target', target);
  await press(page, 'target', 'Strike');
}

test('a desktop and a phone play a scripted duel to its result, as a spectator watches', async ({ table, join }) => {
  await table.prepare({ fixture: 'free-play' });
  table.write('scripts/game.js', table.read('scripts/game.js') + STACKED_HANDS);
  await table.host({}, ['--variant', 'scripted']);
  const red = await join('red');
  const blue = await join('blue', 'phone');
  const spectator = await join('spectator');
  const endTurn = async (page: Page, next: Page) => {
    await press(page, 'moves', 'End turn');
    await expect(button(widget(next, 'moves'), 'End turn')).toBeEnabled();
  };

  await expect(button(widget(blue, 'moves'), 'End turn')).toBeDisabled();
  await tryToPlay(red, 'Tide Serpent');
  await expect(red.getByText('That costs 7 embers, and you have 2.')).toBeVisible();
  await play(red, 'red', 'Ember Fox');
  await attack(red, 'Blue');
  await expect(lifeOf(spectator, 'blue')).toHaveText('17');
  await expect(widget(spectator, 'moves').or(widget(spectator, 'advice'))).toHaveCount(0);
  await endTurn(red, blue);

  await handOf(blue).getByRole('button', { name: /^Hand/ }).click();
  await play(blue, 'blue', 'Bramble Hedgehog');
  await endTurn(blue, red);

  await play(red, 'red', 'Ember Fox', 'Meadow Hare');
  await press(red, 'moves', 'Attack');
  await expect(button(widget(red, 'target'), 'Bramble Hedgehog')).toBeVisible();
  await expect(button(widget(red, 'target'), 'Blue'), 'a guard shields its player').toHaveCount(0);
  table.write('scripts/game.js', `${table.read('scripts/game.js')} table.say('Loaded again.');`);
  await expect(red.getByText('Loaded again.').first()).toBeVisible();
  await press(red, 'target', 'Bramble Hedgehog');
  await press(red, 'target', 'Strike');
  await expect(lifeOf(blue, 'blue'), 'damage left over carries on').toHaveText('12');
  await endTurn(red, blue);
  await endTurn(blue, red);

  await play(red, 'red', 'Ember Fox', 'Meadow Hare');
  await attack(red, 'Blue');
  for (const page of [red, blue, spectator]) await expect(widget(page, 'outcome')).toContainText('Red wins');
  await expectAccessible(blue);
  await expect(button(widget(spectator, 'outcome'), 'Play again')).toBeDisabled();
  await press(blue, 'outcome', 'Play again');
  await expect(lifeOf(spectator, 'blue')).toHaveText('20');
});

test('every kind of widget keeps its place and its limits on each screen', async ({ table, join }) => {
  await table.host({ files });
  const desktop = await join('red');
  const tablet = await join('spectator', 'tablet');
  const phone = await join('blue', 'phone');

  await test.step('values stay text, and each screen has its own placement', async () => {
    await expect(widget(desktop, 'status')).toHaveText(`Led by ${MARKUP}`);
    await expect(inRegion(desktop, 'top_right', 'counter')).toHaveCSS('width', '150px');
    expect((await boxOf(inRegion(tablet, 'middle_left', 'counter'))).width).toBeCloseTo(1024 * 0.2, 0);
    await expect(inRegion(phone, 'top_left', 'status')).toBeVisible();
    await expect(widget(phone, 'log')).toHaveCount(0);
    await expect(widget(tablet, 'log')).toContainText('The wood wakes.');
    await expect(desktop.locator('[data-region="bottom_right"]')).toHaveCSS('translate', '5px -10px');
    await expect(phone.locator('[data-region="bottom_right"]')).toHaveCSS('translate', '0px -10px');
    await expect(inRegion(desktop, 'attached', 'tag')).toBeVisible();
  });

  await test.step('buttons have states, and no widget outgrows the screen', async () => {
    await expect(button(desktop, 'Locked')).toBeDisabled();
    await press(desktop, 'actions', 'Grow');
    await expect(button(desktop, 'Shrink')).toHaveAttribute('aria-pressed', 'true');
    for (const page of [desktop, tablet, phone]) {
      const { width = 0, height = 0 } = page.viewportSize() ?? {};
      const box = await boxOf(widget(page, 'giant'));
      expect(box.left).toBeGreaterThanOrEqual(0);
      expect(box.right).toBeLessThanOrEqual(width);
      expect(box.height).toBeCloseTo(height * 0.85, 0);
    }
    await press(desktop, 'giant', 'Enough');
    await button(desktop, 'Ask').hover();
    await expect(button(desktop, 'Ask now')).toBeVisible();
  });

  await test.step('a question asked from a menu outlives a reload, and keeps the sheet', async () => {
    await expect(button(phone, 'Ask')).toHaveCount(0);
    await press(phone, 'actions', 'Actions');
    expect((await boxOf(button(phone, 'Ask'))).height).toBeGreaterThanOrEqual(44);
    await press(phone, 'actions', 'Ask');
    await expect(widget(phone, 'prompt')).toBeVisible();
    await phone.reload();
    await expectConnected(phone);
    await expect(widget(phone, 'prompt')).toHaveCSS('border-radius', '2px');
    await expect(widget(phone, 'prompt')).toHaveCSS('translate', 'none');
    expect((await boxOf(widget(phone, 'prompt'))).width).toBeGreaterThan(350);
    await expect(widget(desktop, 'prompt')).toHaveCount(0);
    await press(phone, 'prompt', 'Plant');
  });

  await test.step('a choice keeps its picks through a search', async () => {
    await press(phone, 'choice', 'Alder');
    await expect(button(phone, 'Alder')).toHaveCSS('min-height', '56px');
    expect((await boxOf(button(phone, 'Alder'))).width).toBeLessThan(150);
    await expect(button(phone, 'Confirm')).toBeDisabled();
    await widget(phone, 'choice').getByRole('searchbox').fill('eba');
    await expect(button(phone, 'Alder')).toHaveCount(0);
    await press(phone, 'choice', 'Ébano');
    await expectAccessible(phone);
    await press(phone, 'choice', 'Confirm');
    await expect(widget(tablet, 'status')).toHaveText('Led by Alder and Ébano');
  });

  await test.step('moments wait for the script, and can be closed', async () => {
    await expect(widget(desktop, 'result')).toHaveCount(0);
    await press(desktop, 'actions', 'Moments');
    expect(KINDS).toHaveLength(14);
    for (const kind of KINDS.filter((kind) => kind !== 'prompt' && kind !== 'choice'))
      await expect(widget(desktop, kind)).toBeVisible();
    await expect(widget(desktop, 'timer').getByRole('timer')).toHaveText(/^\d+:\d\d$/);
    await expect(widget(desktop, 'card_spotlight').getByRole('img', { name: 'Attack' })).toBeVisible();
    await expectAccessible(desktop);
    await press(desktop, 'card_spotlight', 'Close');
    await expect(widget(desktop, 'card_spotlight')).toHaveCount(0);
  });
});
