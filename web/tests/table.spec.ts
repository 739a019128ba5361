import { existsSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, expectConnected, handOf, test, zoneOf } from './support/table';

const NAMES = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Hazel', 'Larch', 'Oak', 'Pine', 'Yew'];
const files = {
  'cards.csv': `Name,Rules\n${NAMES.map((name) => `${name},Grow.\n`).join('')}`,
  'game.json': JSON.stringify({
    format: 1,
    name: 'Grove',
    decks: [{ id: 'main', sheet: 'cards.csv' }],
    scripts: ['scripts/game.js'],
    table: { seats: ['red', 'blue'], deal: 2 },
  }),
  'scripts/game.js': `table.beforeMove(({ type }) => (type === 'cut' ? 'No cutting in the grove.' : true));`,
};

const LAST_SAVE = 'state/tables/last.json';

type Point = { x: number; y: number };

const feltOf = (page: Page) => page.getByRole('region', { name: 'Table', exact: true });
const cardIn = (place: Locator, name: string) => place.getByAltText(name, { exact: true });
const deckOf = (page: Page) => zoneOf(page, 'deck').locator('[data-card]');
const choose = (page: Page, name: string) => page.getByRole('menuitem', { name, exact: true }).click();

async function middleOf(locator: Locator): Promise<Point> {
  await expect(locator).toBeVisible();
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

async function namesInHand(page: Page, count: number): Promise<string[]> {
  const pictures = handOf(page).locator('img');
  await expect(pictures).toHaveCount(count);
  return pictures.evaluateAll((all) => all.map((picture) => picture.getAttribute('alt') ?? ''));
}

/** A picture takes no clicks: the button around it does. */
const buttonOf = (picture: Locator) => picture.locator('xpath=ancestor::button');

async function drag(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** Moves each finger from its first point to its second. */
async function swipe(page: Page, ...fingers: [Point, Point][]) {
  const session = await page.context().newCDPSession(page);
  for (const share of [0, 0.2, 0.6, 1]) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    await session.send('Input.dispatchTouchEvent', { type: share === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a mouse and a thumb play while a spectator watches', async ({ table, join }) => {
  await table.host({ files });
  const [red, blue, spectator] = await Promise.all([join('red'), join('blue', 'phone'), join('spectator', 'tablet')]);
  const [first = '', second = ''] = await namesInHand(red, 2);

  await test.step('the mouse plays a card, and the far seat sees it from its own side', async () => {
    const deck = await middleOf(deckOf(red));
    await drag(red, await middleOf(cardIn(handOf(red), first)), { x: deck.x - 150, y: deck.y + 100 });
    const seenByBlue = await middleOf(cardIn(feltOf(blue), first));
    const blueDeck = await middleOf(deckOf(blue));
    expect([seenByBlue.x > blueDeck.x, seenByBlue.y < blueDeck.y]).toEqual([true, true]);
    await expect(cardIn(feltOf(spectator), first)).toBeVisible();
    for (const other of [blue, spectator]) expect(await other.content()).not.toContain(second);
    await expect(red.getByRole('log')).toContainText(`played ${first}`);
  });

  await test.step('a thumb draws, plays and pinches', async () => {
    await handOf(blue).getByRole('button', { name: /^Hand/ }).tap();
    await deckOf(blue).tap();
    await expectAccessible(blue);
    await blue.getByRole('menuitem', { name: 'Draw', exact: true }).tap();
    const [name = ''] = await namesInHand(blue, 3);
    await swipe(blue, [
      await middleOf(cardIn(handOf(blue), name)),
      await middleOf(zoneOf(blue, 'discard').locator('div')),
    ]);
    await expect(cardIn(zoneOf(red, 'discard'), name)).toBeVisible();

    const picture = cardIn(zoneOf(blue, 'discard'), name);
    const loadedWidth = async () => Number((await picture.getAttribute('src'))?.split('/').at(-1));
    expect(await loadedWidth()).toBeLessThanOrEqual(128);
    const { x, y } = await middleOf(picture);
    const finger = (side: number): [Point, Point] => [
      { x, y: y + side * 25 },
      { x, y: y + side * 150 },
    ];
    await swipe(blue, finger(-1), finger(1));
    await expect.poll(loadedWidth).toBeGreaterThan(192);
  });

  await test.step('keys, a search, a reveal and a refusal', async () => {
    await buttonOf(cardIn(feltOf(red), first)).hover();
    await red.keyboard.press('f');
    await expect(cardIn(feltOf(spectator), first)).toHaveCount(0);

    await deckOf(red).click();
    await choose(red, 'Search');
    const found = red.getByRole('region', { name: /^Searching/ }).locator('[data-card]');
    await expect(found).toHaveCount(5);
    await expectAccessible(red);
    await found.first().click();
    await choose(red, 'Take into hand');
    await red.getByRole('button', { name: 'Shuffle and close' }).click();
    await namesInHand(red, 2);

    await buttonOf(cardIn(handOf(red), second)).click();
    await choose(red, 'Reveal to…');
    await choose(red, 'Blue');
    await expect(cardIn(blue.getByRole('region', { name: 'Red reveals' }), second)).toBeVisible();
    expect(await spectator.content()).not.toContain(second);

    await deckOf(red).click({ button: 'right' });
    await choose(red, 'Cut');
    await expect(red.getByRole('alert')).toHaveText('No cutting in the grove.');
  });

  await test.step('names and chat stay text', async () => {
    await red.getByRole('button', { name: 'Add your name' }).click();
    await red.getByLabel('Name', { exact: true }).fill('<i>Ana</i>');
    await red.keyboard.press('Enter');
    await red.getByLabel('Message').fill('<img src=x> **hi**');
    await red.getByLabel('Message').press('Enter');
    await spectator.getByRole('button', { name: 'Chat and log, 1 unread' }).tap();
    await expect(spectator.getByRole('log')).toContainText('<i>Ana</i>: <img src=x> **hi**');
  });
});

test('the host invites, edits cards in mid-game, and outlives the server', async ({ table, join }) => {
  await table.host({ files });
  const host = await join('host');

  await host.getByRole('button', { name: 'Invite' }).click();
  await host.getByRole('radio', { name: 'Blue' }).check();
  await expect(host.getByLabel('Link for Blue')).toHaveValue(table.link('blue'));
  await expect(host.getByRole('img', { name: 'QR code for Blue' })).toBeVisible();
  await expect(host.getByRole('dialog')).toContainText('--lan');
  await expectAccessible(host);
  await host.keyboard.press('Escape');

  await host.getByRole('button', { name: 'Take a seat' }).click();
  await choose(host, 'Red');
  const [edited = '', deleted = ''] = await namesInHand(host, 2);
  const picture = cardIn(handOf(host), edited);
  const before = (await picture.getAttribute('src'))?.split('/')[1] ?? '';
  table.write(
    'cards.csv',
    files['cards.csv'].replace(`${edited},Grow.`, `${edited},Wilt.`).replace(`${deleted},Grow.\n`, ''),
  );
  await expect(picture).not.toHaveAttribute('src', new RegExp(before));
  await expect(buttonOf(cardIn(handOf(host), deleted))).toContainText('Taken out');

  await host.keyboard.press('d');
  await namesInHand(host, 3);
  await host.getByRole('button', { name: 'Undo' }).click();
  await namesInHand(host, 2);

  table.write('scripts/game.js', '\nmissing();');
  await host.getByRole('button', { name: '1 fault' }).click();
  await expect(host.getByRole('dialog')).toContainText('scripts/game.js:2');

  await host.reload();
  expect(await namesInHand(host, 2)).toEqual([edited, deleted]);

  await host.getByRole('button', { name: 'Menu' }).click();
  await choose(host, 'Save and load…');
  await host.getByLabel('Name of the save').fill('Turn one');
  await host.keyboard.press('Enter');
  await expect(host.getByRole('button', { name: 'Load Turn one' })).toBeVisible();
  await host.keyboard.press('Escape');
  await expect.poll(() => existsSync(table.path(LAST_SAVE)) && table.read(LAST_SAVE)).toContain('Turn one');

  await table.stop();
  await expect(host.getByRole('status', { name: 'Connection' })).toHaveText('Reconnecting…');
  await table.start();
  await expectConnected(host);
  await expect(cardIn(handOf(host), edited)).toBeVisible();
  await expect(handOf(host).getByRole('button', { name: `${deleted} Taken out` })).toBeVisible();
  await host.keyboard.press('d');
  await expect(handOf(host).locator('[data-card]')).toHaveCount(3);

  await host.getByRole('button', { name: 'Menu' }).click();
  await choose(host, 'Restart the game');
  await expect(handOf(host).locator('[data-card]')).toHaveCount(2);
  await expect(cardIn(handOf(host), deleted)).toHaveCount(0);
  await host.getByRole('button', { name: 'Menu' }).click();
  await choose(host, 'Save and load…');
  await host.getByRole('button', { name: 'Load Turn one' }).click();
  await expect(handOf(host).getByRole('button', { name: `${deleted} Taken out` })).toBeVisible();
});

test('ten seats have room for their names on a phone', async ({ table, join }) => {
  await table.host({ files }, ['--seats', '10']);
  const plates = feltOf(await join('red', 'phone')).locator('[data-hand][data-edge="near"]');
  await expect(plates).toHaveCount(5);
  const narrowestGap = () =>
    plates.evaluateAll((all) => {
      const boxes = all.map((plate) => plate.getBoundingClientRect()).sort((a, b) => a.left - b.left);
      return Math.min(...boxes.slice(1).map(({ left }, index) => left - (boxes[index]?.right ?? 0)));
    });
  await expect.poll(narrowestGap).toBeGreaterThan(0);
});
