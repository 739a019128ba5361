// The rows that a new deck starts with, to show what its columns do.

import type { PieceKind } from '../base/api/types';

type Starters = Record<PieceKind, string[]>;

/** Each line is a row with its cells between bars, and `NAME` stands for the deck's name. */
const english: Starters = {
  card: ['Name|Cost|Text|Copies', 'Scout|1|Draw a card.|3', 'Knight|3|Move up to two spaces.|2'],
  token: ['Name|Value|Icon|Color|Copies', 'Coin|1|two-coins|gold|12', 'Wood||wood-pile|green|8', 'Wound||drop|red|6'],
  tile: ['Name|Icon|Color|Copies', 'Forest|pine-tree|green|4', 'Lake|waves|blue|3', 'Field|wheat|gold|3'],
  board: ['Name|Text|Art', 'NAME||'],
  standee: ['Name|Icon|Color|Copies', 'Knight|mounted-knight|red|1', 'Wizard|wizard-face|blue|1'],
  die: ['Name|Icon|Copies', '1||1', '2||1', '3||1', '4||1', '5||1', '6||1'],
};

const spanish: Starters = {
  card: ['Nombre|Coste|Texto|Copias', 'Explorador|1|Roba una carta.|3', 'Caballero|3|Muévete hasta dos casillas.|2'],
  token: [
    'Nombre|Valor|Icono|Color|Copias',
    'Moneda|1|two-coins|amarillo|12',
    'Madera||wood-pile|verde|8',
    'Herida||drop|rojo|6',
  ],
  tile: ['Nombre|Icono|Color|Copias', 'Bosque|pine-tree|verde|4', 'Lago|waves|azul|3', 'Campo|wheat|amarillo|3'],
  board: ['Nombre|Texto|Imagen', 'NAME||'],
  standee: ['Nombre|Icono|Color|Copias', 'Caballero|mounted-knight|rojo|1', 'Mago|wizard-face|azul|1'],
  die: ['Nombre|Icono|Copias', ...english.die.slice(1)],
};

/** The part that each of a starter's columns plays, in their order. */
const parts: Starters = {
  card: ['name', 'cost', 'rules', 'copies'],
  token: ['name', 'stat', 'icon', 'color', 'copies'],
  tile: ['name', 'icon', 'color', 'copies'],
  board: ['name', 'rules', 'art'],
  standee: ['name', 'icon', 'color', 'copies'],
  die: ['name', 'icon', 'copies'],
};

/** The `columns` of a deck that starts with these rows, so that nothing about them is left to a guess. */
export function starterColumns(kind: PieceKind, [headers = []]: string[][]): Record<string, string> {
  return Object.fromEntries(headers.map((header, at) => [header, parts[kind][at] ?? 'ignore']));
}

/** The header and the first rows of a deck, in Spanish for a game in Spanish and otherwise in English. */
export function starterRows(kind: PieceKind, name: string, language: string): string[][] {
  const starters = language.split('-')[0] === 'es' ? spanish : english;
  return starters[kind].map((line) => line.split('|').map((cell) => (cell === 'NAME' ? name : cell)));
}
