// A stand-in for Scryfall on loopback, which knows the invented cards of the examples.

import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { crc32, deflateSync } from 'node:zlib';

interface Face {
  name: string;
  printed_name?: string;
  printed_text?: string;
  image_uris?: Record<string, string>;
}

interface Card extends Face {
  id: string;
  oracle_id?: string;
  layout: string;
  lang: string;
  set: string;
  set_name?: string;
  artist?: string;
  collector_number: string;
  card_faces?: Face[];
}

type Identifier = Partial<Pick<Card, 'id' | 'name' | 'set' | 'collector_number'>>;

const EXAMPLES: Card[] = JSON.parse(
  readFileSync(new URL('../../examples/proxies/cards.json', import.meta.url), 'utf8'),
);
const TWO_SIDED = ['transform', 'modal_dfc', 'reversible_card'];
const JAPANESE: Record<string, [name: string, rules: string]> = {
  'Belltower Griffin': ['鐘楼のグリフィン', '飛行\nこのクリーチャーが戦場に出たとき、土地１つをアンタップする。'],
  'Village Shepherd': ['村の羊飼い', '{T}：あなたは１点のライフを得る。'],
  'Full Moon Wolf': ['満月の狼', '威迫、トランプル'],
  Hammer: ['鉄槌', 'クリーチャー１体を対象とする。鉄槌はそれに２点のダメージを与える。'],
  Shield: ['大盾', 'クリーチャー１体を対象とする。それは＋０/＋３の修整を受ける。'],
};

const facesOf = (card: Card): Face[] => card.card_faces ?? [card];
const idOf = (series: number, index: number) => `0000000${series}-0000-4000-8000-${String(index).padStart(12, '0')}`;

function inJapanese(card: Card, index: number): Card {
  const printed = (face: Face) => ({
    ...face,
    printed_name: JAPANESE[face.name]?.[0],
    printed_text: JAPANESE[face.name]?.[1],
  });
  return { ...card, ...printed(card), id: idOf(1, index), lang: 'ja', card_faces: card.card_faces?.map(printed) };
}

function reprinted(card: Card, index: number): Card {
  return { ...card, id: idOf(2, index), set: 'ov2', set_name: 'Second Hand', artist: 'Underhand' };
}

/** The names of a hundred distinct cards, for a deck of a Commander's size. */
export const HUNDRED = Array.from({ length: 100 }, (_, index) => `Recruit ${index + 1}`);

function allCards(): Card[] {
  const english = EXAMPLES.filter((card) => card.lang === 'en');
  const plain = english.filter((card) => card.layout === 'normal').slice(1, 9);
  const recruits = HUNDRED.map((name, index) => ({
    ...(plain[index % plain.length] as Card),
    name,
    id: idOf(3, index),
    oracle_id: idOf(4, index),
    collector_number: String(100 + index),
  }));
  const japanese = english.filter((card) => facesOf(card).every((face) => face.name in JAPANESE));
  return [...EXAMPLES, ...english.slice(0, 8).map(reprinted), ...japanese.map(inJapanese), ...recruits];
}

function withPictures(card: Card, base: string): Card {
  const pictures = (face: number) => {
    const stem = `${base}/pictures/${card.set}-${card.collector_number}-${face}`;
    return {
      art_crop: `${stem}.art.png`,
      small: `${stem}.scan.png`,
      normal: `${stem}.scan.png`,
      large: `${stem}.scan.png`,
    };
  };
  const named = { set_name: 'Overhand', ...card };
  return TWO_SIDED.includes(card.layout)
    ? { ...named, card_faces: card.card_faces?.map((face, index) => ({ ...face, image_uris: pictures(index) })) }
    : { ...named, image_uris: pictures(0) };
}

/** A PNG of hills under a sun, in colours that `seed` decides. Its sharp edges show where it lies in a window. */
export function picture(seed: string, width: number, height: number): Buffer {
  const sum = crc32(seed);
  const tone = [sum & 127, (sum >> 8) & 127, (sum >> 16) & 127];
  const stride = width * 3 + 1;
  const rows = Buffer.alloc(stride * height);
  for (let x = 0; x < width; x++) {
    const horizon = height * (0.66 + 0.09 * Math.sin((x / width) * 9 + (sum % 7)));
    for (let y = 0; y < height; y++) {
      const isSun = (x - width * 0.56) ** 2 + (y - height * 0.42) ** 2 < (height * 0.1) ** 2;
      for (let channel = 0; channel < 3; channel++) {
        const level = tone[channel] ?? 0;
        rows[y * stride + 1 + x * 3 + channel] = isSun
          ? 250 - channel * 30
          : y > horizon
            ? level / 2
            : level + 20 + (y / height) * 60;
      }
    }
  }
  const chunk = (kind: string, data: Buffer) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(kind), data, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([
    signature,
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const isCalled = (card: Card, name: string) =>
  [card, ...facesOf(card)].some((face) => face.name.toLowerCase() === name.toLowerCase());

function passes(card: Card, query: string): boolean {
  const terms = query.match(/!?"[^"]*"|\S+/g) ?? [];
  const passesTerm = (term: string) => {
    const [key, value] = term.split(':');
    if (term.startsWith('!')) return isCalled(card, term.slice(1).replaceAll('"', ''));
    if (key === 'oracleid') return card.oracle_id === value;
    if (key === 'lang') return card.lang === value;
    return value !== undefined || card.name.toLowerCase().includes(term.toLowerCase().replaceAll('"', ''));
  };
  return terms.every(passesTerm) && (card.lang === 'en' || query.includes('lang:'));
}

function identifies({ id, name, set, collector_number: number }: Identifier, card: Card): boolean {
  if (id) return card.id === id;
  const isPrinting = (!set || card.set === set.toLowerCase()) && (!number || card.collector_number === number);
  return card.lang === 'en' && isPrinting && (!name || isCalled(card, name));
}

async function answer(
  request: IncomingMessage,
  { pathname, searchParams }: URL,
  cards: Card[],
): Promise<object | undefined> {
  const list = (data: object[]) => ({ object: 'list', has_more: false, data });
  if (pathname === '/symbology') return list([]);
  if (pathname === '/cards/collection') {
    const { identifiers } = (await json(request)) as { identifiers: Identifier[] };
    return list(identifiers.flatMap((identifier) => cards.find((card) => identifies(identifier, card)) ?? []));
  }
  if (pathname === '/cards/named') {
    const start = (searchParams.get('fuzzy') ?? '').toLowerCase().slice(0, 6);
    return cards.find((card) => card.name.toLowerCase().startsWith(start));
  }
  if (pathname === '/cards/search') {
    const found = cards.filter((card) => passes(card, searchParams.get('q') ?? ''));
    const isFirst = (card: Card) => found.find((other) => other.name === card.name) === card;
    return found.length > 0 ? list(searchParams.get('unique') === 'prints' ? found : found.filter(isFirst)) : undefined;
  }
  const [, , set, number, language = 'en'] = pathname.split('/');
  return cards.find((card) => card.set === set && card.collector_number === number && card.lang === language);
}

export interface Scryfall {
  url: string;
  /** Keeps every answer back until the function that it gives is called. */
  hold(): () => void;
  /** While this is set, every picture is answered with 503. */
  setPicturesDown(isDown: boolean): void;
  close(): Promise<void>;
}

export async function startScryfall(): Promise<Scryfall> {
  let cards: Card[] = [];
  let gate = Promise.resolve();
  let arePicturesDown = false;
  const server = createServer(async (request, response) => {
    await gate;
    const address = new URL(request.url ?? '/', 'http://localhost');
    if (address.pathname.startsWith('/pictures/')) {
      if (arePicturesDown) return void response.writeHead(503, { 'retry-after': '0' }).end();
      const [width, height] = address.pathname.includes('.scan.') ? [336, 468] : [626, 457];
      response.writeHead(200, { 'content-type': 'image/png' }).end(picture(address.pathname, width, height));
      return;
    }
    const found = await answer(request, address, cards).catch(() => undefined);
    response.writeHead(found ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify(found ?? { object: 'error', status: 404, details: 'No such card' }));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  cards = allCards().map((card) => withPictures(card, url));
  return {
    url,
    hold() {
      let release = () => {};
      gate = new Promise((open) => {
        release = open;
      });
      return release;
    },
    setPicturesDown(isDown) {
      arePicturesDown = isDown;
    },
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(() => closed()));
    },
  };
}
