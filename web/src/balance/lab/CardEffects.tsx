import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { CardFinding, Findings } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { findCard, useGame } from '../../base/store/store';
import { Button, Hint } from '../../base/ui';
import { CardPicture } from '../../shell/pictures/CardPicture';
import { CardNumbers } from './CardNumbers';
import styles from './Cards.module.css';
import figures from './Figures.module.css';
import { ShiftNote, Track } from './Track';
import { useLabChoices } from './useLab';
import { words } from './words';

const TILE_WIDTH = 128;
const TILE_HEIGHT = 180;
const LARGE_WIDTH = 216;
/** How many more cards are shown at a time. */
const PAGE = 60;

/** The cards in the order of the findings, except that they hold their places while the figures are still moving. */
function useSteadyOrder(cards: CardFinding[], isRunning: boolean): CardFinding[] {
  const keys = cards.map(({ key }) => key);
  const [order, setOrder] = useState(keys);
  if (!isRunning && keys.join() !== order.join()) setOrder(keys);
  const places = new Map(order.map((key, place) => [key, place]));
  const placeOf = (card: CardFinding) => places.get(card.key) ?? order.length;
  return cards.toSorted((a, b) => placeOf(a) - placeOf(b) || a.key.localeCompare(b.key));
}

/** Each real card over its figure, and beside them the chosen one with its numbers to edit. */
export function CardEffects({ findings, isRunning }: { findings: Findings; isRunning: boolean }) {
  const t = useWords(words);
  const game = useGame();
  const cards = useSteadyOrder(findings.cards, isRunning);
  const [count, setCount] = useState(PAGE);
  const chosenKey = useLabChoices(({ card }) => card);
  const chosen = cards.find(({ key }) => key === chosenKey) ?? cards[0];
  const scale = findings.cards_scale;
  const nameOf = (card: CardFinding) => findCard(game, card.key)?.card.name ?? card.name;
  const inGame = findCard(game, chosen?.key);
  return (
    <section className={styles.cards} aria-label={t.cardEffects}>
      <div className={styles.scroller}>
        <h2>{t.cardEffects}</h2>
        <Hint>{findings.cards_note}</Hint>
        <ul className={styles.tiles}>
          {cards.slice(0, count).map((card) => (
            <li key={card.key}>
              <button
                type="button"
                aria-pressed={card === chosen}
                onClick={() => useLabChoices.setState({ card: card.key })}
              >
                <div className={styles.picture}>
                  {findCard(game, card.key) ? (
                    <CardPicture
                      request={{ card: card.key }}
                      alt={nameOf(card)}
                      width={TILE_WIDTH}
                      maxHeight={TILE_HEIGHT}
                    />
                  ) : (
                    <span className={styles.gone}>{card.name}</span>
                  )}
                </div>
                <Effect card={card} scale={scale} />
              </button>
            </li>
          ))}
        </ul>
        {cards.length > count && (
          <Button onPress={() => setCount(count + PAGE)}>{t.showMore(cards.length - count)}</Button>
        )}
      </div>
      {chosen && (
        <section className={styles.chosen} aria-label={t.chosenCard}>
          {inGame && <CardPicture request={{ card: chosen.key }} alt="" width={LARGE_WIDTH} maxHeight={302} />}
          <h2>{nameOf(chosen)}</h2>
          <Effect card={chosen} scale={scale} />
          <Hint>{chosen.usage}</Hint>
          {inGame ? <CardNumbers key={chosen.key} {...inGame} /> : <Hint>{t.cardIsGone}</Hint>}
        </section>
      )}
    </section>
  );
}

function Effect({ card, scale }: { card: CardFinding; scale: number }) {
  const t = useWords(words);
  const isShiftShown = card.is_changed || card.shift?.is_real;
  return (
    <div className={styles.effect} data-flag={card.flag ?? undefined}>
      <span>
        {card.effect ? <b>{card.value}</b> : <small className={figures.muted}>{card.value}</small>}{' '}
        <small className={figures.muted}>{card.margin}</small> {card.flag && <em>{card.flag_text}</em>}
      </span>
      {card.effect && (
        <Track figure={card.effect} range={[-scale, scale]} mark={0} shift={card.shift} color="var(--tone)" />
      )}
      {isShiftShown && (
        <span>
          {card.is_changed && <Pencil size={12} role="img" aria-hidden={false} aria-label={t.changed} />}{' '}
          <ShiftNote shift={card.shift} />
        </span>
      )}
    </div>
  );
}
