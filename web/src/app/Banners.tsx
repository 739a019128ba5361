import { CloudOff, GitCompareArrows } from 'lucide-react';
import { settleConflict } from '../api/edits';
import { type Conflict, useStudio } from '../api/store';
import { useLanguage, useWords } from '../i18n';
import { destinationOf } from '../problems/destinations';
import { LevelIcon } from '../problems/ProblemNote';
import { wordProblem } from '../problems/wording';
import { Banner, Button } from '../ui';
import { navigate, useRoute } from './navigation';
import { words } from './words';

/** What the user must know, whichever screen is open. */
export function Banners() {
  const isConnected = useStudio((studio) => studio.isConnected);
  const conflict = useStudio((studio) => studio.conflicts[0]);
  return (
    <>
      {!isConnected && <LostConnection />}
      {conflict && <ConflictBanner conflict={conflict} />}
      <BrokenFile />
    </>
  );
}

function LostConnection() {
  const t = useWords(words);
  const unsaved = useStudio(({ pending }) => pending.filter(({ savedAt }) => savedAt === undefined).length);
  return (
    <Banner>
      <CloudOff size={15} aria-hidden />
      <p>
        <b>{t.lost}</b> {unsaved > 0 && t.kept(unsaved)} {t.restart}
      </p>
    </Banner>
  );
}

function ConflictBanner({ conflict }: { conflict: Conflict }) {
  const t = useWords(words);
  const language = useLanguage();
  const { edit, problem } = conflict;
  const cells = edit.changes.filter((change) => change.op === 'cell');
  const mine =
    cells.length === 1
      ? cells[0]
      : cells.find(({ card, column }) => card === problem.card && column === problem.column);
  return (
    <Banner>
      <GitCompareArrows size={15} aria-hidden />
      <div>
        <b>{t.conflict(edit.label)}</b> {problem.at}
        {mine && problem.args.theirs !== undefined ? (
          <dl>
            <dt>{t.theirs}</dt>
            <dd>{problem.args.theirs}</dd>
            <dt>{t.mine}</dt>
            <dd>{mine.value}</dd>
          </dl>
        ) : (
          <p>
            {wordProblem(problem, language).summary}
            {mine && `. ${t.mine}: ${mine.value}`}
          </p>
        )}
      </div>
      <Button onPress={() => settleConflict(conflict, 'theirs')}>{t.keepTheirs}</Button>
      <Button onPress={() => settleConflict(conflict, 'mine')}>{t.useMine}</Button>
    </Banner>
  );
}

function BrokenFile() {
  const t = useWords(words);
  const language = useLanguage();
  const game = useStudio(({ game, opening }) => (opening?.state === 'open' && game?.is_stale ? game : null));
  const openFile = useRoute(({ target }) => target.file);
  const problem = game?.problems[0];
  // An editor that has the file open says so itself, and must not be pushed about at each key.
  if (!game || !problem || openFile === problem.file) return null;
  const route = destinationOf(problem, game);
  const { summary, advice } = wordProblem(problem, language);
  return (
    <Banner level="error">
      <LevelIcon level="error" />
      <p>
        <b>
          {problem.at && `${problem.at}: `}
          {summary}.
        </b>{' '}
        {advice} {t.stale}
      </p>
      {route?.screen === 'editor' && <Button onPress={() => navigate(route.screen, route.target)}>{t.mend}</Button>}
    </Banner>
  );
}
