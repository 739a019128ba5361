import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import type { EditorState, Extension, Line } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { redo, undo } from '../../base/store/edits';
import type { TextSaver } from './TextSaver';

const floating = { background: 'var(--surface-raised)', color: 'var(--text)', border: 'none' };

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--text-small)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.65' },
  '.cm-content': { padding: '8px 0 64px', outline: 'none' },
  '.cm-line': { paddingLeft: '6ch', textIndent: '-5.5ch' },
  '.cm-gutters': { background: 'var(--surface)', color: 'var(--text-muted)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { paddingLeft: '12px' },
  '.cm-activeLine': { background: 'var(--hover)' },
  '.cm-cursor': { borderColor: 'var(--text)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'color-mix(in srgb, var(--accent) 28%, transparent)',
  },
  '.cm-tooltip': { ...floating, borderRadius: 'var(--radius)', boxShadow: 'var(--shadow-float)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
  '.cm-panels': floating,
  '.cm-textfield, .cm-button': {
    background: 'var(--field)',
    border: 'none',
    borderRadius: 'var(--radius)',
    fontSize: 'inherit',
  },
});

/** The look and keys of any text, in any language. */
export const basics: Extension = [
  lineNumbers(),
  highlightActiveLine(),
  drawSelection(),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  search({ top: true }),
  theme,
  EditorView.lineWrapping,
  // Leaves room for the list of problems to appear without hiding the cursor.
  EditorView.scrollMargins.of(() => ({ bottom: 64 })),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
];

/**
 * Saves the text on leaving it, and gives the undo and redo keys to the studio's history. The editor keeps no history
 * of its own.
 */
export function savedBy(saver: TextSaver): Extension {
  const afterSaving = (travel: () => unknown) => () => {
    void saver.flush().then(travel);
    return true;
  };
  return [
    keymap.of([
      { key: 'Mod-z', run: afterSaving(undo), shift: afterSaving(redo) },
      { key: 'Mod-y', run: afterSaving(redo) },
    ]),
    EditorView.domEventHandlers({ blur: () => void saver.flush() }),
  ];
}

export function goTo(view: EditorView, position: number) {
  view.dispatch({ selection: { anchor: position }, effects: EditorView.scrollIntoView(position, { y: 'center' }) });
}

/** The line with this number, counted from 1, or else the nearest line that exists. */
export function lineAt({ doc }: EditorState, line: number): Line {
  return doc.line(Math.max(1, Math.min(line, doc.lines)));
}

export function goToLine(view: EditorView, line: number) {
  goTo(view, lineAt(view.state, line).from);
  view.focus();
}
