import { createContext, use } from 'react';
import type { Surroundings } from '../hud/context';

/** What a headset and the editor's frame each give the scene. */
export type Viewing = Pick<Surroundings, 'now' | 'fileUrl' | 'pictureUrl' | 'onPress' | 'forced'> & {
  /** The id of the widget to outline. */
  selected?: string | null;
  onSelect?: (widget: string) => void;
};

export const ViewingContext = createContext<Viewing | null>(null);

export function useViewing(): Viewing {
  const viewing = use(ViewingContext);
  if (!viewing) throw new Error('The scene is drawn outside a headset or a frame');
  return viewing;
}
