import { sum } from 'd3-array';
import { Toolbar, VisuallyHidden } from 'react-aria-components';
import type { OddsView, TurnOdds } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import styles from './Odds.module.css';
import { inPercent, pick } from './question';
import { words } from './words';

export type AnswerProps = { view: OddsView; turn: TurnOdds; isSum: boolean };

/** The chance on the chosen turn, above a column for each turn that chooses it. */
export function TurnChart({ view, turn: chosen, isSum }: AnswerProps) {
  const t = useWords(words);
  const language = useLanguage();
  const worth = sum(view.cards, (card) => card.worth * card.copies);
  const average = (worth * chosen.drawn) / view.deck_size;
  const averageText = average.toLocaleString(language, { maximumFractionDigits: 1 });
  const { chance } = chosen;
  let rarity = '';
  if (chance > 1e-9 && chance <= 0.25) rarity = t.oneHandIn(Math.round(1 / chance));
  if (chance >= 0.75 && chance < 1 - 1e-9) rarity = t.missesOneIn(Math.round(1 / (1 - chance)));
  return (
    <section className={styles.panel} aria-label={t.byTurn}>
      <div className={styles.answer} role="status">
        <strong>{inPercent(chance, language, 1)}</strong>{' '}
        <div>
          <h2>{chosen.turn === 0 ? t.inOpeningHand : t.byThisTurn(chosen.turn, chosen.drawn)}</h2>{' '}
          <p>
            {rarity} {isSum ? t.averageTotal(averageText) : t.matching(worth, view.deck_size, averageText)}
          </p>
        </div>
      </div>
      <Toolbar className={styles.turns} aria-label={t.byTurn}>
        {view.turns.map(({ turn, drawn, chance }) => (
          <button key={turn} type="button" aria-pressed={turn === chosen.turn} onClick={() => pick({ turn })}>
            <span>
              <i style={{ height: `${chance * 100}%` }}>
                <b>{inPercent(chance, language, 0)}</b>
              </i>
            </span>
            {turn > 0 && <VisuallyHidden elementType="em">{t.turn} </VisuallyHidden>}
            <b>{turn === 0 ? t.hand : turn}</b>
            <small>
              {drawn}
              <VisuallyHidden elementType="em"> {t.drawn}</VisuallyHidden>
            </small>
          </button>
        ))}
      </Toolbar>
      <p className={styles.axis}>{t.axis}</p>
    </section>
  );
}
