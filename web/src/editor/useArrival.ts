import { useEffect, useEffectEvent } from 'react';
import { post } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { DrawRequest, SlotView } from '../base/api/types';
import { reportFailure } from '../base/problems/reportFailure';
import { useEdition } from '../base/store/store';
import { navigate, type Target, useRoute } from '../shell/navigation/routes';
import { findSlot, type SlotPath } from './model/slots';
import type { Rendering } from './useRendering';

/** Opens the back's template if the target's slot has its problem there. A problem does not say which face it is on. */
async function turnOver(request: DrawRequest, target: Target) {
  const [drawing] = (await post(routes.draw(), [request]).catch(reportFailure)) ?? [];
  const isOnBack = drawing?.back && drawing.problems.some(({ slot }) => slot === target.slot);
  if (isOnBack && useRoute.getState().target === target) {
    navigate('editor', { ...target, template: drawing.back?.template }, { replace: true });
  }
}

/** Follows a link to a slot or to the template's file, as soon as there is something to show. */
export function useArrival(
  slots: SlotView[] | undefined,
  rendering: Rendering,
  onSlot: (path: SlotPath) => void,
  onFile: () => void,
) {
  const { target } = useRoute();
  const edition = useEdition();
  const { face, problems } = rendering;
  const isReady = slots !== undefined && (!target.slot || face !== undefined || problems.length > 0);

  const follow = useEffectEvent((target: Target) => {
    const { slot, card, template, file } = target;
    const path = findSlot(slots ?? [], face?.slots ?? [], slot);
    if (path) onSlot(path);
    else if (file) onFile();
    if (slot && card && !template && !problems.some((problem) => problem.slot === slot)) {
      void turnOver({ card, edition, with_back: true }, target);
    }
  });
  useEffect(() => {
    if (isReady) follow(target);
  }, [isReady, target]);
}
