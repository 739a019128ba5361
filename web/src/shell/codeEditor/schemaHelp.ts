// Completion, explanations and checks from a JSON Schema, by the service that Visual Studio Code uses.

import { autocompletion, type Completion, type CompletionSource, snippet } from '@codemirror/autocomplete';
import { type Diagnostic, linter, lintGutter } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import {
  type CompletionItem,
  CompletionItemKind,
  getLanguageService,
  type Range,
  TextDocument,
} from 'vscode-json-languageservice';
import styles from './JsonEditor.module.css';
import type { Schema } from './useSchema';

/** The service numbers a snippet's fields as `$1`, and CodeMirror as `#{1}`. */
function toSnippet(text: string): string {
  const fields = text.replace(/(?<!\\)\$(\d)/g, '#{$1}').replace(/\\([$\\])/g, '$1');
  // Without a field, the cursor would stay in front of what was put in.
  return /[#$]\{\d/.test(fields) ? fields : `${fields}#{}`;
}

/** The service leaves the colon off a key that takes several types. */
function withColon(key: string, after: string): string {
  if (key.includes(':') || /^\s*:/.test(after)) return key;
  return `${key}: $1${/^\s*["/]/.test(after) ? ',' : ''}`;
}

export function schemaHelp(schema: Schema | undefined): Extension {
  const service = getLanguageService({ schemaRequestService: async () => JSON.stringify(schema ?? {}) });
  service.configure({
    allowComments: true,
    schemas: [{ uri: 'overhand://schema', fileMatch: ['*'], schema: schema ?? {} }],
  });

  const read = (state: EditorState) => {
    const text = TextDocument.create('overhand://game/file.json', 'jsonc', 0, state.doc.toString());
    const span = ({ start, end }: Range) => ({ from: text.offsetAt(start), to: text.offsetAt(end) });
    return { text, json: service.parseJSONDocument(text), span };
  };

  const complete: CompletionSource = async (context) => {
    const word = context.matchBefore(/"?[\w$]*/);
    if (!word || (!word.text && !context.explicit)) return null;
    const { text, json, span } = read(context.state);
    const list = await service.doComplete(text, text.positionAt(context.pos), json);
    const toOption = ({ label, kind, documentation, textEdit }: CompletionItem): Completion[] => {
      if (!textEdit || !('range' in textEdit)) return [];
      const { from, to } = span(textEdit.range);
      const written =
        kind === CompletionItemKind.Property
          ? withColon(textEdit.newText, context.state.sliceDoc(to))
          : textEdit.newText;
      return [
        {
          label: label.replaceAll('"', ''),
          info: typeof documentation === 'object' ? documentation.value : documentation,
          apply: (view, option) =>
            snippet(toSnippet(written))(view, option, from, to + view.state.doc.length - context.state.doc.length),
        },
      ];
    };
    return {
      from: word.from + (word.text.startsWith('"') ? 1 : 0),
      options: list?.items.flatMap(toOption) ?? [],
      validFor: /^[\w$]*$/,
    };
  };

  const check = async ({ state }: { state: EditorState }): Promise<Diagnostic[]> => {
    const { text, json, span } = read(state);
    const found = await service.doValidation(text, json, { comments: 'ignore', trailingCommas: 'ignore' });
    return found.map(({ range, severity, message }) => ({
      ...span(range),
      severity: severity === 1 ? 'error' : 'warning',
      message: typeof message === 'string' ? message : message.value,
    }));
  };

  const explain = hoverTooltip(async ({ state }, position) => {
    const { text, json, span } = read(state);
    const hover = await service.doHover(text, text.positionAt(position), json);
    const parts = [hover?.contents ?? []].flat().map((part) => (typeof part === 'string' ? part : part.value));
    const words = parts.join(' ').replace(/\\(.)/g, '$1').replaceAll('&nbsp;', ' ');
    if (!hover?.range || !words.trim()) return null;
    const dom = Object.assign(document.createElement('p'), { textContent: words, className: styles.explanation });
    return { pos: span(hover.range).from, above: true, create: () => ({ dom }) };
  });

  return [autocompletion({ override: [complete], icons: false }), linter(check, { delay: 250 }), lintGutter(), explain];
}
