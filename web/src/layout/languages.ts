import type { Change, ColumnView, DeckView, GameView } from '../base/api/types';
import { languageCode } from '../base/i18n';
import { isEditable, sheetOf } from '../shell/sheet/editable';
import { originalOf, twinsOf } from '../shell/sheet/twins';
import { effectsFile } from './effects';

/** The language codes that are recognised in a header such as `Name (es)`. */
export const LANGUAGES =
  'ar bg ca cs da de el en es et eu fi fr gl he hr hu id it ja ko lt lv nl no pl pt pt-br ro ru sk sl sr sv tr uk vi zh zh-hant'.split(
    ' ',
  );

const WORDY_PARTS = ['name', 'type', 'subtype', 'rules', 'flavor', 'line', 'step', 'answer'];

/** One deck for each sheet that can be edited, since two decks may read one sheet. */
const editableSheets = (game: GameView): DeckView[] => [
  ...new Map(game.decks.filter(isEditable).map((deck) => [sheetOf(deck), deck])).values(),
];

export function twinChange(deck: DeckView, { header }: ColumnView, code: string): Change {
  return { op: 'add_column', deck: deck.id, header: `${header} (${code})` };
}

/** The columns that put words on the cards and have no twin in this language. */
export function untranslatedColumns(game: GameView, code: string): { deck: DeckView; column: ColumnView }[] {
  return game.decks.flatMap((deck) =>
    deck.columns.flatMap((column, at) => {
      const isShown = column.header && [...WORDY_PARTS, 'color', 'footer'].includes(column.part);
      const hasWords = () => deck.cards.some(({ cells }) => /^[^#]*\p{L}\p{Ll}/u.test(cells[at] ?? ''));
      const hasTwin = twinsOf(deck.columns, at).some(({ language }) => languageCode(language) === code);
      return deck.source !== 'decklist' && isShown && !hasTwin && hasWords() ? [{ deck, column }] : [];
    }),
  );
}

/** Tells whether a theme shows a column's header beside its cell. */
export const isLabelled = ({ part }: ColumnView) => ['stat', 'tag', 'line'].includes(part);

export function labelledColumns(game: GameView): ColumnView[] {
  const columns = game.decks.flatMap(({ source, columns }) => (source === 'decklist' ? [] : columns));
  return [
    ...new Map(
      columns.filter((column) => column.header && isLabelled(column)).map((column) => [column.key, column]),
    ).values(),
  ];
}

export function addLanguage(game: GameView, code: string): Change[] {
  const columns = editableSheets(game).flatMap((deck) =>
    deck.columns
      .filter(({ part, header }) => header && WORDY_PARTS.includes(part))
      .map((column) => twinChange(deck, column, code)),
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
      .map((column): Change => ({ op: 'delete_column', deck: id, column: column.id })),
  );
  return game.files.includes(file) ? [...columns, { op: 'delete', file }] : columns;
}

/** How many of the cells that have a text and a column for this language have been translated. */
export function translatedCells(game: GameView, code: string): { done: number; total: number } {
  const cells = game.decks.flatMap(({ columns, cards }) =>
    columns.flatMap((column, at) => {
      if (!column.language || languageCode(column.language) !== code) return [];
      const original = originalOf(columns, column);
      return cards.filter(({ cells, is_left_out }) => !is_left_out && cells[original]).map(({ cells }) => cells[at]);
    }),
  );
  return { done: cells.filter(Boolean).length, total: cells.length };
}
