// Creates, copies, renames and deletes layouts and scripts. Each action is one step of the history, with all that it
// changes in game.json.

import { get } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { Change, Document, HudLibrary } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { reportFailure } from '../../base/problems/reportFailure';
import { isObject } from '../../base/store/changes';
import { edit, offerUndo, whenSaved } from '../../base/store/edits';
import { gameNow } from '../../base/store/store';
import { toast } from '../../base/ui';
import { withValueSet } from '../../shell/codeEditor/textEdits';
import type { Scope } from '../../shell/settings/scope';
import { setDraft } from '../json/drafts';
import type { Layout } from '../model/layout';
import { asLayout } from '../model/soundness';
import { forgetView } from '../model/view';
import { allWidgets } from '../model/widgets';
import { renameTab, showTab } from '../tabs';
import { attach, attachedIn, replaceEverywhere } from './attachments';
import { fileName, freeStem, type Item, itemsOf, layoutFile, stemOf } from './items';
import { words } from './words';

/** The change that creates a file. The empty `was` keeps it from overwriting a file that has appeared meanwhile. */
const newFile = (file: string, text: string): Change => ({ op: 'text', file, text, was: '' });

export async function readSaved(file: string): Promise<Document | null> {
  await whenSaved([file]);
  return get(routes.document(file)).catch(reportFailure);
}

/** Why the game can have no more layouts. */
export function libraryLimit({ layouts, most_layouts: most }: HudLibrary): string | false {
  return layouts.length >= most && wordsNow(words).libraryFull(most);
}

/** Why a variant can attach no more. */
export function variantLimit({ most_attached: most }: HudLibrary, scope: Scope): string | false {
  return attachedIn(scope, 'ui').length >= most && wordsNow(words).variantFull(most);
}

function startAfresh(id: string) {
  forgetView(id);
  setDraft(id, undefined);
}

export async function newLayout(library: HudLibrary, scope: Scope) {
  const t = wordsNow(words);
  const id = freeStem('hud', layoutFile, itemsOf(library, 'ui'));
  const name = id.replace('hud', 'HUD').replace('-', ' ');
  const text = `${JSON.stringify({ format: 1, id, name, widgets: [] }, null, 2)}\n`;
  const isFull = variantLimit(library, scope);
  startAfresh(id);
  if (!(await edit(t.newLayout, [newFile(layoutFile(id), text), ...(isFull ? [] : attach(scope, 'ui', id))]))) return;
  if (isFull) toast(t.leftUnattached(name), { detail: isFull });
  showTab(layoutFile(id));
}

export async function newScript(library: HudLibrary, scope: Scope) {
  const t = wordsNow(words);
  const fileOf = (stem: string) => `scripts/${stem}.js`;
  const file = fileOf(freeStem('game', fileOf, itemsOf(library, 'scripts')));
  const text = `// ${t.starterStart}
table.onStart(() => {
  table.say('${t.starterBegins}');
});

// ${t.starterAction}
ui.onAction(({ action, seat }) => {
  const who = seat ? table.name(seat) : '${t.starterSomeone}';
  table.say(\`\${who} ${t.starterPressed} \${action}.\`);
});

// ${t.starterNext}
`;
  if (await edit(t.newScript, [newFile(file, text), ...attach(scope, 'scripts', file)])) showTab(file);
}

/** What an item becomes under a new name, with a file that none of `others` has. */
export function named(item: Item, name: string, others: Item[]): Item {
  if (item.list === 'ui') {
    const key = freeStem(stemOf(name, item.key), layoutFile, others);
    return { list: 'ui', key, file: layoutFile(key), name };
  }
  const fileOf = (stem: string) => `scripts/${stem}.js`;
  const file = fileOf(freeStem(stemOf(name.replace(/\.js$/i, ''), 'script'), fileOf, others));
  return { list: 'scripts', key: file, file, name: fileName(file) };
}

/**
 * A file's text with the item's id and name written into it. Its comments and spacing stay. A script, or a layout that
 * cannot be read, is left as it is.
 */
function textAs({ list, key, name }: Item, { text, json }: Document): string {
  if (list === 'scripts' || !isObject(json)) return text ?? '';
  return withValueSet(withValueSet(text ?? '', ['id'], key), ['name'], name);
}

function withFreshWidgetIds(text: string, layout: Layout, library: HudLibrary): string {
  const taken = new Set(library.layouts.flatMap(({ widgets }) => widgets));
  return allWidgets(layout).reduce((written, { widget, path }) => {
    let number = 2;
    while (taken.has(`${widget.id}_${number}`)) number += 1;
    taken.add(`${widget.id}_${number}`);
    return withValueSet(written, [...path, 'id'], `${widget.id}_${number}`);
  }, text);
}

/** Copies a layout or a script. With a scope, the copy is attached there, and a layout's widgets then get new ids. */
export async function duplicate(item: Item, library: HudLibrary, scope?: Scope) {
  const t = wordsNow(words);
  const document = await readSaved(item.file);
  if (!document) return;
  const copy = named(item, t.copyOf(item.name.replace(/\.js$/, '')), itemsOf(library, item.list));
  const layout = scope && asLayout(document.json);
  const text = layout ? withFreshWidgetIds(textAs(copy, document), layout, library) : textAs(copy, document);
  startAfresh(copy.key);
  const changes = [newFile(copy.file, text), ...(scope ? attach(scope, copy.list, copy.key) : [])];
  if (!(await edit(t.duplicateOf(item.name), changes))) return;
  toast(t.made(copy.name), {
    detail: scope ? t.freshIds : t.notAttachedYet,
    action: { label: t.open, run: () => showTab(copy.file) },
  });
}

export async function rename(item: Item, renamed: Item) {
  const document = await readSaved(item.file);
  if (!document) return;
  const label = wordsNow(words).renameOf(item.name);
  const text = textAs(renamed, document);
  if (renamed.file === item.file) {
    await edit(label, [{ op: 'text', file: item.file, text, was: document.hash ?? undefined }]);
    return;
  }
  startAfresh(renamed.key);
  renameTab(item.file, renamed.file);
  await edit(label, [
    { op: 'delete', file: item.file },
    newFile(renamed.file, text),
    ...replaceEverywhere(gameNow().settings, item.list, item.key, renamed.key),
  ]);
}

export async function remove({ list, key, file, name }: Item) {
  const t = wordsNow(words);
  const changes: Change[] = [{ op: 'delete', file }, ...replaceEverywhere(gameNow().settings, list, key, undefined)];
  if (await edit(t.deleteOf(name), changes)) offerUndo(t.deleted(name));
}
