import { Percent } from 'lucide-react';
import { useState } from 'react';
import { post } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { OddsQuestion, OddsView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { valueAt } from '../../base/store/changes';
import { useEdition, useGame } from '../../base/store/store';
import { useLatest } from '../../base/store/useLatest';
import { Button, EmptyState } from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import styles from './Odds.module.css';
import { byKeys, tallyOf, usePicks, withIds } from './question';
import { SampleHands } from './SampleHands';
import { Sentence } from './Sentence';
import { TurnChart } from './TurnChart';
import { words } from './words';

const MAGIC_HAND = 7;
const USUAL_HAND = 5;

/** A failure leaves the last answer in view. The frame tells of a lost connection or a broken game. */
const ask = (question: string) => post(routes.odds(), JSON.parse(question)).catch(() => undefined);

/** The exact chance of a hand, by turn, beside sample hands. */
export function OddsTab() {
  const t = useWords(words);
  const game = useGame();
  const edition = useEdition();
  const picks = usePicks();
  // The pickers need the deck's columns, which come with each answer.
  const [known, setKnown] = useState<OddsView>();
  const deck = game.decks.find(({ id }) => id === known?.deck);
  const columns = withIds(known?.columns ?? [], deck?.columns ?? []);
  const tally = tallyOf(picks, columns);
  const dealt = valueAt(game.settings, ['table', 'deal']);
  const usualHand = deck?.source === 'decklist' ? MAGIC_HAND : USUAL_HAND;
  const opening = picks.opening ?? (typeof dealt === 'number' && dealt >= 1 ? Math.floor(dealt) : usualHand);
  const question: OddsQuestion = {
    edition,
    deck: picks.deck ?? null,
    opening,
    each_turn: picks.eachTurn,
    tally: byKeys(tally, deck?.columns ?? []),
    at_least: picks.atLeast,
    turn: picks.turn,
    seed: picks.seed,
  };
  const [answer] = useLatest(JSON.stringify(question), ask);
  const [firstQuestion] = useState(() => JSON.stringify(question));
  if (answer && answer.value !== known) setKnown(answer.value);

  if (!answer || !known) return <div className={styles.page} />;
  if (known.deck_size === 0 && game.decks.length <= 1) {
    return (
      <EmptyState icon={Percent} title={t.noCards} text={t.noCardsText}>
        <Button onPress={() => navigate('cards')}>{t.goToCards}</Button>
      </EmptyState>
    );
  }

  const isOnlyForColumns = answer.question === firstQuestion && firstQuestion !== JSON.stringify(question);
  const answered: OddsQuestion = JSON.parse(answer.question);
  const turn = known.turns[Math.min(answered.turn, known.turns.length - 1)];
  const isSum = answered.tally.kind === 'sum';
  const [problem, ...moreProblems] = known.problems;
  return (
    <div className={styles.page}>
      <section className={styles.question} aria-label={t.question}>
        <Sentence view={known} columns={columns} tally={tally} opening={Math.min(opening, known.deck_size)} />
        {problem && (
          <p role="status">
            <ProblemNote problem={problem}>{moreProblems.length > 0 && t.moreCells(moreProblems.length)}</ProblemNote>
          </p>
        )}
      </section>
      {turn && !isOnlyForColumns && (
        <>
          <TurnChart view={known} turn={turn} isSum={isSum} />
          <SampleHands view={known} turn={turn} isSum={isSum} />
        </>
      )}
    </div>
  );
}
