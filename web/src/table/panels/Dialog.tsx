import type { ComponentProps } from 'react';
import { Dialog as StudioDialog } from '../../base/ui/Dialog';
import { useScreen } from '../state/screen';
import { closePanel } from '../state/view';

const MARGINS = 32;

/** The open panel, no wider than a phone. */
export function Dialog({ width = 420, ...dialog }: Omit<ComponentProps<typeof StudioDialog>, 'onClose'>) {
  const room = useScreen((screen) => screen.width - MARGINS);
  return <StudioDialog {...dialog} width={Math.min(width, room)} onClose={closePanel} />;
}
