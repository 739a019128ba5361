import { withoutWas } from '../../api/changes';
import type { Change } from '../../api/types';
import { baseName, replaceArtChanges } from '../model/art';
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

/** A card's faces share their artist. */
const ARTIST = ['footer', 'artist'];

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
    artist: textAt(card.proxy.design, ARTIST) ?? '',
  };
}

export function rowsOf(cards: ProxyCard[]): Row[] {
  return distinctDesigns(cards).flatMap((card) => facesOf(card).map((face) => rowOf(card, face)));
}

/** Without its folder and extension, nor the sum that an import adds to it. */
const stemOf = (file: string) => folded(baseName(file).replace(/(-[\da-f]{6,})?\.\w+$/, ''));

/** An art cell may name one of the game's `pictures` loosely. */
export function cellChanges(row: Row, column: Column, text: string, pictures: string[]): Change[] {
  const { card, face } = row;
  if (text === row[column]) return [];
  // It overwrites, as new art in the same edit may have dropped the old credit.
  if (column === 'artist') return designChanges(card, ARTIST, text || undefined).map(withoutWas);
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

export type Pasting = { cells: { row: Row; column: Column; text: string }[]; unmatched: string[] };

/**
 * Where pasted cells go. A header says which column is which, and a column of the cards' own names says which row.
 * Without them, the cells fill the table from the one at `start`.
 */
export function pasting(rows: Row[], pasted: string[][], start: { row: number; column: Column }): Pasting {
  const rowsCalled = (name = '') => {
    const wanted = folded(name);
    const faces = rows.filter((row) => folded(row.original) === wanted);
    const found =
      faces.length > 0
        ? faces
        : rows.filter((row) => row.face === 0 && folded(row.card.proxy.original_name) === wanted);
    return wanted ? found : [];
  };
  const named = (pasted[0] ?? []).map(headerOf);
  const hasHeader = pasted.length > 1 && named.filter(Boolean).length >= Math.min(2, named.length);
  const lines = hasHeader ? pasted.slice(1) : pasted;
  const startsWithCards =
    lines.filter((line) => line.length > 1 && rowsCalled(line[0]).length > 0).length > lines.length / 2;
  const fromStart = startsWithCards ? columns : columns.slice(columns.indexOf(start.column));
  const given = hasHeader ? named : startsWithCards ? [undefined, ...fromStart] : fromStart;
  const keyAt = hasHeader && named.includes('card') ? named.indexOf('card') : startsWithCards ? 0 : undefined;

  // The faces of a reversible card, and the printings of a basic land, share a name and take their lines in turn.
  const taken = new Set<Row>();
  const result: Pasting = { cells: [], unmatched: [] };
  for (const [index, line] of lines.entries()) {
    const row =
      keyAt === undefined ? rows[start.row + index] : rowsCalled(line[keyAt]).find((each) => !taken.has(each));
    if (!row) {
      if (line.some(Boolean)) result.unmatched.push(line[keyAt ?? 0] ?? '');
      continue;
    }
    taken.add(row);
    for (const [at, text] of line.entries()) {
      const column = given[at];
      const isLeftToFirstFace = column === 'artist' && row.face > 0 && !text.trim();
      if (column && column !== 'card' && at !== keyAt && !isLeftToFirstFace)
        result.cells.push({ row, column, text: text.trim() });
    }
  }
  return result;
}
