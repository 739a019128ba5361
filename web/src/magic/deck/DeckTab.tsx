import { ClipboardPaste, FileText, Layers, Plus, Settings2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useWords } from '../../base/i18n';
import { valueAt } from '../../base/store/changes';
import { editSetting } from '../../base/store/edits';
import { selectCards, useActivity, useSelection } from '../../base/store/store';
import {
  Button,
  EmptyState,
  FileDrop,
  Flyout,
  IconButton,
  Segmented,
  Select,
  Spacer,
  Split,
  Switch,
  Toolbar,
} from '../../base/ui';
import { isTextField, useCommands } from '../../shell/navigation/commands';
import { Gallery } from '../Gallery';
import { FrameChoices } from '../look/FrameChoices';
import shared from '../magic.module.css';
import { textAt } from '../model/cards';
import { groupings, groupsOf } from '../model/grouping';
import { deckSubject } from '../model/inheritance';
import { words as common } from '../words';
import { openDesigner, useGrouping, useWorkshop } from '../workshop';
import { ListDialog, readList } from './ListDialog';
import { AddDialog } from './SearchDialog';
import { Selection } from './Selection';
import { UnknownNames } from './UnknownNames';
import { words } from './words';

type Opened = { dialog: 'search' | 'edit' } | { dialog: 'import'; text: string };

export function DeckTab() {
  const t = { ...useWords(common), ...useWords(words) };
  const { list, card } = useWorkshop();
  const { grouping } = useGrouping();
  const selection = useSelection();
  const isLookingUp = useActivity()?.kind === 'look_up';
  const [opened, setOpened] = useState<Opened | null>(null);
  const close = () => setOpened(null);
  const search = () => setOpened({ dialog: 'search' });
  const importText = (text?: string) => {
    if (text !== undefined) setOpened({ dialog: 'import', text });
  };
  const chosen = list.cards.filter(({ key }) => selection.includes(key));
  const cards = chosen.length === 0 && card ? [card] : chosen;
  const groupingNames = { type: t.byType, color: t.byColor, cost: t.byCost, none: t.byNothing };

  useCommands([
    { label: t.addCards, keys: '+', run: search },
    { label: t.importList, run: () => importText('') },
  ]);
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      if (opened || isTextField(target)) return;
      importText(clipboardData?.getData('text/plain') || undefined);
    };
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  });

  const additions = (
    <>
      <Button icon={Plus} keys="+" tooltip={t.search} onPress={search}>
        {t.addCards}
      </Button>
      <Button icon={ClipboardPaste} onPress={() => importText('')}>
        {t.importList}
      </Button>
    </>
  );
  const gallery = (
    <FileDrop className={shared.pane} label={t.dropList} onFiles={([file]) => readList(file).then(importText)}>
      <Toolbar>
        {additions}
        <IconButton icon={FileText} label={t.editList} onPress={() => setOpened({ dialog: 'edit' })} />
        <DeckOptions />
        <Spacer />
        <span className={shared.progress}>{t.cards(list.cards.reduce((sum, { copies }) => sum + copies, 0))}</span>
        <Segmented
          label={t.groupBy}
          value={grouping}
          options={groupings.map((id) => ({ id, label: groupingNames[id] }))}
          onChange={(id) => useGrouping.setState({ grouping: id })}
        />
      </Toolbar>
      <UnknownNames />
      {list.cards.length > 0 ? (
        <Gallery
          label={t.gallery}
          groups={groupsOf(list, grouping)}
          selection={cards.map(({ key }) => key)}
          onSelect={selectCards}
          onOpen={openDesigner}
        />
      ) : (
        <EmptyState
          icon={Layers}
          title={isLookingUp ? t.lookingUp : t.noCards}
          text={isLookingUp ? undefined : t.emptyText}
        />
      )}
    </FileDrop>
  );
  return (
    <>
      <Split
        id="magic-deck"
        panes={[
          { id: 'gallery', min: 400, content: gallery },
          cards.length > 0 && { id: 'selection', size: 280, min: 240, content: <Selection cards={cards} /> },
        ]}
      />
      {opened?.dialog === 'search' && <AddDialog onClose={close} />}
      {opened?.dialog === 'edit' && <ListDialog onClose={close} />}
      {opened?.dialog === 'import' && <ListDialog pasted={opened.text} onClose={close} />}
    </>
  );
}

function DeckOptions() {
  const t = { ...useWords(common), ...useWords(words) };
  const { list, collections, card } = useWorkshop();
  const toggle = (key: string, label: string, hint?: string) => (
    <Switch
      label={label}
      hint={hint}
      value={valueAt(list.settings, [key]) === true}
      onChange={(isOn) => editSetting(label, ['decks', list.index, key], isOn || undefined)}
    />
  );
  const trigger = (
    <Button variant="quiet" icon={Settings2}>
      {t.options}
    </Button>
  );
  return (
    <Flyout label={t.options} trigger={trigger} width={360}>
      {toggle('tokens', t.addTokens, t.addTokensHint)}
      {toggle('skip_basics', t.skipBasics)}
      <Select
        label={t.usualCollection}
        value={textAt(list.settings, ['collection']) ?? ''}
        options={[{ id: '', label: t.none }, ...collections.map(({ id, name }) => ({ id, label: name }))]}
        onChange={(id) => editSetting(t.collection, ['decks', list.index, 'collection'], id || undefined)}
      />
      <FrameChoices
        subject={deckSubject(list)}
        sample={card && { card, face: 0, request: { card: card.key, design: card.proxy.design } }}
      />
    </Flyout>
  );
}
