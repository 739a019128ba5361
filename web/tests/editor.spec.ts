import { existsSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { expect, expectAccessible, type Studio, test } from './support';

const template = `{
  // Each way of placing a slot.
  "values": { "nudge": [3, 4] },
  "slots": {
    "plain": { "source": "card.name", "rect": ["5mm", 60, 300, 60] },
    "corner": { "color": "teal", "inset": ["auto", 60, 60, "auto"], "width": 100, "height": 100 },
    "band": { "color": "gold", "inset": [160, "{{ 50 * 2 }}", 830, 100], "offset": "{{ values.nudge }}" },
    "sideways": { "text": "Up", "rect": [60, 760, 70, 200], "turn": "left" },
    "tilted": { "rect": [250, 780, 200, 160], "rotate": 30, "slots": {
      "inner": { "color": "navy", "rect": [20, 20, 100, 80] }
    } },
    "stack": { "rect": [100, 300, 550, 400], "flow": "column", "gap": 20, "slots": {
      // The picture's place.
      "first": { "color": "pink", "height": 90 },
      "rules": { "source": "card.rules", "height": 90, "size": 40 }
    } }
  }
}
`;
const game = { format: 1, decks: [{ id: 'main', sheet: 'cards.csv' }], card_layout: { template_default: 'mine' } };
const files = {
  'game.json': JSON.stringify(game),
  'cards.csv': `Name,Rules,Power\nAsh,Short.,3\nBirch,${'Far too many words. '.repeat(9)},4\nCedar,Also short.,5\n`,
  'templates/mine.json': template,
};

const slot = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Slots on the card' }).getByRole('button', { name, exact: true });
const layer = (page: Page, name: string) => page.getByRole('row', { name, exact: true });
const field = (within: Page | Locator, name: string) => within.getByRole('textbox', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const saved = (studio: Studio, id = 'mine') => parse(studio.read(`templates/${id}.json`));
const picture = (page: Page) => page.getByRole('region', { name: 'Canvas' }).getByRole('img');

async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error('It is not on screen');
  return box;
}

/** Leaves the button down. */
async function startDrag(page: Page, locator: Locator, x: number, y: number) {
  const box = await boxOf(locator);
  const [fromX, fromY] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(fromX, fromY);
  await page.mouse.down();
  await page.mouse.move(fromX + x, fromY + y, { steps: 2 });
}

/** Waits for the engine's own picture, and with it the engine's own boxes. */
async function redrawnAfter(page: Page, action: () => Promise<unknown>) {
  const before = await picture(page).getAttribute('src');
  await action();
  await expect(picture(page)).not.toHaveAttribute('src', before ?? '');
}

async function type(within: Page | Locator, name: string, text: string) {
  await field(within, name).fill(text);
  await field(within, name).press('Enter');
}

test('a slot lands where it was dragged or resized to, however it is placed', async ({ page, open }) => {
  const studio = await open({ files }, '#/editor');
  await button(page, 'Snap').click();
  for (const name of ['plain', 'corner', 'band', 'sideways', 'inner', 'first']) {
    const corner = page.locator(`[data-handle=${name === 'first' ? 'sw' : 'nw'}]`);
    for (const [grip, x, y] of [
      [slot(page, name), 14, 9],
      [corner, -12, -7],
    ] as const) {
      const before = await boxOf(slot(page, name));
      await startDrag(page, grip, x, y);
      await expect.poll(() => boxOf(slot(page, name))).not.toEqual(before);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const promised = await boxOf(slot(page, name));
      await redrawnAfter(page, () => page.mouse.up());
      const drawn = await boxOf(slot(page, name));
      for (const key of ['x', 'y', 'width', 'height'] as const)
        expect(drawn[key], `${name}, ${key}`).toBeCloseTo(promised[key], 0);
    }
  }
  const { slots } = saved(studio);
  expect(slots.plain.rect[0]).toMatch(/^[\d.]+mm$/);
  expect(slots.plain.offset).toBeUndefined();
  expect(slots.band.offset[0]).toContain('values.nudge');
  expect(studio.read('templates/mine.json')).toContain('// Each way of placing a slot.');

  await slot(page, 'plain').click();
  await page.keyboard.down('Shift');
  await startDrag(page, page.locator('[data-handle=rotate]'), 300, 32);
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await expect.poll(() => saved(studio).slots.plain.rotate).toBe(90);

  await layer(page, 'corner').click();
  await redrawnAfter(page, () => type(page, 'X', '1in'));
  await expect(field(page, 'X')).toHaveValue('25.4mm');
  await page.getByRole('radio', { name: 'in', exact: true }).click();
  await expect(field(page, 'X')).toHaveValue('1in');

  await slot(page, 'plain').click();
  await page.keyboard.press('1');
  await expect.poll(async () => (await boxOf(picture(page))).width).toBeCloseTo(2.5 * 96, 0);
  const { y } = await boxOf(picture(page));
  await page.mouse.wheel(0, 50);
  await expect.poll(async () => (await boxOf(picture(page))).y).toBeCloseTo(y - 50, 0);
});

test('a drag asks nothing of the server, copies a built-in template, and is one step', async ({ page, open }) => {
  const studio = await open({ example: 'emberwood' }, '#/editor');
  await slot(page, 'name').click();
  await expectAccessible(page);
  const requests: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && requests.push(request.url()));
  await startDrag(page, slot(page, 'rules'), 1, -80);
  await expect(page.locator('[data-cut-out]')).toHaveCount(1);
  await expect(page.locator('[data-guide=x]')).toHaveCount(1);
  expect(requests).toEqual([]);
  await redrawnAfter(page, () => page.mouse.up());
  const rules = () => saved(studio, 'standard').slots.card.slots.body.slots.lower.slots.panel.slots.rules;
  const [x, y] = rules().offset;
  expect(x).toBe(0);
  await redrawnAfter(page, () => page.keyboard.press('Control+z'));
  expect(existsSync(studio.path('templates/standard.json'))).toBe(false);
  await redrawnAfter(page, () => page.keyboard.press('Control+Shift+z'));

  for (const key of ['ArrowRight', 'ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await expect.poll(rules).toEqual({ offset: [12, y] });
  await page.keyboard.press('Delete');
  await expect(layer(page, 'rules')).toHaveCount(0);
  await expect.poll(rules).toBeNull();
  await page.keyboard.press('Control+z');
  await expect(slot(page, 'rules')).toBeVisible();
});

test('slots are added, arranged, ordered, locked, hidden and carried to a new template', async ({ page, open }) => {
  const studio = await open({ files }, '#/editor');
  const slots = () => saved(studio).slots;
  await expect(slot(page, 'band')).toBeVisible();
  await button(page, 'Add Power').dragTo(slot(page, 'band'));
  await expect(slot(page, 'power')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => slots().power).toMatchObject({ source: 'card.power', background: { shape: 'circle' } });
  await type(page, 'Slot name', 'Might');
  await expect(slot(page, 'might')).toHaveAttribute('aria-pressed', 'true');

  await slot(page, 'plain').click({ modifiers: ['Shift'] });
  await slot(page, 'sideways').click({ modifiers: ['Shift'] });
  await button(page, 'Distribute down').click();
  await button(page, 'Align left').click();
  await expect.poll(() => slots().might.rect.slice(0, 2)).toEqual([59.1, 385]);

  await layer(page, 'rules').dragTo(layer(page, 'first'), { targetPosition: { x: 60, y: 2 } });
  await expect.poll(() => Object.keys(slots().stack.slots)).toEqual(['rules', 'first']);
  expect(studio.read('templates/mine.json')).toMatch(/The picture's place.\s+"first"/);
  const place = await boxOf(slot(page, 'inner'));
  await layer(page, 'inner').dragTo(layer(page, 'stack'));
  await expect.poll(() => Object.keys(slots().stack.slots)).toEqual(['rules', 'first', 'inner']);
  await page.keyboard.press('Control+z');
  await expect.poll(async () => slot(page, 'inner').boundingBox()).toEqual(place);
  await slot(page, 'plain').click();
  await page.keyboard.press('Control+]');
  await expect(page.getByRole('row').last()).toHaveAccessibleName('corner');

  await layer(page, 'corner').hover();
  await button(page, 'Lock corner').click();
  await expect.poll(() => slots().corner._locked).toBe(true);
  await startDrag(page, slot(page, 'corner'), -8, -8);
  await expect(page.locator('[data-cut-out]')).toHaveCount(0);
  await page.mouse.up();
  await layer(page, 'corner').hover();
  await button(page, 'Hide corner').click();
  await expect(slot(page, 'corner')).toHaveCount(0);
  await button(page, 'Show corner').click();
  await expect(slot(page, 'corner')).toHaveCount(1);

  await slot(page, 'might').click();
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Control+d');
  await expect(slot(page, 'might_2')).toBeVisible();
  await page.keyboard.press('Delete');
  await expect.poll(() => 'might_2' in slots()).toBe(false);

  await button(page, 'New template').click();
  await type(page, 'Name', 'Big heroes');
  await expect(page.getByText('No card uses this template yet.')).toBeVisible();
  await slot(page, 'art').click();
  await page.keyboard.press('Control+v');
  await expect(slot(page, 'might')).toBeVisible();
  await button(page, 'Add slot').click();
  await page.getByRole('menuitem', { name: 'Shape' }).click();
  await expect(slot(page, 'shape')).toBeVisible();
  await button(page, 'Duplicate template').click();
  await button(page, 'Create').click();
  await expect(button(page, 'Template')).toHaveAccessibleDescription('Big heroes copy');
  expect(saved(studio, 'big_heroes_copy').slots).toEqual(saved(studio, 'big_heroes').slots);
});

test('several slots are resized as one, and a style is made without JSON', async ({ page, open }) => {
  const studio = await open({ files }, '#/editor');
  await button(page, 'Styles').click();
  await type(page, 'Add', 'loud');
  const style = page.getByRole('group', { name: 'loud' });
  await style.getByRole('button', { name: 'Add a setting' }).click();
  await page.getByRole('option', { name: 'Text size' }).click();
  await type(style, 'Text size', '12pt');
  await expect.poll(() => saved(studio).styles).toEqual({ loud: { size: '12pt' } });
  await button(page, 'Reset Text size').click();
  await expect.poll(() => saved(studio).styles).toEqual({ loud: {} });

  await button(page, 'Snap').click();
  await slot(page, 'plain').click();
  await slot(page, 'sideways').click({ modifiers: ['Shift'] });
  const [top, bottom] = [await boxOf(slot(page, 'plain')), await boxOf(slot(page, 'sideways'))];
  await startDrag(page, page.locator('[data-handle=s]'), 0, (top.y - bottom.y - bottom.height) / 2);
  await page.mouse.up();
  // Halved from the top, at 60.
  const near = (pixels: number) => expect.closeTo(pixels, -0.7);
  await expect
    .poll(() => saved(studio).slots)
    .toMatchObject({
      plain: { rect: ['5mm', near(60), 300, near(30)] },
      sideways: { rect: [60, near(410), 70, near(100)] },
    });
});

test('an overflow is found and mended in the inspector, which has every key', async ({ page, open }) => {
  const studio = await open({ files }, '#/editor?slot=rules');
  await expect(slot(page, 'rules')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Next card').click();
  await button(page, 'Next card').click();
  await expect(picture(page)).toHaveAccessibleName('Cedar');
  await button(page, 'Longest text').click();
  await expect(picture(page)).toHaveAccessibleName('Birch');
  await expect(button(page, 'Problems (1)')).toBeVisible();
  await page.getByRole('switch', { name: 'Shrink to fit' }).check();
  await type(page, 'Height', '300px');
  await expect(button(page, 'Problems (1)')).toHaveCount(0);

  const rules = () => saved(studio).slots.stack.slots.rules;
  for (const name of ['More settings', 'Background and effects', 'Size and spacing', 'Conditions and reuse'])
    await button(page, name).click();
  await type(page.getByRole('group', { name: 'Padding' }), 'Left', '20px');
  await page.getByRole('switch', { name: 'Shadow' }).check();
  await type(page, 'Blur', '2mm');
  await button(page, 'Reset Text size').click();
  await expect.poll(rules).toEqual({
    source: 'card.rules',
    height: 300,
    auto_fit: { min: 27 },
    padding: [0, 0, 0, 20],
    shadow: { blur: '2mm' },
  });
  await expectAccessible(page);

  await test.step('what the variant on view overrides is changed there', async () => {
    const promo = (size: string) => ({ promo: { card_layout: { slot_overrides: { mine: { rules: { size } } } } } });
    const variants = () => parse(studio.read('game.json')).variants;
    studio.write('game.json', JSON.stringify({ ...game, variants: promo('7pt') }));
    await button(page, 'Variant').click();
    await page.getByRole('option', { name: 'promo' }).click();
    await expect(field(page, 'Text size')).toHaveValue('7pt');
    await type(page, 'Text size', '8pt');
    await expect.poll(variants).toEqual(promo('8pt'));
    await button(page, 'Reset Text size').click();
    await expect.poll(variants).toEqual({ promo: {} });
    expect(rules().size).toBeUndefined();
  });
});

test('the JSON keeps in step both ways, completes keys, and mends a broken file', async ({ page, open }) => {
  const studio = await open({ files }, '#/editor');
  await slot(page, 'corner').click();
  await page.getByRole('radio', { name: 'JSON' }).click();
  const text = field(page, 'Text of templates/mine.json');
  await expect(page.locator('.cm-activeLine')).toContainText('"corner"');
  await slot(page, 'plain').press('ArrowDown');
  await expect(text).toContainText('["5mm", 61, 300, 60]');

  await text.getByText('"rotate"').click();
  await expect(slot(page, 'tilted')).toHaveAttribute('aria-pressed', 'true');
  await text.getByText('"navy"').click();
  await page.keyboard.press('End');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type(', "opac');
  await expect(page.getByRole('list', { name: 'Problems in this file' })).toContainText('not valid JSON');
  await expect(picture(page)).toBeVisible();
  await page.getByRole('option', { name: 'opacity' }).click();
  await page.keyboard.type('0.5');
  await expect.poll(() => saved(studio).slots.tilted.slots.inner?.opacity).toBe(0.5);
  await expectAccessible(page);

  studio.write('effects.json', '{\n  "burn": oops\n}\n');
  await page.goto(`${studio.url}#/editor?file=effects.json&line=2`);
  await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
  await page.keyboard.press('Shift+End');
  await page.keyboard.press('Delete');
  await expect.poll(() => parse(studio.read('effects.json'))).toEqual({});
  await expect(page.getByRole('list', { name: 'Problems in this file' })).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Text of effects.json')).toContainText('oops');
});
