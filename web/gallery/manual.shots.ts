// The manual's screenshots. `scripts/gallery.py` runs this, and names the folder for them in SHOTS.

import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import type { Page } from '@playwright/test';
import { goTo, repository, test as studioTest } from '../tests/support';
import { button, dropFiles, tile } from '../tests/support/cards';
import { Headset } from '../tests/support/headset';
import type { Setup } from '../tests/support/studio';
import { expect, test as tableTest } from '../tests/support/table';

const read = (path: string) => readFileSync(joinPath(repository, path), 'utf8');

/** Emberwood in its fourth round, with the same cards in view each time. */
const midGameOf = (game: Setup, folder: string): Setup => ({
  ...game,
  files: {
    'scripts/game.js': `${read(`${folder}/scripts/game.js`)}
      table.onStart(() => {
        for (const seat of table.seats) table.move(table.cards(seat + '.hand'), 'deck');
        const zones = {
          'red.hand': ['hollow-oak', 'cloudburst', 'kiln-wyvern', 'acorn-hoarder', 'meadow-hare'],
          'blue.hand': ['wildfire', 'deep-roots', 'tithe-raven', 'first-light', 'cinder-boar'],
          'red.camp': ['ember-fox', 'barn-owl', 'honey-bear'],
          'blue.camp': ['grey-heron', 'ford-turtle', 'hive-queen'],
          discard: ['stray-spark'],
        };
        for (const [zone, ids] of Object.entries(zones))
          for (const id of ids) table.move(table.cards('deck').find((card) => card.id === id), zone, { side: 'up' });
        Object.assign(state, { round: 4, life: { red: 14, blue: 11 }, embers: { red: 5, blue: 0 } });
        ui.hide('yourTurn');
        refresh();
      });`,
  },
});

/** Two tables in one file, with a column of notes and one that may be notes or a stat. */
const harbour = `Ships
Name,Kind,Cost,Hold,Ideas,Rules,Notes
Herring Boat,Fisher,1,2,2,Take 1 fish at dawn.,too cheap?
Salt Barge,Trader,3,5,1,Sell any 2 goods for 5 coins.,
Night Ferry,Packet,2,1,3,Move a passenger to any port.,needs art
Storm Tug,Worker,2,0,1,Bring a wrecked ship home.,

Weather
Name,Effect,Copies
Sea Fog,No ship may leave the harbour.,2
Fair Wind,Each ship sails one more space.,3
`;

/** Waits until the pictures are in and two shots in a row are alike. */
async function shoot(page: Page, name: string) {
  await page.waitForFunction(() => [...document.images].every((each) => each.complete || each.loading === 'lazy'));
  let last: Buffer | undefined;
  const isStill = async () => {
    const before = last;
    last = await page.screenshot({ path: joinPath(process.env.SHOTS ?? 'test-results', `${name}.png`), timeout: 0 });
    return before?.equals(last);
  };
  await expect.poll(isStill, { intervals: [1500], timeout: 120_000 }).toBe(true);
}

studioTest.describe(() => {
  studioTest.use({ viewport: { width: 1440, height: 810 }, deviceScaleFactor: 1.25 });

  studioTest('studio', async ({ page, open }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await open({ example: 'emberwood' });
    await tile(page, 'Elder Stag').click();
    await shoot(page, 'studio');
  });

  studioTest('rulebook', async ({ page, open }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await open({ example: 'emberwood' }, '#/rulebook');
    await page.getByRole('button', { name: 'Page 1' }).locator('img').waitFor();
    await shoot(page, 'rulebook');
  });

  studioTest('the tutorial, as far as its pictures', async ({ page, studio }) => {
    const sheet = /```csv\n(.*?)```/s.exec(read('docs/tutorial.md'))?.[1] ?? '';
    await studio.prepare({});
    await studio.start();
    await page.goto(studio.url);
    await dropFiles(page.getByText('Drop a spreadsheet here'), { 'forager.csv': Buffer.from(sheet) });
    await page.getByLabel('Name of the game').fill('Forager');
    await button(page, 'Create the game').click();
    await button(page, 'Looks right').click();
    await tile(page, 'Wolf').click();
    await shoot(page, 'tutorial-cards');

    await page
      .getByRole('row', { name: /Mushroom/ })
      .getByRole('gridcell')
      .last()
      .click();
    await page.keyboard.type('Three of these are worth 2 [star] more.\n');
    await expect.poll(() => studio.read('forager.csv')).toContain('2 [star] more.');
    await goTo(page, 'Layout');
    await button(page, 'Ink saver').click();
    await page.getByRole('link', { name: 'Backs' }).click();
    await button(page, 'Ink saver back').click();
    await expect.poll(() => studio.read('game.json')).toContain('inksaver_back');

    await goTo(page, 'Print');
    await expect(page.getByText('18 cards on 4 pages')).toBeVisible();
    await shoot(page, 'tutorial-print');
  });

  studioTest('confirming a sheet', async ({ page, open }) => {
    await open({ files: { 'harbour.csv': harbour } });
    await button(page, 'Create the game').click();
    await page.getByAltText('Herring Boat', { exact: true }).waitFor();
    await shoot(page, 'confirm');
  });

  studioTest('odds', async ({ page, open }) => {
    await open({ example: 'emberwood' }, '#/balance?tab=odds');
    await button(page, 'Add a condition').click();
    await page.getByRole('button', { name: /Turn 1\b/ }).click();
    await shoot(page, 'odds');
  });

  studioTest('the lab', async ({ page, open }) => {
    await open({ example: 'emberwood' }, '#/balance?tab=lab');
    await button(page, 'Play 10,000 games').click();
    await expect(page.getByRole('region', { name: 'Skill against chance' })).toBeVisible({ timeout: 120_000 });
    await shoot(page, 'lab');
  });

  studioTest('HUD editor', async ({ page, open }) => {
    await open({ example: 'emberwood' }, '#/hud?file=ui/hud.layout.json&slot=players');
    await page.getByRole('button', { name: /Preview state$/ }).click();
    await page.getByRole('option', { name: "Red's turn" }).click();
    await expect(page.locator('[data-widget="turn"]')).toContainText('Round 3');
    await shoot(page, 'hud-editor');
  });
});

tableTest('table', async ({ table, join }) => {
  await table.host(midGameOf({ example: 'emberwood' }, 'examples/emberwood'), ['--bots', 'search']);
  const desktop = await join('red');
  await desktop.setViewportSize({ width: 1440, height: 844 });
  const phone = await join('red', 'phone');
  for (const page of [desktop, phone]) {
    await expect(page.getByRole('region', { name: 'Choices' })).toContainText('Your move');
    await expect(page.locator('[data-card][data-lit]').first()).toBeVisible();
  }
  await shoot(phone, 'table-phone');
  await shoot(desktop, 'table-desktop');
});

tableTest('VR', async ({ table, join }) => {
  await table.host(midGameOf({ fixture: 'free-play' }, 'crates/overhand/tests/cli/fixtures/free-play'));
  await join('blue');
  const page = await join('red');
  const headset = new Headset(page);
  await headset.wear();
  await headset.enter();
  await headset.aimAt('End turn');
  const size = { width: 1300, height: 1000 };
  await page.setViewportSize(size);
  await page.evaluate(({ width, height }) => {
    const halfPitch = (-19 * Math.PI) / 360;
    window.headset.quaternion.set(Math.sin(halfPitch), 0, 0, Math.cos(halfPitch));
    window.headset.fovy = (92 * Math.PI) / 180;
    window.headset.controllers.left?.position.set(-0.4, 0.9, 0.4);
    window.headset.controllers.left?.quaternion.set(-Math.SQRT1_2, 0, 0, Math.SQRT1_2);
    // The emulator's canvas keeps the size that it had on entering.
    const canvas = document.querySelector('canvas');
    if (!canvas) throw new Error('The headset shows nothing');
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  }, size);
  await headset.frames(3);
  await shoot(page, 'vr');
});
