import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type KeyboardEvent,
  type MouseEvent,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { CardView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { cardsInPlay, selectCards, useSelection } from '../base/store/store';
import { FileDrop, useSize } from '../base/ui';
import { matchArt } from '../shell/art/art';
import { useScope } from '../shell/settings/scope';
import { allCards, editCard } from './actions';
import { deckWords } from './deckWords';
import styles from './Gallery.module.css';
import { gap, layOutRows, neighbour, padding } from './galleryRows';
import { useOpenCard } from './openCard';
import { Tile, tileId } from './Tile';
import { type ProblemsByCard, type ShownDeck, useLook } from './view';
import { words } from './words';

type GalleryProps = { decks: ShownDeck[]; shown: CardView[]; problems: ProblemsByCard };

export function Gallery({ decks, shown, problems }: GalleryProps) {
  const t = useWords(words);
  const { count } = useWords(deckWords);
  const scroller = useRef<HTMLDivElement>(null);
  const [measure, { width: room }] = useSize();
  const cardWidth = useLook((look) => look.cardWidth);
  const [shapes, setShapes] = useState<Record<string, number>>({});
  const rows = useMemo(
    () => (room > 0 ? layOutRows(decks, room, cardWidth, shapes) : []),
    [decks, room, cardWidth, shapes],
  );
  const selection = useSelection();
  const selected = useMemo(() => new Set(selection), [selection]);
  const inView = useOpenCard()?.card;

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => rows[index]?.height ?? 0,
    getItemKey: useCallback((index: number) => `${index} ${rows[index]?.height}`, [rows]),
    paddingStart: padding,
    scrollPaddingStart: padding,
    overscan: 1,
  });

  const reveal = useEffectEvent((key: string | undefined) => {
    const index = rows.findIndex(({ cards }) => cards.some((card) => card.key === key));
    virtualizer.scrollToIndex(Math.max(0, index));
  });
  const cardsPerRow = rows.find(({ cards }) => cards.length > 0)?.cards.length;
  const inViewKey = inView?.key;
  // A card that is clicked at the edge must not slide away from the second click.
  const clicked = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (cardsPerRow && shown.length > 0 && inViewKey !== clicked.current) reveal(inViewKey);
    clicked.current = undefined;
  }, [inViewKey, cardsPerRow, shown.length]);

  // A deck's rows grow to its tallest card, so they start again when any deck may have been given another size.
  const deckSettings = JSON.stringify(useScope().effective(['decks']));
  const [shapesFor, setShapesFor] = useState(deckSettings);
  if (shapesFor !== deckSettings) {
    setShapesFor(deckSettings);
    setShapes({});
  }
  const noteShape = useCallback((deck: string, shape: number) => {
    setShapes((known) => (shape > (known[deck] ?? 0) + 0.01 ? { ...known, [deck]: shape } : known));
  }, []);

  function choose(card: CardView, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent) {
    const from = shown.findIndex(({ key }) => key === (selection[0] ?? inViewKey));
    const to = shown.indexOf(card);
    if (shiftKey && from >= 0) {
      const keys = shown.slice(Math.min(from, to), Math.max(from, to) + 1).map(({ key }) => key);
      selectCards(from <= to ? keys : keys.reverse());
    } else if (ctrlKey || metaKey)
      selectCards(selected.has(card.key) ? selection.filter((key) => key !== card.key) : [...selection, card.key]);
    else selectCards([card.key]);
  }

  // The tiles are drawn again only when their own card changes, so they get a function that stays the same.
  const latestChoose = useRef(choose);
  useEffect(() => {
    latestChoose.current = choose;
  });
  const onTileClick = useCallback((card: CardView, event: MouseEvent) => {
    clicked.current = card.key;
    latestChoose.current(card, event);
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    const next = event.altKey ? undefined : neighbour(rows, inViewKey, event.key);
    if (next) choose(next, event);
    else if (event.key === 'Enter' && inView) editCard(inView);
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) selectCards(shown.map(({ key }) => key).reverse());
    else return;
    event.preventDefault();
  }

  const visible = virtualizer
    .getVirtualItems()
    .flatMap(({ index, start }) => (rows[index] ? [{ ...rows[index], top: start }] : []));
  const isInViewDrawn = visible.some(({ cards }) => inView && cards.includes(inView));
  return (
    <FileDrop label={t.dropToMatch} className={styles.gallery} onFiles={(files) => matchArt(files, allCards())}>
      <div
        ref={scroller}
        role="listbox"
        aria-label={t.gallery}
        aria-multiselectable
        aria-activedescendant={isInViewDrawn ? tileId(inViewKey ?? '') : undefined}
        tabIndex={0}
        className={styles.scroller}
        onKeyDown={onKeyDown}
      >
        <div ref={measure} className={styles.content} style={{ height: virtualizer.getTotalSize() }}>
          {visible.flatMap(({ deck, cards, first, width, pictureHeight, top }) =>
            cards.length === 0 ? (
              <div key={`deck ${deck.id}`} className={styles.heading} style={{ top, left: padding }}>
                {deck.name} <span>{count(deck.kind, cardsInPlay(deck).length)}</span>
              </div>
            ) : (
              cards.map((card, column) => (
                <Tile
                  key={card.key}
                  {...{ card, width, pictureHeight, top }}
                  deck={deck.id}
                  left={padding + column * (width + gap)}
                  position={first + column + 1}
                  count={shown.length}
                  isSelected={selected.has(card.key) || card === inView}
                  problems={problems.get(card.key)}
                  onClick={onTileClick}
                  onShape={noteShape}
                />
              ))
            ),
          )}
        </div>
      </div>
    </FileDrop>
  );
}
