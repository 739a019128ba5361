import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
  type LucideIcon,
} from 'lucide-react';
import { create } from 'zustand';
import { useWords } from '../base/i18n';
import type { Command } from '../shell/navigation/commands';
import { addSlots, movableBoxes, shiftInList } from './actions';
import { useEditor } from './context';
import { aligned, distributed, type Side } from './model/arrange';
import type { Axis } from './model/geometry';
import { childrenAt, isHidden, outermost, parentOf, propertiesAt } from './model/slots';
import { type Copy, copiesOf, hidden, locked, removed } from './model/structure';
import { words } from './words';

/** The copied slots. They outlive the open template, so that they can be pasted into another. */
const useClipboard = create<{ copies: Copy[] }>(() => ({ copies: [] }));

export function useSlotCommands(): Command[] {
  const t = useWords(words);
  const editor = useEditor();
  const { template, selection, select } = editor;
  const { copies } = useClipboard();
  const paths = outermost(selection);
  const [first = []] = paths;
  const disabledReason = paths.length === 0 && t.selectFirst;
  const single = paths.length !== 1 && t.selectOne;
  const copied = () => copiesOf(template, editor.rendering.face, paths);
  const copy = () => useClipboard.setState({ copies: copied() });
  const remove = (label: string) => void template.save(label, removed(template, paths));
  const hides = !isHidden(propertiesAt(template.slots, first));
  const locks = propertiesAt(template.slots, first)._locked !== true;
  const hideLabel = hides ? t.hide : t.show;
  const lockLabel = locks ? t.lock : t.unlock;
  const siblings = childrenAt(template.slots, parentOf(first)).map(({ id }) => [...parentOf(first), id]);

  return [
    { label: t.copy, keys: 'Mod+C', disabledReason, run: copy },
    {
      label: t.cut,
      keys: 'Mod+X',
      disabledReason,
      run: () => {
        copy();
        remove(t.cut);
      },
    },
    {
      label: t.paste,
      keys: 'Mod+V',
      disabledReason: copies.length === 0 && t.copyFirst,
      run: () => addSlots(editor, t.paste, copies),
    },
    { label: t.duplicate, keys: 'Mod+D', disabledReason, run: () => addSlots(editor, t.duplicate, copied()) },
    { label: t.moveUp, keys: 'Mod+]', disabledReason: single, run: () => shiftInList(editor, first, -1) },
    { label: t.moveDown, keys: 'Mod+[', disabledReason: single, run: () => shiftInList(editor, first, 1) },
    {
      label: hideLabel,
      keys: 'Mod+Shift+H',
      disabledReason,
      run: () =>
        template.save(
          hideLabel,
          paths.flatMap((path) => hidden(template, path, hides)),
        ),
    },
    {
      label: lockLabel,
      keys: 'Mod+Shift+L',
      disabledReason,
      run: () =>
        template.save(
          lockLabel,
          paths.flatMap((path) => locked(template, path, locks)),
        ),
    },
    {
      label: t.selectGroup,
      keys: 'G',
      disabledReason: first.length < 2 && t.notInGroup,
      run: () => select([parentOf(first)]),
    },
    { label: t.selectAll, keys: 'Mod+A', run: () => select(siblings) },
    { label: t.deselect, keys: 'Escape', disabledReason, run: () => select([]) },
    { label: t.remove, keys: ['Delete', 'Backspace'], disabledReason, run: () => remove(t.remove) },
  ];
}

export function useArrangeCommands(): (Command & { icon: LucideIcon; keys?: string })[] {
  const t = useWords(words);
  const editor = useEditor();
  const { face } = editor.rendering;
  const boxes = movableBoxes(editor, editor.selection);
  const align = (label: string, icon: LucideIcon, keys: string, axis: Axis, side: Side) => ({
    label,
    icon,
    keys,
    disabledReason: boxes.length === 0 && t.selectMovable,
    run: () => {
      if (face) editor.transform(label, aligned(boxes, face, axis, side));
    },
  });
  const distribute = (label: string, icon: LucideIcon, axis: Axis) => ({
    label,
    icon,
    disabledReason: boxes.length < 3 && t.selectThree(label),
    run: () => editor.transform(label, distributed(boxes, axis)),
  });
  return [
    align(t.alignLeft, AlignStartVertical, 'Alt+A', 'x', 'start'),
    align(t.alignCentres, AlignCenterVertical, 'Alt+H', 'x', 'middle'),
    align(t.alignRight, AlignEndVertical, 'Alt+D', 'x', 'end'),
    align(t.alignTop, AlignStartHorizontal, 'Alt+W', 'y', 'start'),
    align(t.alignMiddles, AlignCenterHorizontal, 'Alt+V', 'y', 'middle'),
    align(t.alignBottom, AlignEndHorizontal, 'Alt+S', 'y', 'end'),
    distribute(t.distributeAcross, AlignHorizontalSpaceBetween, 'x'),
    distribute(t.distributeDown, AlignVerticalSpaceBetween, 'y'),
  ];
}
