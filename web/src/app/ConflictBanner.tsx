// Asks what to do with an edit whose subject was changed or deleted somewhere else.

import { GitCompareArrows } from 'lucide-react';
import { Fragment } from 'react';
import { useLanguage, useWords } from '../base/i18n';
import { wordProblem } from '../base/problems/wording';
import { type CellChange, cellChangesOf, gameOf, overwriting } from '../base/store/conflicts';
import { settleConflict } from '../base/store/edits';
import { type Conflict, findCard, useStudio } from '../base/store/store';
import { Banner, Button } from '../base/ui';
import { showAdded } from '../cards';
import { words } from './words';

const cellsShown = 4;

export function ConflictBanner({ conflict }: { conflict: Conflict }) {
  const t = useWords(words);
  const language = useLanguage();
  const game = useStudio((studio) => gameOf(conflict, studio));
  const { edit, problem, rows } = conflict;
  const cells = cellChangesOf(edit);
  const columnOf = (cell: CellChange) => rows?.[cell.card]?.columns.find(({ id }) => id === cell.column);
  const isDisputed = (cell: CellChange) => cell.card === problem.card && columnOf(cell)?.key === problem.column;
  const mine = cells.length === 1 ? cells[0] : cells.find(isDisputed);

  const changes = overwriting(conflict, game);
  const isGone = (card: string | undefined) => game !== null && card !== undefined && !findCard(game, card);
  const lacksCard = isGone(problem.args.card) || cells.some(({ card }) => isGone(card));
  const lacksColumn = cells.length > 0 && changes.some(({ op }) => op === 'add_column');
  const canBeSaved = changes.length > 0 && !changes.some((change) => 'card' in change && isGone(change.card));

  let title = t.conflict(edit.label);
  let giveUpLabel = t.keepTheirs;
  let overwriteLabel = t.useMine;
  if (lacksCard || lacksColumn) {
    title = lacksCard ? t.cardHasGone(edit.label) : t.columnHasGone(edit.label);
    giveUpLabel = t.discard;
    if (cells.length > 0) overwriteLabel = lacksCard ? t.addCardAgain : t.addColumnAgain;
  }

  return (
    <Banner>
      <GitCompareArrows size={15} aria-hidden />
      <div>
        <b>{title}</b> {problem.at}
        {mine && problem.args.theirs !== undefined ? (
          <dl>
            <dt>{t.theirs}</dt>
            <dd>{problem.args.theirs}</dd>
            <dt>{t.mine}</dt>
            <dd>{mine.value}</dd>
          </dl>
        ) : (
          <>
            {!lacksCard && !lacksColumn && <p>{wordProblem(problem, language).summary}</p>}
            <dl>
              {cells.slice(0, cellsShown).map((cell) => (
                <Fragment key={`${cell.card} ${cell.column}`}>
                  <dt>{columnOf(cell)?.header || t.mine}</dt>
                  <dd>{cell.value}</dd>
                </Fragment>
              ))}
            </dl>
          </>
        )}
      </div>
      <Button onPress={() => settleConflict(conflict, 'theirs')}>{giveUpLabel}</Button>
      {canBeSaved && <Button onPress={() => showAdded(settleConflict(conflict, 'mine'))}>{overwriteLabel}</Button>}
    </Banner>
  );
}
