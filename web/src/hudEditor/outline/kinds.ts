import {
  Activity,
  BatteryMedium,
  CircleHelp,
  GalleryVertical,
  Hash,
  Lightbulb,
  ListChecks,
  type LucideIcon,
  Megaphone,
  MousePointerClick,
  PanelTop,
  ScrollText,
  Timer,
  Trophy,
  Users,
} from 'lucide-react';
import type { WidgetKind } from '../../base/api/tableTypes';

export const KIND_ICONS: Record<WidgetKind, LucideIcon> = {
  status: Activity,
  actions: MousePointerClick,
  player_panel: Users,
  counter: Hash,
  meter: BatteryMedium,
  log: ScrollText,
  hint: Lightbulb,
  panel: PanelTop,
  banner: Megaphone,
  prompt: CircleHelp,
  choice: ListChecks,
  result: Trophy,
  timer: Timer,
  card_spotlight: GalleryVertical,
};

export const KINDS = Object.keys(KIND_ICONS) as WidgetKind[];

export const isQuestion = (kind: WidgetKind) => kind === 'prompt' || kind === 'choice';
