import { ChevronRight, Columns3, Eye, EyeOff, GripVertical, Lock, LockOpen, Repeat, Rows3 } from 'lucide-react';
import { memo } from 'react';
import { Button, type DropPosition } from 'react-aria-components';
import { useWords } from '../../base/i18n';
import { IconButton } from '../../base/ui';
import { kindIcons } from '../kindIcons';
import { idOf, type SlotKind, type SlotPath } from '../model/slots';
import { words } from '../words';
import styles from './Sidebar.module.css';

/** What the layer list shows of a slot. */
export type Layer = {
  path: SlotPath;
  kind: SlotKind;
  flow: string;
  isHidden: boolean;
  isLocked: boolean;
  isRepeated: boolean;
  /** Set if it shows nothing on the card in view. */
  isAbsent: boolean;
  layers: Layer[];
};

export type LayerActions = {
  select: (paths: SlotPath[]) => void;
  lock: (path: SlotPath, locks: boolean) => void;
  hide: (path: SlotPath, hides: boolean) => void;
  drop: (moved: SlotPath[], target: SlotPath, position: DropPosition) => void;
};

export const LayerRow = memo(function LayerRow({ layer, actions }: { layer: Layer; actions: LayerActions }) {
  const t = useWords(words);
  const { path, flow, isHidden, isLocked, isAbsent } = layer;
  let Icon = kindIcons[layer.kind];
  if (flow === 'row') Icon = Columns3;
  if (flow === 'column') Icon = Rows3;
  return (
    <div
      className={styles.row}
      data-absent={isAbsent || undefined}
      title={isAbsent && !isHidden ? t.notOnCard : undefined}
    >
      <Button slot="drag" className={styles.grip}>
        <GripVertical size={12} aria-hidden />
      </Button>
      {layer.layers.length > 0 ? (
        <Button slot="chevron" className={styles.chevron}>
          <ChevronRight size={12} aria-hidden />
        </Button>
      ) : (
        <span className={styles.chevron} />
      )}
      <Icon size={14} aria-hidden />
      <span className={styles.name}>{idOf(path)}</span>
      {layer.isRepeated && <Repeat size={12} aria-hidden />}
      <span className={styles.toggle} data-on={isLocked || undefined}>
        <IconButton
          icon={isLocked ? Lock : LockOpen}
          label={`${isLocked ? t.unlock : t.lock} ${idOf(path)}`}
          onPress={() => actions.lock(path, !isLocked)}
        />
      </span>
      <span className={styles.toggle} data-on={isHidden || undefined}>
        <IconButton
          icon={isHidden ? EyeOff : Eye}
          label={`${isHidden ? t.show : t.hide} ${idOf(path)}`}
          onPress={() => actions.hide(path, !isHidden)}
        />
      </span>
    </div>
  );
});
