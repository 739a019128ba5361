import type { ReactNode } from 'react';
import { useSize } from '../ui/useSize';
import type { Box } from './chrome';
import { useHud } from './context';
import styles from './Hud.module.css';
import { MARGIN } from './slots';

type Props = { box: Box | null; clear: { top: number; bottom: number }; children: ReactNode };

const GAP = 4;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/** Sits over a seat, card or zone, or under it where there is no room above. */
export function Attached({ box, clear, children }: Props) {
  const { width, height } = useHud();
  const [ref, size] = useSize();
  if (!box || box.x > width || box.y > height || box.x + box.width < 0 || box.y + box.height < 0) return null;

  const above = box.y - GAP - size.height;
  const top = above >= clear.top ? above : box.y + box.height + GAP;
  const place = {
    left: clamp(box.x + (box.width - size.width) / 2, MARGIN, width - MARGIN - size.width),
    top: clamp(top, clear.top, height - clear.bottom - size.height),
  };
  return (
    <div ref={ref} className={styles.attached} data-region="attached" style={place}>
      {children}
    </div>
  );
}
