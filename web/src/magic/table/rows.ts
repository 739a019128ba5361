import type { Change } from '../../base/api/types';
import { withoutWas } from '../../base/store/changes';
import { artistPath, baseName, replaceArtChanges } from '../model/art';
import {
  designChanges,
  distinctDesigns,
  facesOf,
  folded,
  ownText,
  type ProxyCard,
  textAt,
  textPath,
} from '../model/cards';

export const columns = ['name', 'flavor', 'art', 'artist'] as const;
export type Column = (typeof columns)[number];

/** One face of a card. */
export type Row = { key: string; card: ProxyCard; face: number; original: string } & Record<Column, string>;

export function rowOf(card: ProxyCard, face: number): Row {
  return {
    key: `${card.key} ${face}`,
    card,
    face,
    original: card.proxy.face_names[face] ?? '',
    name: ownText(card, face, 'name') ?? '',
    flavor: ownText(card, face, 'flavor') ?? '',
    art: textAt(card.proxy.design, ['faces', face, 'art', 'image']) ?? '',
    artist: textAt(card.proxy.design, artistPath(card, face)) ?? '',
  };
}

export function rowsOf(cards: ProxyCard[]): Row[] {
  return distinctDesigns(cards).flatMap((card) => facesOf(card).map((face) => rowOf(card, face)));
}

/** A file's name for comparing, without its folder, its extension or the checksum that an import adds. */
const stemOf = (file: string) => folded(baseName(file).replace(/(-[\da-f]{6,})?\.\w+$/, ''));

/**
 * The changes that put `text` in a cell. An art cell may name one of the game's `pictures` without its folder or
 * extension.
 */
export function cellChanges(row: Row, column: Column, text: string, pictures: string[]): Change[] {
  const { card, face } = row;
  if (text === row[column]) return [];
  // The artist overwrites whatever is there, since new art in the same edit may have removed the old credit.
  if (column === 'artist') return designChanges(card, artistPath(card, face), text || undefined).map(withoutWas);
  if (column !== 'art') return designChanges(card, textPath(card, face, column), text || undefined);
  const image = pictures.includes(text) ? text : (pictures.find((file) => stemOf(file) === stemOf(text)) ?? text);
  return image === row.art ? [] : replaceArtChanges(card, face, text ? { image } : undefined);
}

/** Every row that names the picture's file, or else the first that the file is named after. */
export function rowsForPicture(rows: Row[], file: string): Row[] {
  const stem = stemOf(file);
  const naming = rows.filter((row) => stem && stemOf(row.art) === stem);
  if (naming.length > 0) return naming;
  const namesOf = [(row: Row) => folded(row.original), (row: Row) => folded(row.name)];
  const loosely = [
    (row: Row) => folded(row.card.proxy.original_name),
    (row: Row) => folded((row.name || row.original).split(',')[0] ?? ''),
  ];
  return [...namesOf, ...loosely].flatMap((nameOf) => rows.filter((row) => stem && nameOf(row) === stem)).slice(0, 1);
}

const headers: Record<Column | 'card', string[]> = {
  card: ['card', 'original', 'originalname', 'carta', 'nombreoriginal'],
  name: ['name', 'newname', 'nombre', 'nuevonombre'],
  flavor: ['flavor', 'flavour', 'flavortext', 'flavourtext', 'ambientacion'],
  art: ['art', 'artwork', 'image', 'picture', 'ilustracion', 'imagen', 'arte'],
  artist: ['artist', 'illustrator', 'artista', 'ilustrador'],
};

function headerOf(cell: string): Column | 'card' | undefined {
  return (['card', ...columns] as const).find((column) => headers[column].includes(folded(cell)));
}

function namesCard(rows: Row[], name = ''): boolean {
  const wanted = folded(name);
  return wanted !== '' && rows.some((row) => [row.original, row.card.proxy.original_name].map(folded).includes(wanted));
}

/** The column that each cell of the first pasted line names, or undefined if that line is not a header. */
function headersIn(pasted: string[][]): (Column | 'card' | undefined)[] | undefined {
  const named = (pasted[0] ?? []).map(headerOf);
  const isHeader = named[0] === 'card' || named.filter(Boolean).length >= Math.min(2, named.length);
  return pasted.length > 1 && isHeader ? named : undefined;
}

/** The pasted cells as a sheet with a header, if a column of the cards' own names says which row is whose. */
export function asSheet(rows: Row[], pasted: string[][]): string[][] | undefined {
  const named = headersIn(pasted);
  if (named?.includes('card')) return pasted;
  const lines = named ? pasted.slice(1) : pasted;
  const starting = lines.filter((line) => line.length > 1 && namesCard(rows, line[0]));
  if (starting.length <= lines.length / 2) return undefined;
  const width = Math.max(...lines.map((line) => line.length));
  const header = named ? (pasted[0] ?? []).slice(1) : columns.slice(0, width - 1);
  return [['Original', ...header], ...lines];
}

export type Pasting = { cells: { row: Row; column: Column; text: string }[]; unmatched: string[] };

/**
 * Places pasted cells that name no cards. They fill the table from `start`, in the columns that their header names if
 * they have one.
 */
export function pasting(rows: Row[], pasted: string[][], start: { row: number; column: Column }): Pasting {
  const named = headersIn(pasted);
  const given = named ?? columns.slice(columns.indexOf(start.column));
  const result: Pasting = { cells: [], unmatched: [] };
  for (const [index, line] of pasted.slice(named ? 1 : 0).entries()) {
    const row = rows[start.row + index];
    if (!row) {
      if (line.some(Boolean)) result.unmatched.push(line[0] ?? '');
      continue;
    }
    for (const [at, text] of line.entries()) {
      const column = given[at];
      if (column && column !== 'card') result.cells.push({ row, column, text: text.trim() });
    }
  }
  return result;
}

/**
 * Tells whether pasted text is several cells, and not words for the field in `column`. Flavour may have several lines,
 * so there only a tab, or the table that a spreadsheet puts on the clipboard too, makes them cells.
 */
export function areCells(text: string, html: string, column: Column): boolean {
  if (text.includes('\t')) return true;
  return text.includes('\n') && (column !== 'flavor' || /<t(able|r|d)\b/i.test(html));
}
