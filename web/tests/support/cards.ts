import type { Locator, Page } from '@playwright/test';

export const gallery = (page: Page) => page.getByRole('listbox', { name: 'Gallery' });
export const tile = (page: Page, name: string) => gallery(page).getByAltText(name, { exact: true });
export const preview = (page: Page) => page.getByAltText('Front of the card');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const cell = (page: Page, text: string) => page.getByRole('gridcell', { name: text, exact: true });

export async function chooseFromMenu(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function dragBy(page: Page, locator: Locator, right: number, down: number) {
  await locator.hover();
  const box = await locator.boundingBox();
  if (!box) throw new Error('It is not on screen');
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + right, box.y + box.height / 2 + down, { steps: 3 });
}

/** Drops files, each given by its name and its bytes. */
export async function dropFiles(target: Locator, files: Record<string, Buffer>) {
  const encoded = Object.entries(files).map(([name, bytes]) => ({ name, text: bytes.toString('base64') }));
  const dataTransfer = await target.page().evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const { name, text } of texts)
      transfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
    return transfer;
  }, encoded);
  await target.dispatchEvent('drop', { dataTransfer });
}

export const smallGame = {
  'game.json':
    '{ "format": 1, "name": "Grove", "decks": [{ "id": "main", "sheet": "cards.csv" }], "card_layout": { "template_default": "inksaver" } }',
  'cards.csv': 'Name;Type;Cost;Rules\r\nAsh;Tree;3;Burns well.\r\n"Birch";Tree;10;"Peels."\r\nClover;Herb;1;Lucky.\r\n',
};
