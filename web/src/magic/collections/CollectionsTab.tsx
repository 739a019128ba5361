import { Copy, Download, Ellipsis, FileUp, Library, ListChecks, ListOrdered, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { downloadUrl } from '../../base/api/client';
import { useWords } from '../../base/i18n';
import { edit } from '../../base/store/edits';
import { selectCards } from '../../base/store/store';
import {
  Button,
  chooseFiles,
  classes,
  Dialog,
  EmptyState,
  FileDrop,
  IconButton,
  LinkButton,
  Menu,
  Spacer,
  Split,
  Toolbar,
} from '../../base/ui';
import { navigate, useRoute } from '../../shell/navigation/routes';
import { Gallery } from '../Gallery';
import shared from '../magic.module.css';
import { assignChanges, distinctDesigns, type ProxyCard, statusOf } from '../model/cards';
import type { Collection } from '../model/collections';
import { groupsOf } from '../model/grouping';
import { collectionSubject } from '../model/inheritance';
import { editWithUndo } from '../parts';
import { Stage } from '../Stage';
import { words as common } from '../words';
import { openDesigner, useGrouping, useWorkshop } from '../workshop';
import {
  create,
  duplicate,
  followChanges,
  importFile,
  membersOf,
  numberChanges,
  type Order,
  remove,
  showCollection,
} from './actions';
import { CollectionForm, type Page } from './CollectionForm';
import { words } from './words';

export function CollectionsTab() {
  const t = { ...useWords(common), ...useWords(words) };
  const workshop = useWorkshop();
  const { list, collections, card } = workshop;
  const { target } = useRoute();
  const [page, setPage] = useState<Page>('look');
  const collection = collections.find(({ id }) => id === target.id) ?? collections[0];
  const chooseImport = async () => importFile(workshop, (await chooseFiles({ accept: '.json' }))[0]);
  const dropping = {
    className: shared.pane,
    label: t.dropCollection,
    onFiles: ([file]: File[]) => importFile(workshop, file),
  };

  if (!collection)
    return (
      <FileDrop {...dropping}>
        <EmptyState icon={Library} title={t.emptyTitle} text={t.emptyText}>
          <Button variant="primary" icon={Plus} onPress={() => create(workshop)}>
            {t.create}
          </Button>
          <Button icon={FileUp} onPress={chooseImport}>
            {t.import}
          </Button>
        </EmptyState>
      </FileDrop>
    );

  const members = membersOf(list, collection);
  const painted = members.filter((member) => statusOf(member) !== 'original');
  const shown = painted.find(({ key }) => key === card?.key) ?? painted[0] ?? card;
  // A card outside the collection is drawn as it would look as a member.
  const sample = shown && {
    card: shown,
    face: 0,
    request: { card: shown.key, design: shown.proxy.design, collection: collection.json },
  };
  const subject = collectionSubject(collection, list);
  const chooser = (
    <FileDrop {...dropping}>
      <Toolbar>
        <h2>{t.collections}</h2>
        <Spacer />
        <IconButton icon={FileUp} label={t.import} onPress={chooseImport} />
        <IconButton icon={Plus} label={t.create} onPress={() => create(workshop)} />
      </Toolbar>
      <ListBox
        className={classes(shared.scroll, shared.list)}
        aria-label={t.collections}
        selectionMode="single"
        selectionBehavior="replace"
        disallowEmptySelection
        selectedKeys={[collection.id]}
        onSelectionChange={(keys) => showCollection(String([...keys][0]))}
      >
        {collections.map((listed) => (
          <ListBoxItem key={listed.id} id={listed.id} textValue={listed.name} className={shared.row}>
            <span className={shared.cut}>{listed.name}</span>
            <small>{membersOf(list, listed).length}</small>
          </ListBoxItem>
        ))}
      </ListBox>
    </FileDrop>
  );
  const cards = (
    <>
      <Actions collection={collection} members={members} />
      {sample && (page === 'tuning' || page === 'footer') ? (
        <Stage {...sample} tuned={page === 'tuning' ? subject : undefined} isArtFixed />
      ) : (
        <Members collection={collection} members={members} selected={shown?.key} />
      )}
    </>
  );
  const form =
    collection.json === null ? (
      <EmptyState title={t.broken}>
        <Button onPress={() => navigate('editor', { file: collection.file })}>{t.openFile}</Button>
      </EmptyState>
    ) : (
      <CollectionForm key={collection.id} {...{ collection, subject, sample, page }} onPage={setPage} />
    );
  return (
    <Split
      id="magic-collections"
      panes={[
        { id: 'list', size: 200, content: chooser },
        { id: 'cards', min: 400, content: cards },
        { id: 'form', size: 372, min: 340, content: form },
      ]}
    />
  );
}

type MembersProps = { collection: Collection; members: ProxyCard[] };

function Actions({ collection, members }: MembersProps) {
  const t = useWords(words);
  const workshop = useWorkshop();
  const [isChoosing, setChoosing] = useState(false);
  const number = (order: Order) => () =>
    editWithUndo(t.numberSet, numberChanges(members, order), t.numbered(members.length));
  const disabledReason = members.length === 0 && t.needsCards;
  return (
    <Toolbar>
      <Button icon={ListChecks} onPress={() => setChoosing(true)}>
        {t.choose}
      </Button>
      <Menu
        items={[
          { label: t.byColor, disabledReason, run: number('color') },
          { label: t.byName, disabledReason, run: number('name') },
          { label: t.byList, disabledReason, run: number('list') },
          'separator',
          { label: t.clearNumbers, disabledReason, run: () => edit(t.clearNumbers, numberChanges(members)) },
        ]}
      >
        <Button icon={ListOrdered}>{t.numberSet}</Button>
      </Menu>
      <Spacer />
      <LinkButton variant="quiet" icon={Download} href={downloadUrl(collection.file)} download>
        {t.export}
      </LinkButton>
      <Menu
        items={[
          { label: t.duplicate, icon: Copy, run: () => duplicate(workshop, collection) },
          { label: t.delete, icon: Trash2, isDanger: true, run: () => remove(collection) },
        ]}
      >
        <IconButton icon={Ellipsis} label={t.more} />
      </Menu>
      {isChoosing && <AssignDialog collection={collection} members={members} onClose={() => setChoosing(false)} />}
    </Toolbar>
  );
}

function Members({ collection, members, selected }: MembersProps & { selected?: string }) {
  const t = useWords(words);
  const { list } = useWorkshop();
  const overridesByCard = members
    .map((card) => followChanges(card, collection))
    .filter((changes) => changes.length > 0);
  if (members.length === 0)
    return (
      <EmptyState title={t.noMembers}>
        <Button variant="primary" onPress={() => edit(t.assign, assignChanges(list.cards, list, collection.id))}>
          {t.assignAll}
        </Button>
      </EmptyState>
    );
  return (
    <>
      <Gallery
        label={t.members}
        groups={[{ id: 'members', cards: members }]}
        selection={selected ? [selected] : []}
        onSelect={selectCards}
        onOpen={openDesigner}
        countsCopies={false}
      />
      {overridesByCard.length > 0 && (
        <div className={shared.notice}>
          <span>{t.holdouts(overridesByCard.length)}</span>
          <Button onPress={() => editWithUndo(t.follow, overridesByCard.flat(), t.followed)}>{t.follow}</Button>
        </div>
      )}
    </>
  );
}

function AssignDialog({ collection, members, onClose }: MembersProps & { onClose: () => void }) {
  const t = useWords(words);
  const { list } = useWorkshop();
  const { grouping } = useGrouping();
  const [chosen, setChosen] = useState(members.map(({ key }) => key));
  const cards = distinctDesigns(list.cards);

  function apply() {
    const joining = cards.filter(({ key }) => chosen.includes(key));
    const leaving = members.filter(({ proxy }) => !joining.some((card) => card.proxy.file === proxy.file));
    void edit(t.assign, [...assignChanges(joining, list, collection.id), ...assignChanges(leaving, list, '')]);
    onClose();
  }

  const footer = (
    <>
      <Button onPress={() => setChosen(cards.map(({ key }) => key))}>{t.selectAll}</Button>
      <Button onPress={() => setChosen([])}>{t.selectNone}</Button>
      <Spacer />
      <Button variant="primary" onPress={apply}>
        {t.apply(chosen.length)}
      </Button>
    </>
  );
  return (
    <Dialog title={t.chooseFor(collection.name)} width={884} footer={footer} onClose={onClose}>
      <div className={shared.picker}>
        <Gallery
          label={t.assign}
          groups={groupsOf({ ...list, cards }, grouping).filter((group) => group.cards.length > 0)}
          countsCopies={false}
          selection={chosen}
          onSelect={setChosen}
          width={100}
        />
      </div>
    </Dialog>
  );
}
