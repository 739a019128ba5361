import type { ReactNode } from 'react';
import { useSize } from '../base/ui/useSize';
import type { Box } from './chrome';
import { useHud } from './context';
import styles from './Hud.module.css';
import { MARGIN } from './slots';

/** Where something is on screen. A seat also says on which side of it the felt ends. */
export type AnchorBox = Box & { outward?: 'above' | 'below' };

type Props = { box: AnchorBox | null; clear: { top: number; bottom: number }; lasts: boolean; children: ReactNode };

const GAP = 4;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/**
 * Places widgets above a seat, card or zone, or below it where there is no room above. Lasting widgets at a seat go
 * outside the felt, which leaves room for them.
 */
export function Attached({ box, clear, lasts, children }: Props) {
  const { width, height } = useHud();
  const [ref, size] = useSize();
  if (!box || box.x > width || box.y > height || box.x + box.width < 0 || box.y + box.height < 0) return null;

  const above = box.y - GAP - size.height;
  const below = box.y + box.height + GAP;
  const outward = lasts ? box.outward : undefined;
  const top = outward
    ? clamp(outward === 'above' ? above : below, 0, height - size.height)
    : clamp(above >= clear.top ? above : below, clear.top, height - clear.bottom - size.height);
  const left = clamp(box.x + (box.width - size.width) / 2, MARGIN, width - MARGIN - size.width);
  return (
    <div ref={ref} className={styles.attached} data-region="attached" data-outward={outward} style={{ left, top }}>
      {children}
    </div>
  );
}
