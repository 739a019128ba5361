import type { CSSProperties } from 'react';
import type { SlotBox } from '../../base/api/types';
import { pointOf } from '../model/geometry';

/** Lays an element over a box. It is turned but never scaled, so that its outline and handles keep their size. */
export function boxStyle(box: SlotBox, zoom: number): CSSProperties {
  const { x, y } = pointOf(box, 0, 0);
  const matrix = [...box.matrix.slice(0, 4), x * zoom, y * zoom];
  return { width: box.rect[2] * zoom, height: box.rect[3] * zoom, transform: `matrix(${matrix.join(',')})` };
}
