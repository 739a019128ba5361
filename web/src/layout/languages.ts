import type { Change, DeckView, GameView } from '../api/types';
import { effectsFile } from './effects';
import { languageCode } from './vocabulary';

/** Each of these is known in a header such as `Name (es)`. */
export const LANGUAGES =
  'ar bg ca cs da de el en es et eu fi fr gl he hr hu id it ja ko lt lv nl no pl pt pt-br ro ru sk sl sr sv tr uk vi zh zh-hant'.split(
    ' ',
  );

const WORDY_PARTS = ['name', 'type', 'subtype', 'rules', 'flavor', 'line', 'step'];

/** Two decks may read one sheet. */
const editableSheets = (game: GameView): DeckView[] => [
  ...new Map(game.decks.filter(({ source }) => source === 'csv').map((deck) => [deck.file, deck])).values(),
];

export function addLanguage(game: GameView, code: string): Change[] {
  const columns = editableSheets(game).flatMap(({ id, columns }) =>
    columns
      .filter(({ part, header }) => header && WORDY_PARTS.includes(part))
      .map(({ header }): Change => ({ op: 'add_column', deck: id, header: `${header} (${code})` })),
  );
  // Where no column can be added, a file of effects is what tells the game that it has the language.
  return columns.length > 0
    ? columns
    : [{ op: 'text', file: effectsFile(game.files, code, false), text: '{}\n', was: '' }];
}

export function removeLanguage(game: GameView, code: string): Change[] {
  const file = effectsFile(game.files, code, false);
  const columns = editableSheets(game).flatMap(({ id, columns }) =>
    columns
      .filter(({ language }) => language && languageCode(language) === code)
      .map(({ key }): Change => ({ op: 'delete_column', deck: id, column: key })),
  );
  return game.files.includes(file) ? [...columns, { op: 'delete', file }] : columns;
}

/** How many of the cells that have a text and a column for this language have been translated. */
export function translatedCells(game: GameView, code: string): { done: number; total: number } {
  const cells = game.decks.flatMap(({ columns, cards }) =>
    columns.flatMap(({ language, key }, at) => {
      const original = columns.findLastIndex((column) => !column.language && key.startsWith(`${column.key}_`));
      if (!language || languageCode(language) !== code) return [];
      return cards.filter(({ cells }) => cells[original]).map(({ cells }) => cells[at]);
    }),
  );
  return { done: cells.filter(Boolean).length, total: cells.length };
}
