import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { button, choose, field, giveFile, openTab, paste, pick, saved, test } from './proxies';
import { picture } from './scryfall';
import { expect, expectAccessible, goTo, repository } from './support';

const griffin = 'designs/belltower-griffin.json';
const shepherd = 'designs/village-shepherd-full-moon-wolf.json';
const hammer = 'designs/hammer-shield.json';
const named = (name: string) => ({ texts: { en: { name } } });
const entry = (page: Page, name: string) => page.getByRole('option', { name });
const shown = (page: Page, name: string) => page.getByAltText(name, { exact: true });

test('rethemes a deck, from a pasted list to a PDF made offline', async ({ page, open, scryfall }) => {
  const studio = await open({ env: { OVERHAND_SCRYFALL_URL: scryfall.url } });
  await page.getByText('Magic decklist').click();
  await field(page, 'Decklist').fill('2 Belltower Grifin\n1 Village Shepherd\n1 Hammer // Shield\n');
  await button(page, 'Create the game').click();
  await button(page, 'Use “Belltower Griffin”').click();
  await shown(page, 'Belltower Griffin').dblclick();

  await test.step('a normal card', async () => {
    await field(page, 'Name').pressSequentially('Gwaihir');
    await field(page, 'Flavour').fill('The eagles are coming! ');
    await button(page, 'Symbols and emoji').click();
    await button(page, '{W}').click();
    await page.keyboard.press('Escape');
    await giveFile(button(page, 'Choose a file…'), 'eagle.png', picture('eagle', 1252, 914));
    await expect(page.getByText(/5\d\d dpi, sharp/)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Done, next').click();
    const texts = { en: { name: 'Gwaihir', flavor: 'The eagles are coming! {W}' } };
    await saved(studio, griffin).toMatchObject({
      status: 'done',
      faces: [{ texts, art: { image: expect.stringMatching(/^art\/eagle/) } }],
    });
  });

  await test.step('a two-faced and a split card, by keyboard', async () => {
    for (const names of [
      ['Beorn', 'The Great Bear'],
      ['Sting', 'Mithril Coat'],
    ]) {
      for (const [face, name] of names.entries()) {
        await expect(field(page, 'Name')).toBeFocused();
        await expect(field(page, 'Name')).toHaveValue('');
        await page.keyboard.type(name);
        await page.keyboard.press(face === 0 ? 'Alt+Enter' : 'Control+Enter');
      }
    }
    await saved(studio, shepherd).toMatchObject({ faces: [named('Beorn'), named('The Great Bear')] });
    await saved(studio, hammer).toMatchObject({ faces: [named('Sting'), named('Mithril Coat')] });
    await expect(page.getByText('3 of 3 done')).toBeVisible();
  });

  await test.step('a collection restyles them', async () => {
    await openTab(page, 'Collections');
    await button(page, 'New collection').click();
    await button(page, 'Add the whole deck').click();
    const tiles = ['Gwaihir', 'Beorn', 'Sting // Mithril Coat'].map((name) => shown(page, name));
    const before = await Promise.all(tiles.map((tile) => tile.getAttribute('src')));
    await pick(page, 'Borderless');
    for (const [index, tile] of tiles.entries()) await expect(tile).not.toHaveAttribute('src', before[index] ?? '');
    await button(page, 'Number the set').click();
    await page.getByRole('menuitem', { name: 'By name' }).click();
    await saved(studio, griffin).toMatchObject({ collection: 'my-set', footer: { number: '002' } });
    await expectAccessible(page);
  });

  await test.step('Japanese, cancelled and resumed', async () => {
    await openTab(page, 'Deck');
    const release = scryfall.hold();
    await choose(page, 'Language of the cards', 'Japanese');
    await button(page, 'Cancel').click();
    await expect(button(page, 'Resume')).toBeVisible();
    release();
    await button(page, 'Resume').click();
    await expect(shown(page, '鐘楼のグリフィン')).toBeVisible();
    await expect(shown(page, '鉄槌 // 大盾')).toBeVisible();
    await expect(page.getByText('Japanese needs the free font Noto Sans JP.')).toBeVisible();
    await shown(page, '村の羊飼い').dblclick();
    await button(page, 'Copy from English: Beorn').click();
    await expect(shown(page, 'Beorn')).toBeVisible();
  });

  await test.step('restoring an original loses nothing', async () => {
    await entry(page, '鐘楼のグリフィン').click();
    await openTab(page, 'Look');
    await expect(page.getByRole('radio', { name: 'Borderless' })).toBeChecked();
    await pick(page, 'Extended');
    await expectAccessible(page);
    await button(page, 'Restore the original').click();
    await saved(studio, griffin).toMatchObject({ style: 'original', faces: [named('Gwaihir')] });
    await button(page, 'Back to my design').first().click();
    await expect(page.getByRole('radio', { name: 'Extended' })).toBeChecked();
    await button(page.getByRole('banner'), 'Undo').click();
    await saved(studio, griffin).toMatchObject({ style: 'original' });
  });

  await test.step('offline', async () => {
    await scryfall.close();
    await studio.stop();
    await studio.start();
    await page.reload();
    await openTab(page, 'Deck');
    await expect(page.getByText('2 of 2 done · 1 original')).toBeVisible();
    await button(page, 'Add cards').click();
    await field(page, 'Search Scryfall').fill('fox');
    await expect(page.getByRole('dialog').getByText(/could not be fetched|cannot fetch/i)).toBeVisible();
    await page.keyboard.press('Escape');
    await goTo(page, 'Print');
    await button(page, 'Make PDF').click();
    await expect(page.getByRole('link', { name: 'Download print.pdf' })).toBeVisible();
    expect(studio.read('out/print.pdf')).toMatch(/^%PDF/);
  });
});

/** The middle of the sun that `picture` paints, as it is on the screen within an element. */
async function sunIn(element: Locator): Promise<[number, number]> {
  const shot = await element.page().screenshot({ clip: (await element.boundingBox()) ?? undefined });
  return element.evaluate(async (_, png) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context?.drawImage(bitmap, 0, 0);
    const data = context?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? [];
    let [x, y, count] = [0, 0, 0];
    for (let at = 0; at < data.length / 4; at++) {
      if ([250, 220, 190].some((level, channel) => Math.abs((data[at * 4 + channel] ?? 0) - level) > 3)) continue;
      [x, y, count] = [x + (at % bitmap.width), y + Math.floor(at / bitmap.width), count + 1];
    }
    return [x / count, y / count];
  }, shot.toString('base64'));
}

const distance = (one: number[], other: number[]) =>
  Math.hypot(...one.map((value, axis) => value - (other[axis] ?? 0)));

test('art is dragged without the server, and painted where it was left', async ({ page, openDeck }) => {
  const cards: [name: string, design: string, face: number][] = [
    ['Belltower Griffin', 'belltower-griffin', 0],
    ['Hammer // Shield', 'hammer-shield', 1],
    ['Seed // Scythe', 'seed-scythe', 1],
    ['Lantern Apprentice', 'lantern-apprentice-oshi-the-living-flame', 0],
    ['Siege of the Sun Gate', 'siege-of-the-sun-gate-sun-gate-angel', 0],
  ];
  const studio = await openDeck(cards.map(([name]) => name));
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await openTab(page, 'Designer');

  for (const [name, id, face] of cards) {
    await entry(page, name).click();
    if (face > 0) await page.keyboard.press('Alt+Enter');
    const original = await page.getByAltText(name).getAttribute('src');
    await paste(page.locator('body'), picture('sun', 626, 457));
    await expect(page.getByText(/^image-.*png$/)).toBeVisible();
    const art = (wanted: Record<string, unknown>) =>
      saved(studio, `designs/${id}.json`).toHaveProperty(`faces.${face}.art`, expect.objectContaining(wanted));
    const card = page.getByAltText(name).locator('..');
    const window = card.getByRole('button', { name: /^Art:/ }).nth(face);
    const source = async () => (await page.getByAltText(name).getAttribute('src')) ?? '';
    const whenRepainted = async (old: string) => {
      await expect.poll(source).not.toBe(old);
      await expect(card.locator('[style*="opacity: 1"]')).toHaveCount(0);
      await expect
        .poll(() => card.locator('img').evaluateAll((all: HTMLImageElement[]) => all.every((each) => each.complete)))
        .toBe(true);
    };
    await whenRepainted(original ?? '');
    const unzoomed = await source();
    await card.hover();
    await window.hover();
    await page.mouse.wheel(0, -150);
    await art({ zoom: expect.closeTo(1.25, 1) });
    await whenRepainted(unzoomed);

    const painted = await source();
    const before = await sunIn(window);
    const { x = 0, y = 0, width = 0, height = 0 } = (await window.boundingBox()) ?? {};
    await page.mouse.down();
    requests.length = 0;
    await page.mouse.move(x + width / 2 + 9, y + height / 2 + 7, { steps: 4 });
    const dragged = await sunIn(window);
    expect(
      requests.filter((url) => /api\/(edit|picture)/.test(url)),
      name,
    ).toEqual([]);
    expect(distance(dragged, [before[0] + 9, before[1] + 7]), `${name} follows the pointer`).toBeLessThan(3);
    await page.mouse.up();

    await whenRepainted(painted);
    expect(distance(await sunIn(window), dragged), `${name} is painted as it was shown`).toBeLessThan(1);
  }
});

test('builds the deck, and fills it from a spreadsheet', async ({ page, openDeck }) => {
  const studio = await openDeck(['Maren, Keeper of the Lighthouse', 'Belltower Griffin'], {
    'deck.txt': '3 Maren, Keeper of the Lighthouse\n\n1 Belltower Griffin\n',
    'originals/stray.png': picture('stray', 64, 48),
  });
  const list = () => expect.poll(() => studio.read('deck.txt'));

  await test.step('cards, copies, printings and tokens', async () => {
    await button(page, 'Add cards').click();
    await field(page, 'Search Scryfall').fill('fox');
    await page.getByRole('button', { name: 'Bonfire Fox' }).click();
    await expect(page.getByText('1 in the deck')).toBeVisible();
    await page.keyboard.press('Escape');
    await shown(page, 'Belltower Griffin').click();
    await button(page, 'One more').click({ clickCount: 2 });
    await button(page, /Choose a printing$/).click();
    await page.getByRole('button', { name: 'Second Hand' }).click();
    await list().toMatch(/3 Belltower Griffin \(OV2\) 2/i);
    await paste(page.locator('body'), '1 Pine Forest');
    await button(page, 'Add to the deck').click();
    await expect(page.getByRole('group', { name: 'Lands' })).toContainText('Pine Forest');
    await expect(page.getByRole('group', { name: 'Sideboard' })).toContainText('Belltower Griffin');
    await shown(page, 'Pine Forest').click();
    await page.keyboard.press('Delete');
    await list().not.toContain('Pine Forest');
    await button(page, 'Deck options').click();
    await page.getByRole('switch', { name: 'Add the deck’s tokens' }).check();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('group', { name: 'Tokens' })).toContainText('Bird');
    await expectAccessible(page);
  });

  await test.step('the table', async () => {
    await openTab(page, 'Table');
    await paste(
      field(page, 'Name of Bird'),
      'Card\tName\tFlavour\nbonfire fox\tSmaug\t"I am fire."\nBelltower Griffin\tGwaihir\t\nNobody\tNo one\t\n',
    );
    await expect(field(page, 'Flavour of Bonfire Fox')).toHaveValue('"I am fire."');
    await expect(page.getByText('No card for: Nobody')).toBeVisible();
    await giveFile(button(page, 'Add pictures…'), 'smaug.png', picture('smaug', 200, 146));
    await expect(field(page, 'Art of Bonfire Fox')).toHaveValue(/^art\/smaug/);
    await saved(studio, griffin).toMatchObject({ faces: [named('Gwaihir')] });
    const sheet = 'Card;Name;Art;Artist\nBelltower Griffin;;sky.png;"Lee; Ann"\nBird;Roäc;sky.png;\n';
    await giveFile(button(page, 'Import a sheet…'), 'theme.csv', sheet);
    await expect(field(page, 'Name of Bird')).toHaveValue('Roäc');
    await giveFile(button(page, 'Add pictures…'), 'sky.png', picture('sky', 200, 146));
    await expect(field(page, 'Art of Bird')).toHaveValue(/^art\/sky/);
    await expect(field(page, 'Art of Belltower Griffin')).toHaveValue(/^art\/sky/);
    await saved(studio, griffin).toMatchObject({ faces: [named('Gwaihir')], footer: { artist: 'Lee; Ann' } });
    await field(page, 'Name of Bonfire Fox').click();
    await expectAccessible(page);
  });

  await test.step('art from elsewhere, and a file that is none', async () => {
    await openTab(page, 'Designer');
    const fox = 'designs/bonfire-fox.json';
    const before = studio.read(fox);
    await giveFile(button(page, 'Choose a file…'), 'notes.png', 'not a picture');
    await expect(page.getByRole('alert').filter({ hasText: 'notes.png' })).toBeVisible();
    expect(studio.read(fox)).toBe(before);
    await button(page, 'Other printing…').click();
    await page.getByRole('button', { name: 'Second Hand' }).click();
    await saved(studio, fox).toMatchObject({
      footer: { artist: 'Underhand' },
      faces: [{ art: { image: expect.stringContaining('ov2') } }],
    });
    await button(page, 'Crop the scan…').click();
    await page.getByRole('button', { name: /^Part to use/ }).press('ArrowDown');
    await button(page, 'Use this part').click();
    await saved(studio, fox).toHaveProperty('faces.0.art', { source: 'scan', crop: [0.08, 0.12, 0.84, 0.435] });
  });

  await test.step('rules are overridden on purpose, and marked', async () => {
    await button(page, 'Override the rules…').click();
    await field(page, 'Your rules').fill('Smaug wins.');
    await expect(entry(page, 'Smaug').getByRole('img', { name: 'Rules edited' })).toBeVisible();
    await button(page, 'Revert to the official rules').click();
    await expect(page.getByRole('img', { name: 'Rules edited' })).toBeHidden();
  });

  await test.step('a clean-up leaves what Undo needs', async () => {
    await openTab(page, 'Storage');
    await expect(page.getByRole('main').getByRole('link')).toHaveText(['originals/stray.png']);
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Delete them/ }).click();
    await expect(page.getByText('Nothing to clean up')).toBeVisible();
    expect(readdirSync(studio.path('art')).map((file) => file.split('-')[0])).toEqual(['printing', 'sky', 'smaug']);
  });
});

test('collections and frame packs are tuned, exported and imported', async ({ page, openDeck }) => {
  const night = { format: 1, name: 'Night', style: 'extended', set_code: 'NGT' };
  const studio = await openDeck(['Belltower Griffin', 'Village Shepherd']);
  const file = 'collections/night.json';
  const download = async (link: Locator) => {
    const [arrived] = await Promise.all([page.waitForEvent('download'), link.click()]);
    return readFileSync(await arrived.path());
  };

  await test.step('a collection', async () => {
    await openTab(page, 'Collections');
    await giveFile(button(page, 'Import a collection'), 'notes.json', '[1, 2]');
    await expect(page.getByText('notes.json is not a collection')).toBeVisible();
    await giveFile(button(page, 'Import a collection'), 'night.json', JSON.stringify(night));
    await button(page, 'Choose cards…').click();
    await button(page, 'Select all').click();
    await button(page, 'Use for 2 cards').click();
    await openTab(page, 'Fonts');
    await giveFile(button(page, 'Title font: import a font'), 'notes.ttf', 'not a font');
    await expect(page.getByRole('alert').filter({ hasText: /font/ })).toBeVisible();
    await giveFile(
      button(page, 'Title font: import a font'),
      'title.ttf',
      readFileSync(`${repository}/assets/fonts/cinzel/700Bold.ttf`),
    );
    await openTab(page, 'Fine tuning');
    await field(page, 'Size').fill('0.8');
    await button(page, 'Move: Title').hover();
    const { x = 0, y = 0, width = 0, height = 0 } = (await button(page, 'Move: Title').boundingBox()) ?? {};
    const millimetre = ((await shown(page, 'Belltower Griffin').boundingBox())?.width ?? 0) / 63;
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 2 * millimetre, y + height / 2, { steps: 3 });
    await page.mouse.up();
    const tuning = {
      name: {
        size: 0.8,
        offset: [expect.stringMatching(/^(1\.9|2)[.\d]*mm$/), expect.stringMatching(/^-?0[.\d]*mm$/)],
      },
    };
    await saved(studio, file).toMatchObject({ ...night, fonts: { title: 'Cinzel' }, tuning });
    await expectAccessible(page);
    expect(String(await download(page.getByRole('link', { name: 'Export' })))).toBe(studio.read(file));
  });

  await test.step('a field comes from the face, the card or the collection', async () => {
    await openTab(page, 'Designer');
    await entry(page, 'Village Shepherd').click();
    await page.keyboard.press('Alt+Enter');
    await openTab(page, 'Footer');
    await expect(field(page, 'Set code')).toHaveAttribute('placeholder', 'NGT');
    await openTab(page, 'Look');
    await page.getByRole('radio', { name: 'Only this face' }).click();
    await pick(page, 'Full art');
    await saved(studio, shepherd).toMatchObject({ faces: [{}, { style: 'full_art' }] });
    await button(page, 'This face: Reset Style').click();
    await expect(page.getByRole('radio', { name: 'Extended' })).toBeChecked();

    await button(page, 'Edit the collection').click();
    await button(page, 'More for this collection').click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await saved(studio, shepherd).not.toHaveProperty('collection');
    expect(existsSync(studio.path(file))).toBe(false);
  });

  await test.step('a frame pack', async () => {
    await openTab(page, 'Frames');
    await giveFile(button(page, 'Import a pack'), 'notes.zip', 'not a zip');
    await expect(page.getByRole('dialog', { name: 'notes.zip was not imported' })).toContainText('cannot be unpacked');
    await page.keyboard.press('Escape');
    await button(page.getByRole('region', { name: 'Gallery' }), 'Make a copy').click();
    await field(page, 'Name of the copy').fill('Shire');
    await page.keyboard.press('Enter');
    const shire = page.getByRole('region', { name: 'Shire' }).first();
    await giveFile(
      button(page, 'Import a pack'),
      'mordor.zip',
      await download(shire.getByRole('link', { name: 'Export as zip' })),
    );
    await expect(page.getByRole('dialog', { name: 'mordor.zip was imported' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expectAccessible(page);
    await shire.getByRole('button', { name: 'Edit normal: 2 cards' }).click();
    await expect(page.getByRole('group', { name: 'Slots on the card' })).toBeVisible();
  });
});
