// What can be done to slots, for the panes, menus and keys alike.

import type { ColumnView } from '../base/api/types';
import { wordsNow } from '../base/i18n';
import { toast } from '../base/ui';
import { withKeyRenamed, withKeysOrdered } from '../shell/codeEditor/textEdits';
import type { Editor } from './context';
import type { Point } from './model/geometry';
import { nameOf, slotOfColumn } from './model/newSlots';
import { boxAt, childrenAt, idOf, isLocked, outermost, parentOf, propertiesAt, type SlotPath } from './model/slots';
import { added, type Copy, flowOrderAt, listed, regrouped, restacked } from './model/structure';
import { asObject, freeName, isSet, toId, valueAt } from './model/values';
import { layoutSteps, mayBeInherited, ownSteps, sourcesOf, takenIds, type Write } from './model/writes';
import { words } from './words';

/** The boxes of the selected slots that can be moved: drawn, unlocked, and not inside another of them. */
export function movableBoxes({ template, rendering }: Editor, paths: readonly SlotPath[]) {
  const free = outermost(paths).filter((path) => !isLocked(template.slots, path));
  return free.flatMap((path) => boxAt(rendering.face?.slots ?? [], path) ?? []);
}

export function addSlots({ template, select }: Editor, label: string, copies: readonly Copy[]) {
  const { writes, paths } = added(template, copies);
  void template.save(label, writes);
  select(paths);
  // The stage takes the focus once any menu has closed, so that the arrow keys nudge the new slots.
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-stage]')?.focus({ preventScroll: true }));
}

export function regroup({ template, rendering, select }: Editor, moved: readonly SlotPath[], group: SlotPath) {
  const { writes, paths } = regrouped(template, rendering.face, outermost(moved), group);
  void template.save(wordsNow(words).regroup, writes);
  select(paths);
}

export function addColumn(editor: Editor, column: ColumnView, centre?: Point) {
  const { card, rendering } = editor;
  if (!card || !rendering.face) return;
  const t = wordsNow(words);
  const index = card.deck.columns.findIndex(({ key }) => key === column.key);
  const cells = card.deck.cards.map(({ cells }) => cells[index] ?? '');
  addSlots(editor, t.addNamed(nameOf(column)), [slotOfColumn(column, cells, rendering.face, centre)]);
  if (!card.card.cells[index]?.trim() && column.part !== 'art') toast(t.emptyHere(nameOf(column)));
}

/** Gives a group's slots the order `ids` in the layer list. */
export function reorder({ template }: Editor, group: SlotPath, ids: readonly string[]) {
  if (listed(template, group).every((slot, index) => slot.id === ids[index])) return;
  const label = wordsNow(words).reorder;
  const steps = flowOrderAt(template, group);
  if (steps) void template.rewrite(label, (text) => withKeysOrdered(text, steps, ids));
  else void template.save(label, restacked(template, group, ids));
  if (!steps && isSet(propertiesAt(template.slots, group).flow)) toast(wordsNow(words).inheritedFlow);
}

/** Moves a slot up (-1) or down (1) the layer list. */
export function shiftInList(editor: Editor, path: SlotPath, by: number) {
  const ids = listed(editor.template, parentOf(path)).map(({ id }) => id);
  const from = ids.indexOf(idOf(path));
  reorder(editor, parentOf(path), ids.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, idOf(path)));
}

export function canRename({ template }: Editor, path: SlotPath): boolean {
  if (ownSteps(template, path)[0] === 'layers' || sourcesOf(template, path).length === 0) return false;
  return !isSet(valueAt(template.own, ['extends'])) || !mayBeInherited(template, path);
}

export async function rename({ template, select }: Editor, path: SlotPath, name: string) {
  const group = parentOf(path);
  const old = idOf(path);
  const taken = takenIds(template, group).filter((id) => id !== old);
  const id = freeName(toId(name), taken);
  if (!id || id === old || !childrenAt(template.slots, group).some((slot) => slot.id === old)) return;
  const places = sourcesOf(template, path).filter((steps) => steps.at(-2) === 'slots');
  const variants = Object.keys(asObject(valueAt(template.game, ['variants'])));
  const writes = [undefined, ...variants].flatMap((variant): Write[] => {
    const overrides = [...layoutSteps(variant), 'slot_overrides', template.id];
    const override = valueAt(template.game, [...overrides, old]);
    if (override === undefined) return [];
    return [
      { in: 'game', steps: [...overrides, id], value: override },
      { in: 'game', steps: [...overrides, old], value: undefined },
    ];
  });
  const renamed = (text: string) => places.reduce((before, steps) => withKeyRenamed(before, steps, id), text);
  // The old and the new id are both selected, so that the slot stays selected before and after the save.
  select([path, [...group, id]]);
  await template.rewrite(wordsNow(words).rename, renamed, writes);
}
