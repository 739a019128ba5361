// Puts pieces of Markdown into the text, at the cursor.

import type { EditorView } from '@codemirror/view';
import type { CardView, DeckView } from '../base/api/types';

const ROW_OF_PICTURES = /^!\[.*\)\s*$/;

/** An address as Markdown takes it, whatever characters it has. */
function addressOf(address: string): string {
  return /[\s()<>]/.test(address) ? `<${address.replace(/[<>]/g, '\\$&')}>` : address;
}

export function pictureMarkdown(address: string, caption = ''): string {
  return `![${caption}](${addressOf(address)})`;
}

/** Names the card's deck too, if another card has the same id. */
export function cardMarkdown(decks: DeckView[], card: CardView, caption = ''): string {
  const holders = decks.filter(({ cards }) => cards.some(({ id }) => id === card.id));
  const deck = holders.length > 1 ? holders.find(({ cards }) => cards.includes(card)) : undefined;
  return pictureMarkdown(deck ? `card:${deck.id}/${card.id}` : `card:${card.id}`, caption);
}

function insertAt(view: EditorView, from: number, to: number, text: string, cursor = text.length) {
  view.dispatch({ changes: { from, to, insert: text }, selection: { anchor: from + cursor }, scrollIntoView: true });
  view.focus();
}

/** Puts text in place of the selection. */
export function insertInline(view: EditorView, text: string) {
  const { from, to } = view.state.selection.main;
  insertAt(view, from, to, text);
}

/** Puts text in a paragraph of its own, after the cursor's line. */
export function insertBlock(view: EditorView, text: string) {
  const { doc, selection } = view.state;
  const line = doc.lineAt(selection.main.to);
  const hasWords = (number: number) => number >= 1 && number <= doc.lines && doc.line(number).text.trim() !== '';
  let before = '';
  if (hasWords(line.number)) before = '\n\n';
  else if (hasWords(line.number - 1)) before = '\n';
  const after = hasWords(line.number + 1) ? '\n' : '';
  insertAt(view, line.to, line.to, before + text + after, before.length + text.length);
}

/** Adds a picture to the row that the cursor is in, or else starts a row with it. */
export function insertPicture(view: EditorView, markdown: string) {
  const line = view.state.doc.lineAt(view.state.selection.main.to);
  if (ROW_OF_PICTURES.test(line.text)) insertAt(view, line.to, line.to, ` ${markdown}`);
  else insertBlock(view, markdown);
}
