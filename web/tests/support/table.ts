import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { type Setup, Studio } from './studio';

export { expectAccessible } from '.';
export { expect };

const devices = {
  desktop: { viewport: { width: 1280, height: 720 } },
  tablet: { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  phoneOnItsSide: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
};

export type Device = keyof typeof devices;
type Links = { host: string; seats: Record<string, string>; spectator: string };

/** The real binary's `table`, on a game folder of its own. */
export class Table extends Studio {
  /** What in the folder is played, if not the folder itself: a decklist, say. */
  source = '.';
  private flags: string[] = [];
  private links: Links | undefined;

  /** `flags` are such as `['--variant', 'unscripted']`. */
  async host(setup: Setup, flags: string[] = []) {
    this.flags = flags;
    await this.prepare(setup);
    await this.start();
  }

  override async start() {
    const links: Links = JSON.parse(await this.serve('table', this.path(this.source), ...this.flags));
    this.links = links;
    this.url = links.host;
  }

  /** `who` is `host`, `spectator` or a seat's id. */
  link(who: string): string {
    const link = who === 'host' || who === 'spectator' ? this.links?.[who] : this.links?.seats[who];
    if (!link) throw new Error(`The table has no link for ${who}`);
    return link;
  }
}

type Fixtures = {
  /** Not yet started: call `host`. */
  table: Table;
  /** Opens a link in a browser of its own, and waits until the table is there. */
  join: (who: string, device?: Device) => Promise<Page>;
};

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  table: async ({}, use) => {
    const table = new Table();
    await use(table);
    await table.dispose();
  },
  join: async ({ table, browser }, use) => {
    const contexts: BrowserContext[] = [];
    const crashes: string[] = [];
    await use(async (who, device = 'desktop') => {
      const context = await browser.newContext({ ...devices[device], reducedMotion: 'reduce' });
      contexts.push(context);
      context.on('weberror', (error) => crashes.push(String(error.error().stack)));
      const page = await context.newPage();
      await page.goto(table.link(who));
      await expectConnected(page);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(crashes, 'uncaught errors in the page').toEqual([]);
  },
});

export async function expectConnected(page: Page) {
  await expect(page.getByRole('status', { name: 'Connection' })).toHaveText('Connected');
}

/** The viewer's own hand. On a phone its cards show once the button in it has been pressed. */
export function handOf(page: Page) {
  return page.getByRole('region', { name: 'Your hand' });
}

/** A zone on the felt, by its id. */
export function zoneOf(page: Page, id: string) {
  return page.locator(`[data-pile="${id}"]`);
}
