import {
  Braces,
  Columns3,
  Copy,
  Languages,
  LayoutTemplate,
  type LucideIcon,
  Palette,
  Replace,
  Shapes,
  SquareAsterisk,
  SquareDashedMousePointer,
  Type,
  WholeWord,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { GameView } from '../base/api/types';
import { BacksPage, TemplatesPage } from './CatalogPages';
import { EffectsPage } from './EffectsPage';
import { FontsPage } from './FontsPage';
import { GamePage } from './GamePage';
import { IconsPage } from './IconsPage';
import type { PageProps } from './Page';
import { ReadingPage } from './reading/ReadingPage';
import { SlotsPage } from './SlotsPage';
import { StylePage } from './StylePage';
import { VariantsPage } from './VariantsPage';
import { KeywordsPage, TokensPage } from './VocabularyPages';

export const GROUPS = ['look', 'content', 'library', 'editions'] as const;

export const PAGES = [
  { id: 'templates', group: 'look', icon: LayoutTemplate, View: TemplatesPage },
  { id: 'backs', group: 'look', icon: SquareAsterisk, View: BacksPage },
  { id: 'style', group: 'look', icon: Palette, View: StylePage },
  { id: 'slots', group: 'look', icon: SquareDashedMousePointer, View: SlotsPage },
  { id: 'columns', group: 'content', icon: Columns3, View: ReadingPage },
  { id: 'keywords', group: 'content', icon: WholeWord, View: KeywordsPage },
  { id: 'tokens', group: 'content', icon: Replace, View: TokensPage },
  { id: 'effects', group: 'content', icon: Braces, View: EffectsPage },
  { id: 'icons', group: 'library', icon: Shapes, View: IconsPage },
  { id: 'fonts', group: 'library', icon: Type, View: FontsPage },
  { id: 'game', group: 'editions', icon: Languages, View: GamePage },
  { id: 'variants', group: 'editions', icon: Copy, View: VariantsPage },
] as const satisfies { id: string; group: (typeof GROUPS)[number]; icon: LucideIcon; View: ComponentType<PageProps> }[];

export type PageEntry = Omit<(typeof PAGES)[number], 'View'> & { View: ComponentType<PageProps> };

const FOR_SHEETS = ['templates', 'columns', 'effects'];

/** The pages to offer. A game that has only proxies lacks those that are about sheets. */
export function pagesOf({ decks }: GameView): PageEntry[] {
  const isAllProxies = decks.length > 0 && decks.every(({ source }) => source === 'decklist');
  return PAGES.filter(({ id }) => !isAllProxies || !FOR_SHEETS.includes(id));
}

export function pageCalled(game: GameView, id: string | undefined): PageEntry {
  return PAGES.find((page) => page.id === id) ?? pagesOf(game)[0] ?? PAGES[0];
}
