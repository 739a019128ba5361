import { createContext, use } from 'react';
import type { Font } from '../../base/api/tableTypes';
import { COLORS } from '../colors';

/** What a panel's contents inherit. `room` is the width that they may fill, in its pixels. */
export type Look = { room: number; gap: number; font: Font; tint: string; background: string; isCentered: boolean };

export const LookContext = createContext<Look>({
  room: 400,
  gap: 8,
  font: 'platform',
  tint: COLORS.accent,
  background: COLORS.panel,
  isCentered: false,
});

export const useLook = () => use(LookContext);
