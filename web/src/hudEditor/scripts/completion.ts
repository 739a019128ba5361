import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { SyntaxNode } from '@lezer/common';
import type { HudLibrary, LayoutEntry } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { byName, type Declared, membersOf, type ScriptApi } from './api';
import styles from './Script.module.css';
import { words } from './words';

export type Knowledge = { api: ScriptApi; library: HudLibrary };

const textOf = (state: EditorState, node: SyntaxNode | null) => (node ? state.sliceDoc(node.from, node.to) : '');

/** The members of a global, or those of an interface for a variable that is named after one, such as `card`. */
function membersOfName({ globals, interfaces }: ScriptApi, name: string): Declared[] {
  const owner =
    byName(globals, name) ?? interfaces.find((declared) => name.toLowerCase().endsWith(declared.name.toLowerCase()));
  return owner?.members ?? [];
}

function calledBy(api: ScriptApi, state: EditorState, call: SyntaxNode | null | undefined): Declared | undefined {
  const [owner = '', name = ''] = textOf(state, call?.firstChild ?? null).split('.');
  return byName(membersOfName(api, owner), name);
}

/** The parameter or the option that an expression is given as. */
function placeOf(api: ScriptApi, state: EditorState, node: SyntaxNode | null | undefined): Declared | undefined {
  const parent = node?.parent;
  if (parent?.name === 'Property')
    return byName(membersOf(api, placeOf(api, state, parent.parent)), textOf(state, parent.firstChild));
  if (!node || parent?.name !== 'ArgList') return undefined;
  const position = parent.getChildren(',').filter(({ to }) => to <= node.from).length;
  return calledBy(api, state, parent.parent)?.parameters?.[position];
}

/** The `action` of `action === '…'` or of `switch (event.action)`. */
function comparedWith(state: EditorState, { parent }: SyntaxNode): string | undefined {
  const other =
    parent?.name === 'CaseLabel'
      ? parent.parent?.prevSibling
      : parent?.name === 'BinaryExpression' && parent.getChild('CompareOp') && parent.firstChild;
  return other ? /(\w+)\)?$/.exec(textOf(state, other))?.[1] : undefined;
}

function wordsFor(
  { name, type }: Pick<Declared, 'name' | 'type'>,
  { layouts, seats, zones }: HudLibrary,
): Completion[] {
  const t = wordsNow(words);
  const ofLayouts = (optionsOf: (layout: LayoutEntry) => Completion[]) =>
    layouts.flatMap((layout) => optionsOf(layout).map((option) => ({ boost: Number(layout.is_attached), ...option })));
  const inLayout = (layout: LayoutEntry, labels: string[]) => labels.map((label) => ({ label, detail: layout.name }));
  if (name === 'key') {
    const option = (key: string) => ({
      label: key.replace(/^seat\./, ''),
      detail: key.startsWith('seat.') ? t.perSeat : t.ofTable,
    });
    return ofLayouts(({ keys }) => keys.map(option));
  }
  if (name === 'id' || name === 'widget') return ofLayouts((layout) => inLayout(layout, layout.widgets));
  if (name === 'action') return ofLayouts((layout) => inLayout(layout, layout.buttons));
  const seatsIfWanted = /\bSeat\b/.test(type) ? seats : [];
  const places = /\bZone\b/.test(type) ? zones : seatsIfWanted;
  return [
    ...places.map((place) => ({ label: place.id, detail: place.name })),
    ...[...type.matchAll(/'(\w+)'/g)].map(([, label = '']) => ({ label })),
  ];
}

function inString({ api, library }: Knowledge, state: EditorState, node: SyntaxNode): Completion[] {
  const compared = comparedWith(state, node) ?? '';
  const eventMembers = ['Action', 'Move'].flatMap((name) => byName(api.interfaces, name)?.members ?? []);
  const place = placeOf(api, state, node) ?? byName(eventMembers, compared);
  return place ? wordsFor(place, library) : [];
}

function explanationOf({ name, signature, doc }: Declared): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: styles.explanation });
  box.append(Object.assign(document.createElement('code'), { textContent: name + signature }));
  if (doc) box.append(Object.assign(document.createElement('p'), { textContent: doc.replaceAll('`', '') }));
  return box;
}

function optionOf(thing: Declared): Completion {
  const { name, parameters } = thing;
  const detail = parameters && `(${parameters.map((declared) => declared.name).join(', ')})`;
  return { label: name, detail, boost: 2, info: () => explanationOf(thing) };
}

/** The keys of the object or of the handler's pattern that the cursor is in, where a key is due. */
function keysAt(api: ScriptApi, state: EditorState, node: SyntaxNode): Declared[] | undefined {
  const isKey = !node.prevSibling && ['Property', 'PatternProperty'].includes(node.parent?.name ?? '');
  let object: SyntaxNode | null | undefined = node;
  if (isKey) object = node.parent?.parent;
  else if (['{', ','].includes(node.name)) object = node.parent;
  const eventMembersOf = (handler?: SyntaxNode | null) => membersOf(api, placeOf(api, state, handler)?.parameters?.[0]);
  if (object?.name === 'ObjectPattern') return eventMembersOf(object.parent?.parent);
  if (object?.name !== 'ObjectExpression') return undefined;
  // Until its arrow is typed, a handler reads as an object in brackets.
  const isHandler = object.parent?.name === 'ParenthesizedExpression';
  return isHandler ? eventMembersOf(object.parent) : membersOf(api, placeOf(api, state, object));
}

export function complete(knowledge: Knowledge, context: CompletionContext): CompletionResult | null {
  const { api } = knowledge;
  const { state, pos, explicit } = context;
  const node = syntaxTree(state).resolveInner(pos, -1);
  if (node.name === 'String') {
    const isClosed = pos === node.to && /^(['"]).*\1$/.test(textOf(state, node));
    return isClosed ? null : { from: node.from + 1, options: inString(knowledge, state, node), validFor: /^[\w.-]*$/ };
  }
  if (/Comment|TemplateString/.test(node.name)) return null;

  const [, owner, typed = ''] = /(?:([\w$]*)\??\.)?([\w$]*)$/.exec(state.sliceDoc(Math.max(0, pos - 80), pos)) ?? [];
  const found = (options: Completion[]) => ({ from: pos - typed.length, options, validFor: /^[\w$]*$/ });
  if (owner === 'state') {
    const used = [...state.doc.toString().matchAll(/\bstate\.(\w+)/g)].map(([, label = '']) => label);
    return found([...new Set(used)].filter((label) => label !== typed).map((label) => ({ label })));
  }
  if (owner !== undefined) return found(membersOfName(api, owner).map(optionOf));
  if (!typed && !explicit) return null;
  return found((keysAt(api, state, node) ?? api.globals).map(optionOf));
}

export function explain(api: () => ScriptApi) {
  return hoverTooltip(({ state }, position, side) => {
    const node = syntaxTree(state).resolveInner(position, side);
    const owner = node.name === 'PropertyName' && membersOfName(api(), textOf(state, node.parent?.firstChild ?? null));
    const thing = byName(owner || (node.name === 'VariableName' ? api().globals : []), textOf(state, node));
    return thing ? { pos: node.from, end: node.to, above: true, create: () => ({ dom: explanationOf(thing) }) } : null;
  });
}
