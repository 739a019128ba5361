import { useDeferredValue, useMemo, useRef } from 'react';
import { wordsNow } from '../../base/i18n';
import { useSteady } from '../../base/ui/useSteady';
import { regroup, reorder } from '../actions';
import { type Editor, useEditor } from '../context';
import { idOf, isHidden, isSame, isWithin, keyOf, kindOf, parentOf, type SlotPath } from '../model/slots';
import { hidden, listed, locked } from '../model/structure';
import { asObject, isSet } from '../model/values';
import { words } from '../words';
import type { Layer, LayerActions } from './LayerRow';
import { LayerTree } from './LayerTree';

function layersOf({ template, rendering: { face } }: Editor): Layer[] {
  const drawn = face && new Set(face.slots.map(({ path }) => keyOf(path)));
  const inGroup = (group: SlotPath): Layer[] =>
    listed(template, group).map((slot) => {
      const path = [...group, slot.id];
      const properties = asObject(slot.properties);
      return {
        path,
        kind: kindOf(slot),
        flow: String(properties.flow),
        isHidden: isHidden(properties),
        isLocked: properties._locked === true,
        isRepeated: isSet(properties.repeat),
        isAbsent: drawn?.has(keyOf(path)) === false,
        layers: inGroup(path),
      };
    });
  return inGroup([]);
}

function actionsOn(editor: { current: Editor }): LayerActions {
  const t = () => wordsNow(words);
  return {
    select: (paths) => editor.current.select(paths),
    lock: (path, locks) => {
      const { template } = editor.current;
      void template.save(locks ? t().lock : t().unlock, locked(template, path, locks));
    },
    hide: (path, hides) => {
      const { template } = editor.current;
      void template.save(hides ? t().hide : t().show, hidden(template, path, hides));
    },
    drop: (moved, target, position) => {
      const group = position === 'on' ? target : parentOf(target);
      const newcomers = moved.filter((path) => !isSame(parentOf(path), group) && !isWithin(group, path));
      if (newcomers.length > 0) return regroup(editor.current, newcomers, group);
      if (position === 'on') return;
      const all = listed(editor.current.template, group).map(({ id }) => id);
      const isMoved = (id: string) => moved.some((path) => isSame(path, [...group, id]));
      const at = all.indexOf(idOf(target)) + (position === 'after' ? 1 : 0);
      const staying = (ids: string[]) => ids.filter((id) => !isMoved(id));
      reorder(editor.current, group, [...staying(all.slice(0, at)), ...all.filter(isMoved), ...staying(all.slice(at))]);
    },
  };
}

/**
 * The layer list. A frame can have a hundred rows, so the list renders again only when it differs, and after the card
 * does.
 */
export function Layers() {
  const editor = useEditor();
  const latest = useRef(editor);
  latest.current = editor;
  const layers = useDeferredValue(useSteady(layersOf(editor)));
  const selected = useDeferredValue(useSteady(editor.selection.map(keyOf)));
  const actions = useMemo(() => actionsOn(latest), []);
  return <LayerTree layers={layers} selected={selected} actions={actions} />;
}
