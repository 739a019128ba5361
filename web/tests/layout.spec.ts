import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { startScryfall } from './scryfall';
import { expect, expectAccessible, repository, type Studio, test } from './support';

const CARDS = `Name,Type,Cost,Attack,Copies,Rules
Fox,Unit,1,1,3,Swift
Owl,Unit,2,1,2,Gain 2 VP.
Bear,Unit,"fire: 3, gold: 1",5,1,Roars.
Flood,Event,2,,4,All is wet.
`;

const files = {
  'cards.csv': CARDS,
  'game.json': `// The marsh game
{ "name": "Marsh", "card_layout": { "template_default": "standard", "back_default": "standard_back" } }`,
  'templates/wide.json': JSON.stringify({
    _meta: { name: 'Wide', applies_to_types: ['event'] },
    canvas: { orientation: 'landscape' },
    slots: { name: { source: 'card.name', rect: [60, 60, 600, 90], size: 60 } },
  }),
};

const asset = (file: string) => readFileSync(join(repository, file));
const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name, exact: true });
const field = (within: Page | Locator, name: string) => within.getByRole('textbox', { name, exact: true });
const turnTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Layout' }).getByRole('link', { name, exact: true }).click();

function saved(studio: Studio, file = 'game.json') {
  return expect.poll(() => existsSync(studio.path(file)) && parse(studio.read(file)));
}

async function enter(input: Locator, text: string) {
  await input.fill(text);
  await input.press('Enter');
}

async function pick(page: Page, label: string, option: string | RegExp) {
  await button(page, label).click();
  await page.getByRole('option', { name: option }).first().click();
}

async function give(page: Page, opener: string, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, opener).click()]);
  await chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

test('templates, backs and slots, for the game and for a variant', async ({ page, open }) => {
  const studio = await open({ files }, '#/layout');
  const picture = page.getByRole('region', { name: 'Preview' }).getByRole('img');
  await button(page, 'Fantasy').click();
  await saved(studio).toMatchObject({ card_layout: { template_default: 'fantasy', back_default: 'fantasy_back' } });
  await saved(studio, 'templates/fantasy_back.json').toHaveProperty('slots');

  await page.getByRole('radio', { name: /^Unit/ }).check();
  await expect(button(page, /^Wide/)).toBeDisabled();
  await page.getByRole('radio', { name: /^Event/ }).check();
  await button(page, /^Wide/).click();
  await saved(studio).toHaveProperty('card_layout.template_by_type', { event: 'wide' });
  await expect(picture).toHaveAttribute('alt', 'Flood');
  await expectAccessible(page);

  await turnTo(page, 'Slots');
  await expect(page.getByRole('listbox', { name: 'Slots of wide' })).toBeVisible();
  const before = await picture.getAttribute('src');
  await enter(field(page, 'Colour'), '#aa0000');
  await enter(field(page, 'Text size'), '20');
  await enter(field(page, 'X'), '10');
  await pick(page, 'Font', 'Cinzel');
  const name = { color: '#aa0000', size: '20pt', rect: ['10mm', 60, 600, 90], font: 'Cinzel' };
  await saved(studio).toHaveProperty('card_layout.slot_overrides', { wide: { name } });
  await expect(picture).not.toHaveAttribute('src', before ?? '');
  await expectAccessible(page);
  await button(page, 'Reset name').click();
  await saved(studio).not.toHaveProperty('card_layout.slot_overrides');
  await expect(picture).toHaveAttribute('src', before ?? '');

  await turnTo(page, 'Variants');
  await enter(field(page, 'New variant'), 'promo');
  await expect(button(page, 'View and edit')).toHaveAttribute('aria-pressed', 'true');
  await turnTo(page, 'Colours and fonts');
  await enter(field(page, 'Back'), '#123456');
  await saved(studio).toHaveProperty('variants.promo', { card_layout: { colors: { back: '#123456' } } });
  await expectAccessible(page);
  await button(page, 'Reset Back').click();
  await saved(studio).toHaveProperty('variants', { promo: {} });
  await turnTo(page, 'Columns');
  await pick(page, 'Part of Attack', /^Left off/);
  await turnTo(page, 'Backs');
  await button(page, 'No back').click();
  await expect(page.getByText('This card has no back')).toBeVisible();
  await saved(studio).toHaveProperty('variants.promo.card_layout', { back_default: 'none' });
  await saved(studio).toHaveProperty('variants.promo.decks.0.columns.attack', 'ignore');
  await saved(studio).not.toHaveProperty('decks');
  expect(studio.read('game.json')).toContain('// The marsh game');
});

test('words, their translations, icons and fonts', async ({ page, open, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const studio = await open({ files }, '#/layout?tab=game');
  await pick(page, 'Add a language', /^Spanish/);
  await expect(page.getByText('0 of 12 cells')).toBeVisible();
  expect(studio.read('cards.csv')).toContain('Name (es),Type (es),Rules (es)');

  await field(page, 'Attack').fill('Ataque');
  await saved(studio).toHaveProperty('card_layout.labels', { attack: { es: 'Ataque' } });

  await turnTo(page, 'Keywords');
  await enter(field(page, 'New keyword'), 'Swift');
  await field(page, 'Reminder').pressSequentially('At once.');
  await field(page, 'Spanish name').fill('Veloz');
  await field(page, 'Spanish reminder').fill('Ya.');
  await expect(button(page, 'On 1 card')).toBeVisible();
  await saved(studio).toHaveProperty('keywords.Swift', {
    name: { es: 'Veloz' },
    reminder: { en: 'At once.', es: 'Ya.' },
  });

  await turnTo(page, 'Tokens');
  await enter(field(page, 'New token'), 'PV');
  await field(page, 'Stands for').fill('points');
  await enter(field(page, 'Rename PV'), 'VP');
  await saved(studio).toHaveProperty('tokens', { VP: 'points' });

  await turnTo(page, 'Effects');
  await enter(field(page, 'New effect'), 'draw');
  await field(page, 'Sentence').fill('Draw {count}.');
  await field(page, 'Spanish').fill('Roba {count}.');
  await field(page, 'Usual count').fill('2');
  await saved(studio, 'effects.json').toEqual({ draw: { render: 'Draw {count}.', defaults: { count: '2' } } });
  await saved(studio, 'effects.es.json').toEqual({ draw: { render: 'Roba {count}.' } });
  await button(page, 'Add the Effects column').click();
  await expect(button(page, 'Add the Effects column')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Delete draw').click();
  await saved(studio, 'effects.es.json').toEqual({});

  await turnTo(page, 'Icons');
  await field(page, 'Search icons').fill('fox');
  await page.getByRole('option', { name: 'fox-head' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('{icon:fox-head}');
  await give(page, 'Upload icons…', 'ember.svg', asset('examples/emberwood/icons/fire.svg'));
  await button(page, 'Delete ember').click();
  await expect(button(page, 'ember')).toBeHidden();

  await turnTo(page, 'Fonts');
  const inUtf16 = (text: string) => text.replace(/./g, '\0$&');
  const renamed = asset('assets/fonts/cinzel/700Bold.ttf')
    .toString('latin1')
    .replaceAll(inUtf16('Cinzel'), inUtf16('Candle'));
  await give(page, 'Upload fonts…', 'candle.ttf', Buffer.from(renamed, 'latin1'));
  await button(page, 'Names: Candle').click();
  await saved(studio).toHaveProperty('card_layout.fonts.display', 'Candle');
});

test('balance counts cards or copies, and a mark filters the gallery', async ({ page, open }) => {
  const studio = await open({ files }, '#/balance');
  await expect(button(page, 'Type: Unit, 6, 60%')).toBeVisible();
  await expect(button(page, 'Cost: 3, 0 copies')).toBeDisabled();
  await expect(button(page, 'Cost: 4 · Attack: 5, 1 copy')).toBeVisible();
  await expect(page.getByText('Average 1.9')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Count each card once' }).click();
  await button(page, 'Cost: 1, 1 card').focus();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Cost: 2, 2 cards')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/cards/);
  await expect(page.getByAltText('Flood', { exact: true }).first()).toBeVisible();
  await expect(page.getByAltText('Bear', { exact: true })).toHaveCount(0);

  await test.step('a thousand is a thousand, and a row that is left out is not counted', async () => {
    studio.write('cards.csv', 'Name,Cost,Copies\nCastle,"1,000",1\nHut,200,1\nRuin,5,many\n');
    await page.goto(`${studio.url}#/balance`);
    await expect(page.getByText('Average 600.0')).toBeVisible();
  });
});

test('prints what the preview shows, and then only what changed', async ({ page, open }) => {
  const studio = await open({ files }, '#/print');
  const status = page.getByRole('status', { name: 'In the preview' });
  await expect(status).toHaveText('10 cards on 4 pages');
  const sheet = page.getByRole('img', { name: 'Sheet 1, back' });
  const middleOf = (canvas: HTMLCanvasElement) => [
    ...(canvas.getContext('2d')?.getImageData(canvas.width / 2, canvas.height / 4, 1, 1).data ?? []),
  ];
  await expect.poll(async () => (await sheet.evaluate(middleOf)).join()).toMatch(/^(?!255,255,255).*,255$/);

  await pick(page, 'Paper', /^Letter/);
  await pick(page, 'Backs', /^Duplex/);
  await pick(page, 'Flip on', 'Short edge');
  await saved(studio).toHaveProperty('print', { paper: 'letter', backs: 'duplex', flip: 'short' });
  await expectAccessible(page);
  expect(existsSync(studio.path('state/printed.json'))).toBe(false);
  await button(page, 'Make PDF').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download print.pdf' }).click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync(studio.path('out/print.pdf')))).toBe(true);
  await expect(page.getByText('flipped on the short edge')).toBeVisible();

  await page.getByRole('switch', { name: /^Only what changed/ }).check();
  await expect(page.getByText('before your last changes')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Nothing new to print' })).toBeVisible();
  studio.write('cards.csv', CARDS.replace('Roars', 'Sleeps').replace(/Owl.*\n/, ''));
  await expect(page.getByRole('list', { name: 'New or changed' })).toHaveText('1 ×Bear');
  const toTakeOut = page.getByRole('list', { name: 'Take out of the deck' }).getByRole('listitem');
  await expect(toTakeOut).toHaveText([/1 ×Bear.*changed/, /2 ×Owl.*removed/]);
  await button(page, 'Make PDF').click();
  await expect(page.getByRole('list', { name: 'Just printed' })).toHaveText('1 ×Bear');
  await expect(toTakeOut).toHaveCount(2);
  await button(page, 'Show all the cards').click();

  await button(page, 'Choose cards…').click();
  await page.getByRole('checkbox', { name: /^Flood/ }).uncheck();
  await enter(field(page, 'Copies of Fox'), '200');
  await button(page, 'Done').click();
  await expect(status).toHaveText(/^The first 72 of 201 cards/);
  await page.getByRole('switch', { name: /^Only what changed/ }).check();
  await expect(status).toHaveText(/^The first 72 of 197 cards/);
  await button(page, 'Preview all').click();
  await expect(status).toHaveText('197 cards on 44 pages');
});

test('a shop’s PDF, exports, the box and the printer’s offset', async ({ page, open }) => {
  const studio = await open({ files }, '#/print');
  await pick(page, 'Paper', /^A page for each face/);
  await button(page, 'Printing inks').click();
  await page.getByRole('switch', { name: /^CMYK/ }).check();
  await give(page, 'Add the shop’s ICC profile…', 'shop.icc', asset('assets/color/swop-240.icc'));
  await saved(studio).toMatchObject({ print: { paper: 'card', cmyk: true, profile: expect.stringContaining('shop') } });
  await button(page, 'Make PDF').click();
  await expect(page.getByRole('link', { name: 'Download print.pdf' })).toBeVisible();
  expect(studio.read('out/print.pdf')).toContain('GTS_PDFX');

  await page.getByRole('tab', { name: 'Export' }).click();
  await field(page, 'Address of the pictures').fill('https://example.com/marsh');
  await enter(field(page, 'Card width'), '100');
  await button(page, 'Export: Tabletop Simulator').click();
  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download all as ZIP' }).click(),
  ]);
  expect(readFileSync(await zip.path(), 'latin1')).toMatch(/^PK.*\.json/s);
  expect(studio.read(`out/tts/${await page.getByRole('link', { name: /\.json$/ }).textContent()}`)).toContain(
    'https://example.com/marsh/',
  );
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Box', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Download box.pdf' })).toBeVisible();
  await enter(field(page, 'Card thickness'), '5');
  // A deck that is too thick for a tuck box gets a tray and a lid.
  await expect(page.getByRole('status', { name: 'In the preview' })).toHaveText('4 pages');
  await expect(page.getByRole('link', { name: 'Download box.pdf' })).toBeVisible();

  await page.getByRole('tab', { name: 'Line up backs' }).click();
  await expect(page.getByRole('link', { name: 'Download calibration.pdf' })).toBeVisible();
  await enter(field(page, 'X, to the right'), '0.5');
  await field(page, 'Printer').fill('Attic');
  await button(page, 'Remember for this printer').click();
  await saved(studio, '../library/printers.json').toHaveProperty('printers.Attic.back_offset', '0.5mm,0mm');
});

test('the second face of a proxy prints behind the first, or beside it', async ({ page, open }) => {
  const scryfall = await startScryfall();
  const deck = { 'game.json': '{ "decks": [{ "decklist": "deck.txt" }] }', 'deck.txt': '2 Village Shepherd\n' };
  await open({ files: deck, env: { OVERHAND_SCRYFALL_URL: scryfall.url } }, '#/print');
  const status = page.getByRole('status', { name: 'In the preview' });
  await pick(page, 'Second faces', 'Behind the first');
  await expect(status).toHaveText('2 cards on 2 pages');
  await pick(page, 'Second faces', 'As cards of their own');
  await expect(status).toHaveText('2 cards on 1 page');
  await scryfall.close();
});
