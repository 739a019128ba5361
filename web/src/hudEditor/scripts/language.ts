import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import colours from '../../shell/codeEditor/JsonEditor.module.css';
import { complete, explain, type Knowledge } from './completion';

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, class: colours.key },
  { tag: [tags.string, tags.regexp], class: colours.string },
  { tag: [tags.number, tags.bool, tags.null], class: colours.literal },
  { tag: tags.comment, class: colours.comment },
]);

/**
 * The editor's support for scripts. It calls `knowledge` anew each time, so that a save does not close the list of
 * suggestions.
 */
export function scriptLanguage(knowledge: () => Knowledge): Extension {
  return [
    javascriptLanguage,
    syntaxHighlighting(highlighting),
    autocompletion({ override: [(context) => complete(knowledge(), context), localCompletionSource], icons: false }),
    keymap.of([{ key: 'Tab', run: acceptCompletion }]),
    explain(() => knowledge().api),
    lintGutter(),
  ];
}
