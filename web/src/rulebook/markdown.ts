// How the editor shows Markdown.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import { type Extension, Prec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import colours from '../shell/codeEditor/JsonEditor.module.css';

/** Only colours the marks that a rulebook uses most. The server is what reads the text. */
const marks = StreamLanguage.define({
  name: 'markdown',
  token(stream) {
    if (stream.sol() && stream.match(/^#{1,6} .*/)) return 'heading';
    if (stream.sol() && stream.match(/^\s*([-*+>]|\d+[.)]) /)) return 'keyword';
    if (stream.match(/^\*\*[^*]+\*\*/)) return 'strong';
    if (stream.match(/^\*[^*]+\*/)) return 'emphasis';
    if (stream.match(/^!?\[[^\]]*\]\([^)]*\)/)) return 'link';
    if (stream.match(/^\{[^{}]+\}/)) return 'literal';
    if (stream.match(/^<!--.*?-->/)) return 'comment';
    if (!stream.match(/^[\w ]+/)) stream.next();
    return null;
  },
  // Prose has apostrophes, which must not be doubled.
  languageData: { closeBrackets: { brackets: [] } },
});

const highlighting = HighlightStyle.define([
  { tag: tags.heading, fontWeight: '700', fontSize: '1.1em' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.keyword, class: colours.key },
  { tag: tags.link, class: colours.string },
  { tag: tags.literal, class: colours.literal },
  { tag: tags.comment, class: colours.comment },
]);

const prose = EditorView.theme({
  '&.cm-editor': { fontSize: 'var(--text-body)' },
  '.cm-content .cm-line': { padding: '0 16px 0 4px', textIndent: '0' },
});

export const markdown: Extension = [
  marks,
  syntaxHighlighting(highlighting),
  Prec.high(prose),
  lintGutter(),
  EditorView.contentAttributes.of({ spellcheck: 'true' }),
];
