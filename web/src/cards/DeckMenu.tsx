import { Plus, Settings2, Shapes } from 'lucide-react';
import { useState } from 'react';
import type { DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { useGame } from '../base/store/store';
import { Button, Menu, type MenuEntry } from '../base/ui';
import { useCommands } from '../shell/navigation/commands';
import { DeckDialog } from './DeckDialog';
import { deckWords } from './deckWords';

/** The menu that adds a deck of any kind, or changes one that the game has. */
export function DeckMenu() {
  const t = useWords(deckWords);
  const { decks } = useGame();
  const [open, setOpen] = useState<{ deck?: DeckView }>();
  const add = { label: t.addDeck, icon: Plus, run: () => setOpen({}) };
  useCommands([add]);

  const entries: MenuEntry[] = [add];
  for (const deck of decks.filter(({ source }) => source !== 'decklist')) {
    entries.push({ label: t.changeDeck(deck.name), icon: Settings2, run: () => setOpen({ deck }) });
  }
  return (
    <>
      <Menu items={entries}>
        <Button icon={Shapes}>{t.decks}</Button>
      </Menu>
      {open && <DeckDialog deck={open.deck} onClose={() => setOpen(undefined)} />}
    </>
  );
}
