// What the Magic designer's tests and its benchmark share.

import type { Locator, Page } from '@playwright/test';
import { type Scryfall, startScryfall } from './scryfall';
import { test as base, expect, type Studio } from './support';

type Fixtures = {
  scryfall: Scryfall;
  /** Opens the Deck tab on a game that has this list, once its cards have come. */
  openDeck: (names: string[], files?: Record<string, string | Buffer>) => Promise<Studio>;
};

export const test = base.extend<Fixtures>({
  scryfall: async ({ page: _ }, use) => {
    const scryfall = await startScryfall();
    await use(scryfall);
    await scryfall.close();
  },
  openDeck: ({ page, open, scryfall }, use) =>
    use(async (names, files = {}) => {
      const game = JSON.stringify({ format: 1, name: 'Proxies', decks: [{ decklist: 'deck.txt' }] });
      const list = names.map((name) => `1 ${name}\n`).join('');
      const env = { OVERHAND_SCRYFALL_URL: scryfall.url };
      const studio = await open({ files: { 'game.json': game, 'deck.txt': list, ...files }, env }, '#/magic');
      await expect(page.getByText(`0 of ${names.length} done`)).toBeVisible({ timeout: 90_000 });
      await expect(page.getByRole('progressbar')).toBeHidden();
      return studio;
    }),
});

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

export async function choose(page: Page, label: string, option: string) {
  await button(page, label).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

/** The input of a thumbnail or swatch is hidden, so a user clicks its label. */
export const pick = (page: Page, name: string) =>
  page.locator('label', { has: page.getByRole('radio', { name, exact: true }) }).click();

export async function giveFile(opener: Locator, name: string, content: string | Buffer) {
  const chooser = opener.page().waitForEvent('filechooser');
  await opener.click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export function paste(target: Locator, content: string | Buffer) {
  return target.evaluate(
    (element, given) => {
      const clipboardData = new DataTransfer();
      if (typeof given === 'string') clipboardData.setData('text/plain', given);
      else clipboardData.items.add(new File([new Uint8Array(given)], 'image.png', { type: 'image/png' }));
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    typeof content === 'string' ? content : [...content],
  );
}

/** Waits for a JSON file of the game to say something. */
export function saved(studio: Studio, file: string) {
  return expect.poll(() => {
    try {
      return JSON.parse(studio.read(file));
    } catch {
      return null;
    }
  });
}
