import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import styles from './JsonEditor.module.css';

/** JSON with comments. The game's files may have comments, which CodeMirror's own JSON language does not know. */
const jsonWithComments = StreamLanguage.define({
  name: 'jsonc',
  startState: () => ({ depth: 0, inComment: false }),
  token(stream, state) {
    if (state.inComment || stream.match('/*')) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) return stream.match(/^\s*:/, false) ? 'propertyName' : 'string';
    if (stream.match(/^(-?\d[\d.eE+-]*|true|false|null)/)) return 'literal';
    const mark = stream.next() ?? '';
    if ('{['.includes(mark)) state.depth += 1;
    else if ('}]'.includes(mark)) state.depth -= 1;
    return null;
  },
  indent: (state, line, { unit }) => Math.max(0, state.depth - (/^\s*[}\]]/.test(line) ? 1 : 0)) * unit,
  languageData: {
    commentTokens: { line: '//' },
    closeBrackets: { brackets: ['[', '{', '"'] },
    indentOnInput: /^\s*[}\]]$/,
  },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, class: styles.key },
  { tag: tags.string, class: styles.string },
  { tag: tags.literal, class: styles.literal },
  { tag: tags.comment, class: styles.comment },
]);

export const syntax = [jsonWithComments, syntaxHighlighting(colours)];
