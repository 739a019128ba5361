import type { WidgetView } from '../../api/tableTypes';
import type { EditionName, JsonValue, ProblemView } from '../../api/types';

export type LayoutEntry = {
  id: string;
  file: string;
  name: string;
  is_attached: boolean;
  keys: string[];
  widgets: string[];
};
export type HudLibrary = {
  layouts: LayoutEntry[];
  scripts: { file: string; is_attached: boolean }[];
  pictures: string[];
  seats: { id: string; name: string; color: string }[];
  zones: { id: string; name: string }[];
  most_layouts: number;
  most_attached: number;
  largest_layout: number;
};
export type HudRequest = {
  edition?: EditionName;
  id: string;
  layout: JsonValue;
  state?: Record<string, JsonValue>;
  seats?: Record<string, Record<string, JsonValue>>;
  viewer: string;
  shown: string[];
};
export type HudPreview = { widgets: WidgetView[]; problems: ProblemView[] };
export type TableRequest = { edition?: EditionName; trial?: boolean; lan?: boolean; https?: boolean; new?: boolean };
export type TableLinks = {
  host: string;
  seats: [string, string][];
  spectator: string;
  variant: string | null;
  is_local: boolean;
};
