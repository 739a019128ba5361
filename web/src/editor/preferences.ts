import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export const RULER_UNITS = ['mm', 'in', 'px'] as const;
export type RulerUnit = (typeof RULER_UNITS)[number];

export const useEditorPreferences = create<{ unit: RulerUnit; snaps: boolean }>()(
  persist(() => ({ unit: 'mm' as RulerUnit, snaps: true as boolean }), { name: 'overhand.editor' }),
);

export const useUnit = () => useEditorPreferences(({ unit }) => unit);
