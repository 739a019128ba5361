import { ChevronRight, Columns3, Eye, EyeOff, GripVertical, Lock, LockOpen, Repeat, Rows3 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import {
  Button,
  DropIndicator,
  type Key,
  Tree,
  TreeItem,
  TreeItemContent,
  useDragAndDrop,
} from 'react-aria-components';
import type { SlotView } from '../../api/types';
import { useWords } from '../../i18n';
import { Hint, IconButton } from '../../ui';
import { regroup, reorder } from '../actions';
import { useEditor } from '../context';
import { kindIcons } from '../kindIcons';
import {
  allPaths,
  idOf,
  isHidden,
  isSame,
  isWithin,
  keyOf,
  kindOf,
  parentOf,
  type SlotPath,
  slotAt,
} from '../model/slots';
import { hidden, listed, locked } from '../model/structure';
import { asObject, isSet } from '../model/values';
import { words } from '../words';
import styles from './Sidebar.module.css';

const pathOf = (key: Key): SlotPath => JSON.parse(String(key));

function Row({ slot, path }: { slot: SlotView; path: SlotPath }) {
  const t = useWords(words);
  const { template, rendering } = useEditor();
  const properties = asObject(slot.properties);
  const { flow } = properties;
  const Icon = flow === 'row' ? Columns3 : flow === 'column' ? Rows3 : kindIcons[kindOf(slot)];
  const [isOff, isLocked] = [isHidden(properties), properties._locked === true];
  const isAbsent = rendering.face && !rendering.face.slots.some((box) => isSame(box.path, path));
  const [lockLabel, hideLabel] = [
    `${isLocked ? t.unlock : t.lock} ${slot.id}`,
    `${isOff ? t.show : t.hide} ${slot.id}`,
  ];
  return (
    <div
      className={styles.row}
      data-absent={isAbsent || undefined}
      title={isAbsent && !isOff ? t.notOnCard : undefined}
    >
      <Button slot="drag" className={styles.grip}>
        <GripVertical size={12} aria-hidden />
      </Button>
      {slot.slots.length > 0 ? (
        <Button slot="chevron" className={styles.chevron}>
          <ChevronRight size={12} aria-hidden />
        </Button>
      ) : (
        <span className={styles.chevron} />
      )}
      <Icon size={14} aria-hidden />
      <span className={styles.name}>{slot.id}</span>
      {isSet(properties.repeat) && <Repeat size={12} aria-hidden />}
      <span className={styles.toggle} data-on={isLocked || undefined}>
        <IconButton
          icon={isLocked ? Lock : LockOpen}
          label={lockLabel}
          onPress={() => template.save(lockLabel, locked(template, path, !isLocked))}
        />
      </span>
      <span className={styles.toggle} data-on={isOff || undefined}>
        <IconButton
          icon={isOff ? EyeOff : Eye}
          label={hideLabel}
          onPress={() => template.save(hideLabel, hidden(template, path, !isOff))}
        />
      </span>
    </div>
  );
}

export function Layers() {
  const t = useWords(words);
  const editor = useEditor();
  const { template, selection, select } = editor;
  const tree = useRef<HTMLDivElement>(null);
  const [collapsed, setCollapsed] = useState<string[]>([]);
  const keys = allPaths(template.slots).map(keyOf);

  const last = keyOf(selection.at(-1) ?? []);
  useEffect(() => {
    const groups = parentOf(pathOf(last)).map((_, depth, group) => keyOf(group.slice(0, depth + 1)));
    setCollapsed((before) =>
      before.some((key) => groups.includes(key)) ? before.filter((key) => !groups.includes(key)) : before,
    );
    const frame = requestAnimationFrame(() =>
      tree.current?.querySelector(`[data-key="${CSS.escape(last)}"]`)?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [last]);

  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (moved) => [...moved].map((key) => ({ 'text/plain': idOf(pathOf(key)) })),
    shouldAcceptItemDrop: ({ key }) => {
      const slot = slotAt(template.slots, pathOf(key));
      return slot !== undefined && kindOf(slot) === 'group';
    },
    onMove: ({ keys: moved, target }) => {
      const beside = pathOf(target.key);
      const group = target.dropPosition === 'on' ? beside : parentOf(beside);
      const newcomers = [...moved]
        .map(pathOf)
        .filter((path) => !isSame(parentOf(path), group) && !isWithin(group, path));
      if (newcomers.length > 0) return regroup(editor, newcomers, group);
      if (target.dropPosition === 'on') return;
      const all = listed(template, group).map(({ id }) => id);
      const isMoved = (id: string) => moved.has(keyOf([...group, id]));
      const at = all.indexOf(idOf(beside)) + (target.dropPosition === 'after' ? 1 : 0);
      const staying = (ids: string[]) => ids.filter((id) => !isMoved(id));
      reorder(editor, group, [...staying(all.slice(0, at)), ...all.filter(isMoved), ...staying(all.slice(at))]);
    },
    renderDropIndicator: (target) => <DropIndicator target={target} className={styles.dropLine} />,
  });

  const itemsOf = (group: SlotPath) =>
    listed(template, group).map((slot) => {
      const path = [...group, slot.id];
      return (
        <TreeItem key={slot.id} id={keyOf(path)} textValue={slot.id} className={styles.item}>
          <TreeItemContent>
            <Row slot={slot} path={path} />
          </TreeItemContent>
          {itemsOf(path)}
        </TreeItem>
      );
    });

  return (
    <Tree
      ref={tree}
      className={styles.tree}
      aria-label={t.layers}
      selectionMode="multiple"
      selectionBehavior="replace"
      selectedKeys={selection.map(keyOf)}
      onSelectionChange={(chosen) => select([...(chosen === 'all' ? keys : chosen)].map(pathOf))}
      expandedKeys={keys.filter((key) => !collapsed.includes(key))}
      onExpandedChange={(expanded) => setCollapsed(keys.filter((key) => !expanded.has(key)))}
      dragAndDropHooks={dragAndDropHooks}
      renderEmptyState={() => <Hint>{t.noSlots}</Hint>}
    >
      {itemsOf([])}
    </Tree>
  );
}
