// A layout as its file has it. A file may be written by hand, so a word may be one that these types do not list.

import type {
  Change,
  Density,
  Emphasis,
  Font,
  Icon,
  Region,
  RegionStyle,
  Screens,
  Style,
  Tone,
  WidgetKind,
} from '../../base/api/tableTypes';
import type { JsonValue } from '../../base/api/types';

export type Values = Record<string, JsonValue>;
/** A number, or text with bindings. */
export type Amount = number | string;

export type Layout = {
  format?: number;
  id?: string;
  name?: string;
  font?: Font;
  state?: Record<string, StateKey>;
  widgets?: Widget[];
  regions?: Partial<Record<Region, RegionLayout>>;
  previews?: Fixture[];
};

export type StateKey = {
  type: 'string' | 'number' | 'boolean' | 'list';
  scope?: 'table' | 'seat';
  default?: JsonValue;
  private?: boolean;
};

export type RegionLayout = RegionStyle & { devices?: Partial<Screens<RegionStyle>> };

/** One of a layout's `previews`. */
export type Fixture = {
  name?: string;
  state?: Values;
  seats?: Record<string, Values>;
  viewer?: string;
  device?: string;
};

export type Widget = {
  id: string;
  kind: WidgetKind;
  audience?: string | string[];
  spectators_may_press?: boolean;
  region?: Region;
  order?: number;
  attach?: { seat?: string; card?: Amount; zone?: string };
  devices?: Partial<Screens<OnScreen>>;
  when?: Condition;
  timing?: { seconds?: number; until?: 'script' | 'press' | 'dismiss'; default_answer?: string };
  theme?: Theme;
  style?: Style;
  title?: string;
  text?: string;
  value?: Amount;
  max?: Amount;
  buttons?: Button[];
  options?: Choice[];
  min_picks?: number;
  max_picks?: number;
  search?: 'auto' | 'on' | 'off';
  search_placeholder?: string;
  counters?: Chip[];
  badges?: Chip[];
  active_when?: Condition;
  source?: string;
  lines?: number;
  seconds?: number;
  widgets?: Widget[];
  card?: string;
  entity?: Amount;
  card_label?: string;
  show_counters?: boolean;
  stats?: Chip[];
};

export type OnScreen = { region?: Region; hidden?: boolean; menu?: boolean; style?: Style };

export type Theme = {
  tone?: Tone;
  accent?: string;
  icon?: Icon;
  icon_image?: string;
  header_image?: string;
  font?: Font;
  density?: Density;
  emphasis?: Emphasis;
};

export type Condition = string | Condition[] | ConditionRow;

export type ConditionRow = {
  key?: string;
  is?: JsonValue;
  is_not?: JsonValue;
  is_one_of?: JsonValue[];
  is_set?: boolean;
  is_empty?: boolean;
  variant?: string[];
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
};

export type ButtonState = 'default' | 'hover' | 'pressed' | 'active' | 'disabled';

export type ButtonLook = {
  label?: string;
  icon?: Icon;
  icon_image?: string;
  image?: string;
  tone?: Tone;
  accent?: string;
  emphasis?: Emphasis;
};

export type Button = ButtonLook & {
  id: string;
  enabled_when?: Condition;
  active_when?: Condition;
  states?: Partial<Record<Exclude<ButtonState, 'default'>, ButtonLook>>;
};

export type Choice = {
  id: string;
  label?: string;
  description?: string;
  icon?: Icon;
  icon_image?: string;
  enabled_when?: Condition;
};

export type Chip = {
  label?: string;
  value?: Amount;
  change?: Change;
  icon?: Icon;
  icon_image?: string;
  accent?: string;
  when?: Condition;
};
