// Copying and pasting ranges of cells.

import { expect, test } from 'vitest';
import { cardView, deckView } from '../../../tests/support/views';
import { asClipboard, copyRange, parseClipboard, parseDelimited, pasteChanges, rangeBetween } from './ranges';

const cards = [cardView('fox', { cells: ['Fox', '1'] }), cardView('owl', { cells: ['Owl', '2'] })];
const deck = deckView('main', ['name', 'cost'], cards);

test('the clipboard is read as spreadsheets write it', () => {
  expect(parseClipboard('a\t"two\r\nlines"\t\r\n"Hi," she said\t"5"" wide"\t"Hi"\r\n')).toEqual([
    ['a', 'two\nlines', ''],
    ['"Hi," she said', '5" wide', '"Hi"'],
  ]);
});

test('quotes in a CSV are never part of the cell', () => {
  expect(parseDelimited('"a,b","Hi"\n', ',')).toEqual([['a,b', 'Hi']]);
});

test('what is copied is pasted unchanged', () => {
  const cells = [
    ['a\tb', 'two\nlines', ''],
    ['"Hi"', '5" wide', '"Hi," she said'],
  ];
  expect(parseClipboard(asClipboard(cells))).toEqual(cells);
});

test('a range is copied whichever corner it was started from', () => {
  expect(copyRange(cards, rangeBetween({ row: 1, column: 1 }, { row: 0, column: 0 }))).toBe('Fox\t1\nOwl\t2');
});

test('one value fills the range, and changes only the cells that differ', () => {
  expect(pasteChanges(deck, cards, { top: 0, bottom: 1, left: 1, right: 1 }, [['2']])).toEqual([
    { op: 'cell', card: 'fox', column: 'cost', value: '2', was: '1' },
  ]);
});

test('rows past the last card become new cards, unless they are empty', () => {
  const pasted = [
    ['Owl', '3', 'past the last column'],
    ['', ''],
    ['Elk', '4'],
  ];
  expect(pasteChanges(deck, cards, { top: 1, bottom: 1, left: 0, right: 0 }, pasted)).toEqual([
    { op: 'cell', card: 'owl', column: 'cost', value: '3', was: '2' },
    { op: 'add_cards', deck: 'main', rows: [{ name: 'Elk', cost: '4' }] },
  ]);
});
