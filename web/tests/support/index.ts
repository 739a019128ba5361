import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { type Setup, Studio } from './studio';

export { repository, Studio } from './studio';
export { expect };

type Fixtures = {
  /** Not yet started. */
  studio: Studio;
  /** Starts the studio and opens it in `page`, at an address such as `#/print`. */
  open: (setup?: Setup, address?: string) => Promise<Studio>;
};

export const test = base.extend<Fixtures>({
  studio: async ({ context }, use) => {
    const studio = new Studio();
    const crashes: string[] = [];
    context.on('weberror', (error) => crashes.push(String(error.error().stack)));
    await use(studio);
    await studio.dispose();
    expect(crashes, 'uncaught errors in the page').toEqual([]);
  },
  open: ({ studio, page }, use) =>
    use(async (setup = {}, address = '') => {
      await studio.prepare(setup);
      await studio.start();
      await page.goto(studio.url + address);
      return studio;
    }),
});

declare const axe: typeof Axe;
const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Loading axe takes longer than most scans, so a page gets it once, and straight from the browser's protocol. */
async function loadAxe(page: Page) {
  if (await page.evaluate(() => 'axe' in window)) return;
  const session = await page.context().newCDPSession(page);
  await session.send('Runtime.evaluate', { expression: axeSource });
  await session.detach();
}

/** Fails on any serious finding, in the light or the dark scheme. */
export async function expectAccessible(page: Page) {
  await loadAxe(page);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Only contrast depends on the scheme.
    const only = colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {};
    const violations = await page.evaluate(
      async (options) => (await axe.run({ ...options, resultTypes: ['violations'] })).violations,
      only,
    );
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`));
    expect(findings, `axe, ${colorScheme}`).toEqual([]);
  }
}

export async function expectSaved(page: Page) {
  await expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Saved');
}

/** Goes to a screen by its name in the navigation. */
export async function goTo(page: Page, screen: string) {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen }).click();
}
