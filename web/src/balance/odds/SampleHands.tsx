import { Check, Shuffle, X } from 'lucide-react';
import type { CSSProperties } from 'react';
import type { OddsCard } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import { findCard, useGame } from '../../base/store/store';
import { Button, Hint, useSize } from '../../base/ui';
import { CardPicture } from '../../shell/pictures/CardPicture';
import styles from './Odds.module.css';
import { pick, usePicks } from './question';
import type { AnswerProps } from './TurnChart';
import { words } from './words';

const GAP = 12;
const LEAST_HEIGHT = 124;
/** The room that a hand's verdict takes beside it. */
const VERDICT_WIDTH = 76;

/** Hands dealt from the real deck, with the cards that count marked. */
export function SampleHands({ view, turn, isSum }: AnswerProps) {
  const t = useWords(words);
  const language = useLanguage();
  const { seed } = usePicks();
  const [measure, room] = useSize();
  const rows = Math.max(1, Math.min(Math.floor((room.height + GAP) / (LEAST_HEIGHT + GAP)), 4));
  const height = Math.floor((room.height + GAP) / rows) - GAP;
  const width = Math.max(0, Math.floor((height * 5) / 7));
  // A long hand is fanned, so that its cards overlap.
  const step = Math.min(width + 8, (room.width - VERDICT_WIDTH - width) / Math.max(1, turn.drawn - 1));
  const hands = view.hands.slice(0, rows).map((hand, row) => ({ ...hand, row }));
  return (
    <section className={styles.panel} aria-label={t.sampleHands}>
      <header>
        <h2>{t.sampleHands}</h2>
        <Button icon={Shuffle} onPress={() => pick({ seed: seed + 1 })}>
          {t.dealAgain}
        </Button>
      </header>
      {hands.length === 0 && <Hint>{t.tooManyToShow}</Hint>}
      <ul ref={measure} className={styles.hands} style={{ gap: GAP }}>
        {hands.map(({ row, cards, total, is_enough }) => (
          <li key={row} style={{ height, '--step': `${step}px` } as CSSProperties}>
            <div className={styles.verdict} data-enough={is_enough ? '' : undefined}>
              <span>{is_enough ? <Check size={16} aria-hidden /> : <X size={16} aria-hidden />}</span>
              <b>{total.toLocaleString(language, { maximumFractionDigits: 9 })}</b>
              <small>{is_enough ? t.enough : t.short}</small>
            </div>
            {cards.map((position, place) => (
              <DealtCard key={place} card={view.cards[position]} width={width} height={height} isSum={isSum} />
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

type DealtCardProps = { card: OddsCard | undefined; width: number; height: number; isSum: boolean };

function DealtCard({ card, width, height, isSum }: DealtCardProps) {
  const t = useWords(words);
  const language = useLanguage();
  const game = useGame();
  if (!card) return null;
  const counts = card.worth !== 0;
  return (
    <div className={styles.dealt} data-counts={counts ? '' : undefined} title={card.name}>
      {findCard(game, card.key) ? (
        <CardPicture request={{ card: card.key }} alt={card.name} width={width} maxHeight={height} />
      ) : (
        // A Magic card that needs no proxy has no picture.
        <div className={styles.unprinted} style={{ width, height }}>
          {card.name}
        </div>
      )}
      {counts && (
        <mark>
          {isSum ? card.worth.toLocaleString(language) : <Check size={12} role="img" aria-label={t.matches} />}
        </mark>
      )}
    </div>
  );
}
