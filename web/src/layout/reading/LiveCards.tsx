import { LayoutGrid } from 'lucide-react';
import { useMemo } from 'react';
import type { CardView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { cardsInPlay, useGame } from '../../base/store/store';
import { Button, EmptyState, useSize } from '../../base/ui';
import { FacePicture } from '../../shell/pictures/CardPicture';
import { useDrawing } from '../../shell/pictures/useDrawing';
import { setDeck } from './answers';
import styles from './Reading.module.css';
import type { Table } from './tables';
import { words } from './words';

const SHOWN = 6;
const SEARCHED = 300;
const GAP = 12;

/** A few cards that between them have something in as many columns as can be. */
function tellingCards(cards: CardView[]): CardView[] {
  const candidates = cards.slice(0, SEARCHED);
  const seen = new Set<number>();
  const telling = new Set<CardView>();
  for (const card of candidates) {
    const before = seen.size;
    for (const [at, text] of card.cells.entries()) if (text) seen.add(at);
    if (seen.size > before) telling.add(card);
  }
  return [...new Set([...telling, ...candidates])].slice(0, SHOWN);
}

function LiveCard({ card, width }: { card: CardView; width: number }) {
  const t = useWords(words);
  const { drawing, redraw } = useDrawing({ card: card.key, with_back: true });
  return (
    <li>
      <FacePicture face={drawing?.front} alt={card.name} width={width} onMissing={redraw} />
      {drawing?.back && <FacePicture face={drawing.back} alt={t.backOf(card.name)} width={width} onMissing={redraw} />}
    </li>
  );
}

/** Some cards of a table, each beside its back if it has one. */
export function LiveCards({ table }: { table: Table }) {
  const t = useWords(words);
  const deck = useGame().decks.find(({ id }) => id === table.deck);
  const cards = useMemo(() => (deck ? tellingCards(cardsInPlay(deck)) : []), [deck]);
  const [measure, room] = useSize();
  const width = Math.max(0, Math.floor((room.width - GAP) / 2));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it.
    <section className={styles.cards} aria-label={t.preview} tabIndex={0}>
      {!table.isDeck && (
        <EmptyState icon={LayoutGrid} title={t.notADeck} text={t.notADeckText}>
          {!table.is_doubtful && <Button onPress={() => setDeck(table, true)}>{t.makeDeck}</Button>}
        </EmptyState>
      )}
      {table.isDeck && deck && cards.length === 0 && (
        <EmptyState icon={LayoutGrid} title={t.noCards} text={t.noCardsText} />
      )}
      <ul ref={measure} style={{ gap: GAP }}>
        {table.isDeck &&
          cards.map((card, at) => (
            // A picture stays in its place until the next has come.
            <LiveCard key={at} card={card} width={width} />
          ))}
      </ul>
    </section>
  );
}
