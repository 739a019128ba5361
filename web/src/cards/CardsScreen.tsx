import { Columns2, ImageDown, Layers, LayoutGrid, Plus, RefreshCw, Search, SearchX, Table2 } from 'lucide-react';
import { lazy, Suspense, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { CardView, DeckView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { cardsInPlay, findCard, selectCards, useGame } from '../base/store/store';
import { Button, EmptyState, Segmented, Slider, Spacer, Split, TextField, Toolbar } from '../base/ui';
import { useCardForm } from '../shell/navigation/cardForm';
import { useCommands } from '../shell/navigation/commands';
import { navigate, type Target, useRoute } from '../shell/navigation/routes';
import { readOnlyReason } from './actions';
import { addCard } from './adding';
import { CardForm } from './CardForm';
import styles from './CardsScreen.module.css';
import { DeckMenu } from './DeckMenu';
import { conditionOf } from './deckFilter';
import { deckWords } from './deckWords';
import { Filters } from './Filters';
import { Gallery } from './Gallery';
import { releaseHolds } from './holds';
import { MissingArt } from './MissingArt';
import { type OpenCard, useForgetDepartedOnOpen, useOpenCard } from './openCard';
import { Preview } from './Preview';
import { RenderDialog } from './RenderDialog';
import { useShownDecks } from './useShownDecks';
import { showAllCards, useLook, useProblemsByCard, useView } from './view';
import { words } from './words';

// The sheet is loaded separately, so that the gallery does not wait for its code.
const Sheet = lazy(async () => ({ default: (await import('./Sheet')).Sheet }));

export function CardsScreen() {
  const game = useGame();
  const problems = useProblemsByCard();
  const { decks, isOutOfPlace } = useShownDecks(problems);
  const shown = useMemo(() => decks.flatMap(({ cards }) => cards), [decks]);
  const inView = useOpenCard();
  const panes = useLook((look) => look.panes);
  // The form never opens on a card that merely stands in for one that has gone.
  const canEdit = inView?.isChosen === true && !inView.card.proxy;
  const isEditing = useCardForm((form) => form.isOpen) && canEdit;
  useEffect(() => {
    if (!canEdit) useCardForm.setState({ isOpen: false });
  }, [canEdit]);
  useEffect(() => releaseHolds, []);
  useForgetDepartedOnOpen();
  const scopeToRender = useView((view) => view.isRendering);
  const onlyDeck = useView((view) => view.deck);
  const current = decks.find(({ deck }) => deck.id === (onlyDeck ?? inView?.deck.id)) ?? decks[0];
  const canHaveSheet = current !== undefined && current.deck.source !== 'decklist' && current.deck.columns.length > 0;
  const hasSheet = canHaveSheet && panes !== 'gallery' && !isEditing;
  const hasGallery = !hasSheet || panes === 'both';
  useSelectionInSight(shown, hasSheet);

  const gallery =
    shown.length > 0 ? <Gallery decks={decks} shown={shown} problems={problems} /> : <NoCards deck={current?.deck} />;
  const everyCard = game.decks.flatMap((deck) => deck.cards);
  const all = cardsInPlay({ cards: everyCard }).length;
  const shownInPlay = cardsInPlay({ cards: shown });
  const cardProps = inView && { ...inView, shown, problems: problems.get(inView.card.key) };
  return (
    <div className={styles.screen}>
      <CardsToolbar
        deck={current?.deck}
        shown={shownInPlay.length}
        all={all}
        leftOut={everyCard.length - all}
        isOutOfPlace={isOutOfPlace}
        canHaveSheet={canHaveSheet}
        hasGallery={hasGallery}
      />
      <div className={styles.panes}>
        <Split
          id="cards"
          panes={[
            hasGallery && {
              id: 'gallery',
              content: gallery,
              size: hasSheet || isEditing ? '37%' : undefined,
              min: 200,
            },
            hasSheet && {
              id: 'sheet',
              content: (
                <Suspense>
                  <Sheet key={current.deck.id} {...current} problems={problems} />
                </Suspense>
              ),
              min: 240,
            },
            cardProps && {
              id: 'preview',
              content: cardProps.isGone ? <GoneCard {...cardProps} /> : <Preview {...cardProps} />,
              size: isEditing ? undefined : '27%',
              min: 280,
            },
            isEditing && cardProps && { id: 'form', content: <CardForm {...cardProps} />, size: '25%', min: 240 },
          ]}
        />
      </div>
      <MissingArt problems={problems} />
      {scopeToRender && (
        <RenderDialog
          scope={scopeToRender}
          shown={shownInPlay}
          onClose={() => useView.setState({ isRendering: null })}
        />
      )}
    </div>
  );
}

function GoneCard({ card, deck }: OpenCard) {
  const t = useWords(words);
  const condition = conditionOf(deck);
  const text = condition ? t.goneOrFiltered(condition) : t.goneHelp;
  return <EmptyState icon={SearchX} title={t.cardHasGone(card.name)} text={text} />;
}

/** A link to a card lifts the filters that hide it, and a new filter moves the selection to a card that passes. */
function useSelectionInSight(shown: CardView[], hasSheet: boolean) {
  const game = useGame();
  const { target } = useRoute();
  const open = useOpenCard();
  const inView = open?.isGone ? undefined : open?.card;
  const isAwaitingTarget = useRef(false);

  const goTo = useEffectEvent(({ card, column }: Target) => {
    const wanted = findCard(game, card)?.card;
    isAwaitingTarget.current = wanted !== undefined && !shown.includes(wanted);
    if (isAwaitingTarget.current) showAllCards();
    if (wanted && column && !hasSheet) useCardForm.setState({ isOpen: true });
  });
  useEffect(() => goTo(target), [target]);

  const keepInSight = useEffectEvent(() => {
    if (!inView || shown.includes(inView)) isAwaitingTarget.current = false;
    else if (shown[0] && !isAwaitingTarget.current && !useCardForm.getState().isOpen) selectCards([shown[0].key]);
  });
  useEffect(() => {
    if (shown.length > 0) keepInSight();
  }, [shown]);
}

type CardsToolbarProps = {
  deck: DeckView | undefined;
  shown: number;
  all: number;
  leftOut: number;
  isOutOfPlace: boolean;
  canHaveSheet: boolean;
  hasGallery: boolean;
};

function CardsToolbar({ deck, shown, all, leftOut, isOutOfPlace, canHaveSheet, hasGallery }: CardsToolbarProps) {
  const t = useWords(words);
  const { addRow } = useWords(deckWords);
  const search = useView((view) => view.search);
  const { panes, cardWidth } = useLook();
  const searchField = useRef<HTMLInputElement>(null);
  const isDecklist = deck?.source === 'decklist';
  const add = {
    label: addRow(deck?.kind ?? 'card'),
    keys: 'N',
    run: () => {
      if (isDecklist) navigate('magic', { tab: 'deck' });
      else if (deck) void addCard(deck);
    },
    disabledReason: !isDecklist && readOnlyReason(deck),
  };
  const render = {
    label: t.renderCards,
    keys: 'R',
    run: () => useView.setState({ isRendering: 'all' }),
    disabledReason: all === 0 && t.noCards,
  };
  useCommands([
    { label: t.searchCards, keys: ['/', 'Mod+F'], run: () => searchField.current?.select() },
    { label: t.showAll, run: showAllCards },
    add,
    render,
  ]);

  return (
    <Toolbar>
      <TextField
        label={t.search}
        labelPlace="hidden"
        placeholder={t.search}
        icon={Search}
        className={styles.search}
        inputRef={searchField}
        value={search}
        onChange={(text) => useView.setState({ search: text })}
      />
      <Filters />
      <span className={styles.count}>
        {shown === all ? t.cards(all) : t.someOf(shown, t.cards(all))}
        {leftOut > 0 && ` · ${t.rowsLeftOut(leftOut)}`}
      </span>
      {isOutOfPlace && (
        <Button variant="quiet" icon={RefreshCw} tooltip={t.rearrangeHint} onPress={releaseHolds}>
          {t.rearrange}
        </Button>
      )}
      <Spacer />
      {hasGallery && (
        <Slider
          label={t.cardSize}
          labelPlace="hidden"
          className={styles.size}
          value={cardWidth}
          min={90}
          max={360}
          step={10}
          onChange={(width) => useLook.setState({ cardWidth: width })}
        />
      )}
      {canHaveSheet && (
        <Segmented
          label={t.view}
          value={panes}
          onChange={(chosen) => {
            useLook.setState({ panes: chosen });
            useCardForm.setState({ isOpen: false });
          }}
          options={[
            { id: 'gallery', label: t.galleryOnly, icon: LayoutGrid },
            { id: 'both', label: t.both, icon: Columns2 },
            { id: 'sheet', label: t.sheetOnly, icon: Table2 },
          ]}
        />
      )}
      <DeckMenu />
      <Button icon={Plus} tooltip={add.label} keys={add.keys} disabledReason={add.disabledReason} onPress={add.run}>
        {add.label}
      </Button>
      <Button
        icon={ImageDown}
        tooltip={t.renderTitle}
        keys={render.keys}
        disabledReason={render.disabledReason}
        onPress={render.run}
      >
        {t.render}…
      </Button>
    </Toolbar>
  );
}

function NoCards({ deck }: { deck: DeckView | undefined }) {
  const t = useWords(words);
  if (useGame().decks.some(({ cards }) => cards.length > 0)) {
    return (
      <EmptyState icon={SearchX} title={t.noMatch}>
        <Button onPress={showAllCards}>{t.showAll}</Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Layers} title={t.noCards} text={t.noCardsHelp}>
      {deck?.source === 'decklist' && <Button onPress={() => navigate('magic', { tab: 'deck' })}>{t.openDeck}</Button>}
      <Button onPress={() => navigate('problems')}>{t.seeProblems}</Button>
    </EmptyState>
  );
}
