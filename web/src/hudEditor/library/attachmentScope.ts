import { useMemo } from 'react';
import { create } from 'zustand';
import { useEdition, useGame } from '../../base/store/store';
import { Scope } from '../../shell/settings/scope';

export const useWritesToBase = create<boolean>(() => false);

/** Where attachments are written: in the variant on view, unless the scope bar says the base. */
export function useAttachmentScope(): Scope {
  const { settings } = useGame();
  const { variant } = useEdition();
  const isBase = useWritesToBase();
  return useMemo(() => new Scope(settings, isBase ? undefined : variant), [settings, variant, isBase]);
}
