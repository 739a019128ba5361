import { Frame, HardDrive, Layers, Library, Paintbrush, Sparkles, Table2 } from 'lucide-react';
import { useMemo } from 'react';
import { useWords } from '../base/i18n';
import { foreseeGame } from '../base/store/optimism';
import { selectCards, useEdition, useGame, useSelection } from '../base/store/store';
import { EmptyState, Select, Tabs } from '../base/ui';
import { navigate, useRoute } from '../shell/navigation/routes';
import { CollectionsTab } from './collections/CollectionsTab';
import { DeckTab } from './deck/DeckTab';
import { DesignerTab } from './designer/DesignerTab';
import { FramesTab } from './frames/FramesTab';
import { DeckProgress, LanguageChoice, Notices } from './Header';
import styles from './magic.module.css';
import { decklistsOf, textAt } from './model/cards';
import { useCollections } from './model/collections';
import { useHeldSettings } from './model/gestures';
import { StorageTab } from './storage/StorageTab';
import { TableTab } from './table/TableTab';
import { useCardInView } from './useCardInView';
import { words } from './words';
import { WorkshopContext } from './workshop';

const tabs = [
  { id: 'deck', icon: Layers, View: DeckTab },
  { id: 'designer', icon: Paintbrush, View: DesignerTab },
  { id: 'table', icon: Table2, View: TableTab },
  { id: 'collections', icon: Library, View: CollectionsTab },
  { id: 'frames', icon: Frame, View: FramesTab },
  { id: 'storage', icon: HardDrive, View: StorageTab },
] as const;

export function MagicScreen() {
  const t = useWords(words);
  const game = useGame();
  const edition = useEdition();
  const selection = useSelection();
  const collections = useCollections();
  const { target } = useRoute();
  const held = useHeldSettings();
  const lists = useMemo(() => decklistsOf(foreseeGame(game, held)), [game, held]);
  const list = lists.find(({ cards }) => cards.some(({ key }) => key === selection.at(-1))) ?? lists[0];
  const card = useCardInView(list);
  if (!list) return <EmptyState icon={Sparkles} title={t.noDecklist} text={t.noDecklistText} />;
  if (!collections) return null;

  const { id: tab, View } = tabs.find(({ id }) => id === (target.tab ?? (target.card && 'designer'))) ?? tabs[0];
  const language = edition.language ?? textAt(list.settings, ['language']) ?? card?.proxy.language ?? game.language;
  const actions = (
    <div className={styles.actions}>
      {lists.length > 1 && (
        <Select
          label={t.decklist}
          labelPlace="hidden"
          value={list.file}
          options={lists.map(({ file }) => ({ id: file, label: file }))}
          onChange={(file) => {
            const first = lists.filter((other) => other.file === file).flatMap((other) => other.cards.slice(0, 1));
            selectCards(first.map(({ key }) => key));
          }}
        />
      )}
      <DeckProgress />
      <LanguageChoice />
    </div>
  );
  return (
    <WorkshopContext value={{ list, collections, card, language }}>
      <Tabs
        label={t.parts}
        value={tab}
        tabs={tabs.map(({ id, icon }) => ({ id, icon, label: t[id] }))}
        actions={actions}
        onChange={(id) => navigate('magic', { tab: id })}
      >
        <div className={styles.screen}>
          <Notices />
          <div className={styles.view}>
            <View />
          </div>
        </div>
      </Tabs>
    </WorkshopContext>
  );
}
