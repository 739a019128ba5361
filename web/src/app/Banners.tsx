import { CloudOff, Hourglass } from 'lucide-react';
import type { ProblemView } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { LevelIcon } from '../base/problems/ProblemNote';
import { wordProblem } from '../base/problems/wording';
import { discardWaiting } from '../base/store/queue';
import { useStudio, type Waiting } from '../base/store/store';
import { Banner, Button } from '../base/ui';
import { navigate, useRoute } from '../shell/navigation/routes';
import { destinationOf } from '../shell/problemLinks/destinations';
import { ConflictBanner } from './ConflictBanner';
import { words } from './words';

/** What the user must know, whichever screen is open. */
export function Banners() {
  const isConnected = useStudio((studio) => studio.isConnected);
  const conflict = useStudio((studio) => studio.conflicts[0]);
  const waiting = useStudio((studio) => studio.waiting);
  return (
    <>
      {!isConnected && <LostConnection />}
      {isConnected && waiting && <WaitingEdits {...waiting} />}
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

function WaitingEdits({ problem, count }: Waiting) {
  const t = useWords(words);
  const { summary, advice } = wordProblem(problem, useLanguage());
  const place = problem.at ?? problem.file;
  return (
    <Banner>
      <Hourglass size={15} aria-hidden />
      <p>
        <b>
          {place && !summary.includes(place) && `${place}: `}
          {summary}.
        </b>{' '}
        {advice} {t.waiting(count)}
      </p>
      <MendButton problem={problem} />
      <Button onPress={discardWaiting}>{t.discardWaiting(count)}</Button>
    </Banner>
  );
}

/** Opens the file that a problem is in, where the studio has an editor for it. */
function MendButton({ problem }: { problem: ProblemView }) {
  const t = useWords(words);
  const game = useStudio((studio) => studio.game);
  const route = game && destinationOf(problem, game);
  if (route?.screen !== 'editor') return null;
  return <Button onPress={() => navigate(route.screen, route.target)}>{t.mend}</Button>;
}

function BrokenFile() {
  const t = useWords(words);
  const language = useLanguage();
  const game = useStudio(({ game, opening }) => (opening?.state === 'open' && game?.is_stale ? game : null));
  const openFile = useRoute(({ target }) => target.file);
  const alreadyTold = useStudio(({ waiting }) => waiting?.problem.summary);
  const problem = game?.problems[0];
  // An editor that has the file open shows the problem itself, and a banner that came and went would move it at each
  // key.
  if (!game || !problem || openFile === problem.file) return null;
  if (alreadyTold === problem.summary) return null;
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
      <MendButton problem={problem} />
    </Banner>
  );
}
