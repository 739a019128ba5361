import { useVirtualizer } from '@tanstack/react-virtual';
import { Search } from 'lucide-react';
import { useState } from 'react';
import type { CardView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { findCard, useGame, useSelection } from '../base/store/store';
import { Button, Dialog, Hint, NumberField, Spacer, TextField } from '../base/ui';
import { CardPicture } from '../shell/pictures/CardPicture';
import { inWords } from '../shell/settings/json';
import styles from './CardChooser.module.css';
import { choose, isKept, offeredCards, totalCopies, usePrintSelection, usualCopies } from './selection';
import { words } from './words';

const ROW_HEIGHT = 48;
const MOST_COPIES = 999;

function include(cards: CardView[], isIn: boolean) {
  const selection = usePrintSelection.getState();
  const leftOut = new Set(selection.leftOut);
  const counts = new Map(selection.counts);
  for (const { key } of cards) {
    if (isIn) leftOut.delete(key);
    else leftOut.add(key);
    if (isIn && counts.get(key) === 0) counts.delete(key);
  }
  choose({ leftOut, counts });
}

function Row({ card, withCopies }: { card: CardView; withCopies: boolean }) {
  const t = useWords(words);
  const selection = usePrintSelection();
  // When the copies are shown, a card with 0 copies stays ticked, or its field would vanish as the 0 is typed.
  const isIn = withCopies ? !selection.leftOut.has(card.key) : isKept(card, selection);

  function setCount(count: number | undefined) {
    const counts = new Map(selection.counts);
    if (count === undefined) counts.delete(card.key);
    else counts.set(card.key, Math.round(count));
    choose({ counts });
  }

  return (
    <>
      <label className={styles.card}>
        <input type="checkbox" checked={isIn} onChange={() => include([card], !isIn)} />
        <CardPicture request={{ card: card.key }} alt="" width={28} maxHeight={40} />
        <span>{card.name || card.id}</span>
        <small>{inWords(card.kind)}</small>
      </label>
      {withCopies && isIn && (
        <NumberField
          className={styles.count}
          label={t.copiesOf(card.name || card.id)}
          labelPlace="hidden"
          min={0}
          max={MOST_COPIES}
          inherited={usualCopies(card, selection)}
          value={selection.counts.get(card.key)}
          onChange={setCount}
        />
      )}
    </>
  );
}

export function CardChooser({ withCopies, onClose }: { withCopies: boolean; onClose: () => void }) {
  const t = useWords(words);
  const game = useGame();
  const selection = usePrintSelection();
  const inGallery = useSelection().flatMap((key) => findCard(game, key)?.card ?? []);
  const [search, setSearch] = useState('');
  const [list, setList] = useState<HTMLElement | null>(null);
  const offered = offeredCards(game.decks, selection);
  const found = offered.filter((card) =>
    `${card.name} ${card.kind} ${card.subkind}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const rows = useVirtualizer({
    count: found.length,
    getScrollElement: () => list,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });

  function takeGallerySelection() {
    include(offered, false);
    include(inGallery, true);
  }

  const footer = (
    <>
      {withCopies && <Hint>{t.cardCount(totalCopies(game.decks, selection))}</Hint>}
      <Spacer />
      <Button variant="primary" onPress={onClose}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Dialog title={t.chooseCardsTitle} width={560} onClose={onClose} footer={footer}>
      <div className={styles.tools}>
        <TextField
          label={t.findCards}
          labelPlace="hidden"
          placeholder={t.findCards}
          icon={Search}
          value={search}
          onChange={setSearch}
          autoFocus
        />
        <Button onPress={() => include(found, true)}>{t.all}</Button>
        <Button onPress={() => include(found, false)}>{t.none}</Button>
        {inGallery.length > 0 && <Button onPress={takeGallerySelection}>{t.gallerySelection(inGallery.length)}</Button>}
      </div>
      <div ref={setList} className={styles.scroller}>
        {found.length === 0 && <Hint>{t.nothingFound}</Hint>}
        <ul style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start, size }) => {
            const card = found[index];
            return (
              card && (
                <li key={card.key} style={{ top: start, height: size }}>
                  <Row card={card} withCopies={withCopies} />
                </li>
              )
            );
          })}
        </ul>
      </div>
    </Dialog>
  );
}
