import { GalleryHorizontal, Minus, Paintbrush, Plus, ScanLine, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ListEntry } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { edit, offerUndo } from '../../base/store/edits';
import { selectCards } from '../../base/store/store';
import { Button, classes, IconButton, NumberField, Segmented, Select, useSize } from '../../base/ui';
import { useCommands } from '../../shell/navigation/commands';
import { CardPicture } from '../../shell/pictures/CardPicture';
import shared from '../magic.module.css';
import {
  distinctDesigns,
  type ProxyCard,
  redesignChanges,
  restoreChanges,
  statusChanges,
  statusOf,
} from '../model/cards';
import {
  copiesChanges,
  editLines,
  linesOfCard,
  listedCopies,
  moveChanges,
  partOf,
  printingChanges,
  removals,
} from '../model/lines';
import { PrintingsDialog } from '../PrintingsDialog';
import { CollectionChoice } from '../parts';
import { words as common } from '../words';
import { openDesigner, useWorkshop } from '../workshop';
import styles from './deck.module.css';
import { sections } from './SearchDialog';
import { words } from './words';

const mostCopies = 999;
const parts = ['commander', ...sections] as const;

/** What can be done to the selected cards. */
export function Selection({ cards }: { cards: ProxyCard[] }) {
  const t = { ...useWords(common), ...useWords(words) };
  const { list } = useWorkshop();
  const statuses = new Set(cards.map(statusOf));
  const status = statuses.size === 1 ? [...statuses][0] : undefined;
  const only = cards.length === 1 ? cards[0] : undefined;
  const isUnlisted = cards.every(({ key }) => linesOfCard(list, key).length === 0) && t.madeByDeck;

  async function remove() {
    const edited = await editLines(t.remove, list, (now) =>
      removals(cards.flatMap(({ key }) => linesOfCard(now, key))),
    );
    if (edited) offerUndo(t.removed(cards.length));
  }

  useCommands([{ label: t.remove, keys: ['Delete', 'Backspace'], disabledReason: isUnlisted, run: remove }]);
  const isOriginal = status === 'original';
  const label = isOriginal ? t.redesign : t.restore;
  const icon = isOriginal ? Paintbrush : ScanLine;
  const changes = isOriginal ? redesignChanges : restoreChanges;
  return (
    <div className={classes(shared.scroll, shared.form, styles.selection)}>
      {only ? <OneCard key={only.key} card={only} /> : <h2>{t.selected(cards.length)}</h2>}
      <CollectionChoice cards={cards} mixed={t.mixed} />
      {status !== 'original' && (
        <Segmented
          label={t.status}
          value={status}
          options={[
            { id: 'draft', label: t.draft },
            { id: 'done', label: t.done },
          ]}
          onChange={(id) => edit(t.status, statusChanges(cards, id === 'done'))}
        />
      )}
      <div className={styles.withIcon}>
        <Button icon={icon} onPress={() => edit(label, distinctDesigns(cards).flatMap(changes))}>
          {label}
        </Button>
        <IconButton
          variant="danger"
          icon={Trash2}
          label={t.remove}
          keys="Delete"
          disabledReason={isUnlisted}
          onPress={remove}
        />
      </div>
    </div>
  );
}

function OneCard({ card }: { card: ProxyCard }) {
  const t = { ...useWords(common), ...useWords(words) };
  const { list } = useWorkshop();
  const printing = `${card.proxy.set.toUpperCase()} ${card.proxy.number}`;
  const [isChoosing, setChoosing] = useState(false);
  const [measure, { width }] = useSize();
  const copies = listedCopies(list, card);
  const move = (section: ListEntry['section']) => editLines(t.section, list, (now) => moveChanges(now, card, section));
  const setCopies = (count: number, merge?: string) =>
    editLines(t.copies, list, (now) => copiesChanges(now, card, count), merge);
  const addCopies = (count: number) =>
    editLines(t.copies, list, (now) => copiesChanges(now, card, Math.max(1, listedCopies(now, card) + count)));

  function choosePrinting({ set, number }: Pick<ListEntry, 'set' | 'number'>) {
    // The card leaves the deck while its printing is looked up, and the panel comes back only to a selected card.
    selectCards([card.key]);
    return editLines(t.printing, list, (now) => printingChanges(now, card, { set, number }));
  }

  return (
    <>
      <div ref={measure} className={styles.picture}>
        <CardPicture request={{ card: card.key }} alt="" width={width} maxHeight={Math.max(160, innerHeight - 360)} />
      </div>
      <Button variant="primary" icon={Paintbrush} tooltip={t.designHint} onPress={() => openDesigner(card.key)}>
        {t.design}
      </Button>
      <div className={styles.withIcon}>
        <NumberField
          label={t.copies}
          labelPlace="inside"
          value={copies}
          min={1}
          max={mostCopies}
          onChange={(count, gesture) => {
            if (count) setCopies(Math.round(count), gesture);
          }}
        />
        <IconButton
          variant="normal"
          icon={Minus}
          label={t.fewer}
          disabledReason={copies < 2 && t.lastCopy}
          onPress={() => addCopies(-1)}
        />
        <IconButton variant="normal" icon={Plus} label={t.more} onPress={() => addCopies(1)} />
      </div>
      <div className={styles.withIcon}>
        <Select
          label={t.section}
          labelPlace="hidden"
          value={partOf(list, card)}
          options={parts.map((id) => ({ id, label: t[id] }))}
          onChange={move}
        />
        <Button
          icon={GalleryHorizontal}
          tooltip={t.choosePrinting}
          aria-label={`${printing}: ${t.choosePrinting}`}
          onPress={() => setChoosing(true)}
        >
          {printing}
        </Button>
      </div>
      {isChoosing && (
        <PrintingsDialog
          title={t.choosePrinting}
          card={card}
          isChosen={({ set, number }) => set === card.proxy.set && number === card.proxy.number}
          onChoose={choosePrinting}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
