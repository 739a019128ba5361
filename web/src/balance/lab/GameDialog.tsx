import { useQuery } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { post, problemOf } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { GameSteps, LabGame, ReplayRequest } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { reportFailure } from '../../base/problems/reportFailure';
import { useEdition } from '../../base/store/store';
import { Button, Dialog, Hint, Progress } from '../../base/ui';
import { ProblemLink } from '../../shell/problemLinks/ProblemLink';
import { inWords } from '../../shell/settings/json';
import styles from './Figures.module.css';
import { words } from './words';

type GameDialogProps = Omit<LabGame, 'edition'> & { title: string; onClose: () => void };

/** One simulated game, move by move. */
export function GameDialog({ title, which, lineup, onClose }: GameDialogProps) {
  const t = useWords(words);
  const edition = useEdition();
  const game: LabGame = { edition, which, lineup };
  const { data, error } = useQuery({
    queryKey: [routes.labGame(), game],
    queryFn: ({ signal }) => post(routes.labGame(), game, signal),
  });
  return (
    <Dialog
      title={title}
      onClose={onClose}
      width={520}
      footer={data && <OpenAtTable replay={{ seed: data.seed, lineup }} />}
    >
      {error && <ProblemNote problem={problemOf(error)} />}
      {!data && !error && <Progress label={t.playingAgain} />}
      {data && <Steps game={data} />}
    </Dialog>
  );
}

/** Shows the game at a table of its own, in a new tab. */
function OpenAtTable({ replay }: { replay: ReplayRequest }) {
  const t = useWords(words);
  const edition = useEdition();
  const [isOpening, setOpening] = useState(false);

  async function open() {
    // A browser lets a page open a tab only right after a press, and the table may take longer than that.
    const tab = window.open();
    if (tab) tab.opener = null;
    setOpening(true);
    try {
      const links = await post(routes.openTable(), { edition, replay });
      (tab ?? window).location.href = links.host;
    } catch (error) {
      tab?.close();
      reportFailure(error);
    }
    setOpening(false);
  }

  return (
    <Button variant="primary" icon={ExternalLink} isPending={isOpening} onPress={open}>
      {t.openAtTable}
    </Button>
  );
}

function Steps({ game }: { game: GameSteps }) {
  const t = useWords(words);
  const language = useLanguage();
  const { winners, fault, steps, skipped } = game;
  const names = new Intl.ListFormat(language).format((winners ?? []).map(inWords));
  return (
    <>
      {fault && <ProblemLink problem={fault} />}
      {winners && <h3>{winners.length === 0 ? t.isDraw : t.wonBy(names, winners.length)}</h3>}
      <Hint>
        {t.movesAndSeed(skipped + steps.length, game.seed)} {skipped > 0 && t.onlyLast(steps.length)}
      </Hint>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, which the keyboard must be able to do */}
      <ol className={styles.steps} start={skipped + 1} tabIndex={0} aria-label={t.moves}>
        {steps.map(({ seat, color, choice, card, said }, place) => (
          <li key={place}>
            <i style={{ background: color }} /> <b>{inWords(seat)}</b> {choice}
            {card && `: ${card}`}
            {said.length > 0 && <small>{said.join(' ')}</small>}
          </li>
        ))}
      </ol>
    </>
  );
}
