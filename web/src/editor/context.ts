import { createContext, use } from 'react';
import type { CardInDeck } from '../base/store/store';
import type { SlotPath } from './model/slots';
import type { Transform } from './model/transform';
import type { OpenTemplate } from './useOpenTemplate';
import type { Rendering } from './useRendering';

/** What the editor's panes share. */
export type Editor = {
  template: OpenTemplate;
  rendering: Rendering;
  /** The cards to step through, and the one in view. */
  cards: CardInDeck[];
  card: CardInDeck | undefined;
  selection: SlotPath[];
  select: (paths: SlotPath[]) => void;
  /** Shows slots in their new places at once, and saves that as one step. */
  transform: (label: string, transforms: Transform[], gesture?: string) => void;
};

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('No template is open');
  return editor;
}
