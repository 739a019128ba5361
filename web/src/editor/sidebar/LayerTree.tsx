import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { DropIndicator, type Key, Tree, TreeItem, TreeItemContent, useDragAndDrop } from 'react-aria-components';
import { useWords } from '../../base/i18n';
import { Hint } from '../../base/ui';
import { idOf, isWithin, keyOf, parentOf, type SlotPath } from '../model/slots';
import { words } from '../words';
import { type Layer, type LayerActions, LayerRow } from './LayerRow';
import styles from './Sidebar.module.css';

const pathOf = (key: Key): SlotPath => JSON.parse(String(key));
const flattened = (layers: Layer[]): Layer[] => layers.flatMap((layer) => [layer, ...flattened(layer.layers)]);

function itemsOf(layers: Layer[], actions: LayerActions): ReactNode {
  return layers.map((layer) => (
    <TreeItem key={idOf(layer.path)} id={keyOf(layer.path)} textValue={idOf(layer.path)} className={styles.item}>
      <TreeItemContent>
        <LayerRow layer={layer} actions={actions} />
      </TreeItemContent>
      {itemsOf(layer.layers, actions)}
    </TreeItem>
  ));
}

type Props = { layers: Layer[]; selected: string[]; actions: LayerActions };

export const LayerTree = memo(function LayerTree({ layers, selected, actions }: Props) {
  const t = useWords(words);
  const tree = useRef<HTMLDivElement>(null);
  const [collapsed, setCollapsed] = useState<string[]>([]);
  const items = useMemo(() => itemsOf(layers, actions), [layers, actions]);
  const all = flattened(layers);
  const keys = all.map(({ path }) => keyOf(path));

  const last = selected.at(-1);
  useEffect(() => {
    if (!last) return;
    const hidesIt = (key: string) => isWithin(parentOf(pathOf(last)), pathOf(key));
    setCollapsed((before) => (before.some(hidesIt) ? before.filter((key) => !hidesIt(key)) : before));
    const frame = requestAnimationFrame(() =>
      tree.current?.querySelector(`[data-key="${CSS.escape(last)}"]`)?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [last]);

  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (moved) => [...moved].map((key) => ({ 'text/plain': idOf(pathOf(key)) })),
    shouldAcceptItemDrop: ({ key }) => all[keys.indexOf(String(key))]?.kind === 'group',
    onMove: ({ keys: moved, target }) => actions.drop([...moved].map(pathOf), pathOf(target.key), target.dropPosition),
    renderDropIndicator: (target) => <DropIndicator target={target} className={styles.dropLine} />,
  });

  return (
    <Tree
      ref={tree}
      className={styles.tree}
      aria-label={t.layers}
      selectionMode="multiple"
      selectionBehavior="replace"
      selectedKeys={selected}
      onSelectionChange={(chosen) => actions.select([...(chosen === 'all' ? keys : chosen)].map(pathOf))}
      expandedKeys={keys.filter((key) => !collapsed.includes(key))}
      onExpandedChange={(expanded) => setCollapsed(keys.filter((key) => !expanded.has(key)))}
      dragAndDropHooks={dragAndDropHooks}
      renderEmptyState={() => <Hint>{t.noSlots}</Hint>}
    >
      {items}
    </Tree>
  );
});
