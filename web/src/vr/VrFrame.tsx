import type { Press, WidgetView } from '../api/tableTypes';
import type { ButtonState } from '../hud';

export type VrFrameProps = {
  widgets: WidgetView[];
  seats: { id: string; name: string; color: string }[];
  viewerSeat: string | null;
  now: () => number;
  fileUrl: (path: string) => string;
  pictureUrl: (hash: string, shownWidth: number) => string;
  /** The id of the widget to outline. */
  selected?: string | null;
  forced?: { widget: string; state: ButtonState };
  onSelect?: (widget: string) => void;
  onPress: (press: Press) => void;
};

export function VrFrame(_: VrFrameProps) {
  return <div style={{ width: '100%', height: '100%', background: '#0e1113' }} />;
}
