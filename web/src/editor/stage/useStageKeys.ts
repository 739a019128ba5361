import { type KeyboardEvent, useState } from 'react';
import { useWords } from '../../base/i18n';
import { bursts } from '../../base/ui/bursts';
import { movableBoxes } from '../actions';
import { useEditor } from '../context';
import type { Point } from '../model/geometry';
import { keyOf, type SlotPath } from '../model/slots';
import type { Transform } from '../model/transform';
import { words } from '../words';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Arrows nudge, or with Ctrl resize. While Space is held, the pointer pans. */
export function useStageKeys() {
  const t = useWords(words);
  const editor = useEditor();
  const [gesture] = useState(bursts);
  const [isPanning, setPanning] = useState(false);

  function targetsOf({ target }: KeyboardEvent): SlotPath[] {
    const focused = target instanceof HTMLButtonElement ? target.value : undefined;
    if (!focused || editor.selection.some((path) => keyOf(path) === focused)) return editor.selection;
    const paths = [JSON.parse(focused)];
    editor.select(paths);
    return paths;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === ' ') setPanning(true);
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    const pixels = event.shiftKey ? 10 : 1;
    const by = { x: arrow.x * pixels, y: arrow.y * pixels };
    const resizes = event.ctrlKey || event.metaKey;
    const boxes = movableBoxes(editor, targetsOf(event));
    const transforms = boxes.map(({ path, rect: [, , width, height] }): Transform => {
      const edges = {
        left: 0,
        top: 0,
        right: Math.max(by.x, Math.min(0, 1 - width)),
        bottom: Math.max(by.y, Math.min(0, 1 - height)),
      };
      return resizes ? { kind: 'resize', path, edges } : { kind: 'move', path, by };
    });
    const label = resizes ? t.resize : t.move;
    editor.transform(label, transforms, [gesture(), label, ...boxes.map(({ path }) => keyOf(path))].join());
  }

  const onKeyUp = ({ key }: KeyboardEvent) => {
    if (key === ' ') setPanning(false);
  };
  return { isPanning, handlers: { onKeyDown, onKeyUp, onBlur: () => setPanning(false) } };
}
