// What the Magic screens count, and that each edit there reaches only what it is for.

import { button, choose, field, giveFile, openTab, paste, saved, test } from './proxies';
import { picture } from './scryfall';
import { expect, goTo } from './support';

test('a deck keeps its tags, is counted alike everywhere, and says when art has not come', async ({
  page,
  openDeck,
  scryfall,
}) => {
  scryfall.setPicturesDown(true);
  const list = (shepherds: number) =>
    `// mine\n1 Village Shepherd *F* #Ramp\n${shepherds} Village Shepherd #Draw\n1 Belltower Grifin #Air\n` +
    '1 Bonfire Fox\n\nSideboard\n1 Bonfire Fox\n';
  const studio = await openDeck(['Village Shepherd', 'Bonfire Fox'], { 'deck.txt': list(1) });

  await test.step('art that has not come', async () => {
    const warning = page.getByText(/Stand-ins are shown for 2 of the cards/);
    await expect(warning).toBeVisible();
    await goTo(page, 'Print');
    await expect(page.getByRole('main').getByRole('listitem').filter({ has: warning })).toBeVisible();
    scryfall.setPicturesDown(false);
    await button(page, 'Try again').click();
    await expect(warning).toBeHidden();
    await goTo(page, 'Magic');
  });

  await test.step('a cleared name, and one more of a card with two faces and two lines', async () => {
    await field(page, 'Spelling of Belltower Grifin').clear();
    await button(page, 'Add cards').click();
    await field(page, 'Search Scryfall').fill('shepherd');
    await page.getByRole('button', { name: /2 in the deck/ }).click();
    await expect(page.getByText('3 in the deck')).toBeVisible();
    expect(studio.read('deck.txt')).toBe(list(2));
    await page.keyboard.press('Escape');
  });

  await test.step('a collection counts designs', async () => {
    await openTab(page, 'Collections');
    await button(page, 'New collection').click();
    await button(page, 'Add the whole deck').click();
    await expect(page.getByRole('listbox', { name: 'Collections' })).toHaveText('My set2');
    await expect(page.getByRole('group', { name: 'In this collection 2' })).toBeVisible();
    await button(page, 'Choose cards…').click();
    await expect(button(page, 'Use for 2 cards')).toBeVisible();
  });
});

test('the panel stays on a card that moves, and a commander is shown first', async ({ page, openDeck }) => {
  const list = '1x Village Shepherd [Ramp]\n1x Bonfire Fox [Commander{top}]\n';
  const studio = await openDeck(['Village Shepherd', 'Bonfire Fox'], { 'deck.txt': list });
  const selectedIn = (group: string) =>
    page.getByRole('group', { name: group }).getByRole('option', { selected: true });

  await expect(selectedIn('Commander')).toContainText('Bonfire Fox');
  await choose(page, 'Part of the deck', 'Sideboard');
  await expect(selectedIn('Sideboard')).toContainText('Bonfire Fox');
  await choose(page, 'Part of the deck', 'Commander');
  await expect(selectedIn('Commander')).toContainText('Bonfire Fox');
  expect(studio.read('deck.txt')).toBe(`${list}\nSideboard\n`);
});

test('art, artists and pasted words go to the face that they are for', async ({ page, openDeck }) => {
  const studio = await openDeck(['Hammer // Shield', 'Belltower Griffin']);
  const hammer = 'designs/hammer-shield.json';

  await test.step('a drop on the right half, with the caret in a field', async () => {
    await page.getByAltText('Hammer // Shield', { exact: true }).dblclick();
    await expect(field(page, 'Name')).toBeFocused();
    await page.mouse.move(0, 0);
    await page.keyboard.type('Sting');
    const card = page.getByAltText('Sting // Shield');
    await expect
      .poll(async () => (await card.boundingBox().then((box) => box && box.width > box.height)) ?? false)
      .toBe(true);
    await card.evaluate(
      (element, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], 'sun.png', { type: 'image/png' }));
        const { x, y, width, height } = element.getBoundingClientRect();
        const place = { clientX: x + width * 0.75, clientY: y + height * 0.8 };
        element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, ...place }));
      },
      [...picture('sun', 200, 146)],
    );
    await saved(studio, hammer).toHaveProperty('faces.1.art.image', expect.stringMatching(/^art\/sun/));
    await saved(studio, hammer).not.toHaveProperty('faces.0.art');
  });

  await test.step('the table', async () => {
    await openTab(page, 'Table');
    await giveFile(
      button(page, 'Import a sheet…'),
      'theme.csv',
      'Card,Name,Artist\nHammer // Shield,Ember // Frost,Ann\n',
    );
    await expect(field(page, 'Name of Shield')).toHaveValue('Frost');
    await field(page, 'Artist of Shield').fill('Bo');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate(() => navigator.clipboard.writeText('One line.\nAnd another.'));
    await field(page, 'Flavour of Hammer').press('ControlOrMeta+V');
    await saved(studio, hammer).toHaveProperty('faces.0.texts.en.flavor', 'One line.\nAnd another.');
    await expect(field(page, 'Flavour of Shield')).toHaveValue('');
    await paste(field(page, 'Name of Hammer'), 'Hammer\tEmber\t\nBelltower Griffin\tGwaihir\tAloft.');
    await expect(field(page, 'Flavour of Belltower Griffin')).toHaveValue('Aloft.');
    await expect(field(page, 'Flavour of Hammer')).toHaveValue('');
    await saved(studio, hammer).toMatchObject({ faces: [{ artist: 'Ann' }, { artist: 'Bo' }] });
  });
});
