import {
  BookOpen,
  ChartColumn,
  Dices,
  LayoutGrid,
  LayoutTemplate,
  type LucideIcon,
  PanelsTopLeft,
  PenTool,
  Printer,
  Sparkles,
  TriangleAlert,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { GameView } from '../base/api/types';
import { CardsScreen } from '../cards/CardsScreen';
import type { ScreenId } from '../shell/navigation/routes';

export type Screen = { id: ScreenId; icon: LucideIcon; View: ComponentType; isShown?: (game: GameView) => boolean };

function lazyScreen<Name extends string>(name: Name, load: () => Promise<Record<NoInfer<Name>, ComponentType>>) {
  return lazy(async (): Promise<{ default: ComponentType }> => ({ default: (await load())[name] }));
}

export const screens: Screen[] = [
  { id: 'cards', icon: LayoutGrid, View: CardsScreen },
  {
    id: 'magic',
    icon: Sparkles,
    View: lazyScreen('MagicScreen', () => import('../magic/MagicScreen')),
    isShown: (game) => game.decks.some((deck) => deck.source === 'decklist'),
  },
  { id: 'layout', icon: LayoutTemplate, View: lazyScreen('LayoutScreen', () => import('../layout/LayoutScreen')) },
  { id: 'editor', icon: PenTool, View: lazyScreen('EditorScreen', () => import('../editor/EditorScreen')) },
  { id: 'rulebook', icon: BookOpen, View: lazyScreen('RulebookScreen', () => import('../rulebook/RulebookScreen')) },
  { id: 'balance', icon: ChartColumn, View: lazyScreen('BalanceScreen', () => import('../balance/BalanceScreen')) },
  { id: 'hud', icon: PanelsTopLeft, View: lazyScreen('HudScreen', () => import('../hudEditor/HudScreen')) },
  { id: 'playtest', icon: Dices, View: lazyScreen('PlaytestScreen', () => import('../playtest/PlaytestScreen')) },
  { id: 'print', icon: Printer, View: lazyScreen('PrintScreen', () => import('../print/PrintScreen')) },
  {
    id: 'problems',
    icon: TriangleAlert,
    View: lazyScreen('ProblemsScreen', () => import('../problems/ProblemsScreen')),
  },
];
