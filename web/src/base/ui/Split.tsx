import { Fragment, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { useWords } from '../i18n';
import styles from './Panels.module.css';
import { words } from './words';

/** A size is in pixels, or a text such as `40%`. A pane with none takes the rest. */
export type Pane = { id: string; content: ReactNode; size?: number | string; min?: number; max?: number | string };

type SplitProps = { id: string; panes: (Pane | false | undefined)[]; orientation?: 'horizontal' | 'vertical' };

/** Panes that fill their parent, with handles between them. The sizes are remembered under `id`. */
export function Split({ id, panes, orientation = 'horizontal' }: SplitProps) {
  const t = useWords(words);
  const shown = panes.filter((pane) => typeof pane === 'object');
  const panelIds = shown.map((pane) => `${id}-${pane.id}`);
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({ id, panelIds, onlySaveAfterUserInteractions: true });
  return (
    <Group orientation={orientation} defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged}>
      {shown.map((pane, index) => (
        <Fragment key={pane.id}>
          {index > 0 && <Separator className={styles.handle} aria-label={t.resize} />}
          <Panel
            id={panelIds[index]}
            className={styles.pane}
            defaultSize={pane.size}
            minSize={pane.min ?? 160}
            maxSize={pane.max}
            groupResizeBehavior={typeof pane.size === 'number' ? 'preserve-pixel-size' : undefined}
          >
            {pane.content}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
