import { FlaskConical, History, Play, ScrollText } from 'lucide-react';
import type { LabView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { Banner, Button, EmptyState } from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import { ProblemLink } from '../../shell/problemLinks/ProblemLink';
import { CardEffects } from './CardEffects';
import styles from './Lab.module.css';
import { LabToolbar } from './LabToolbar';
import { Summary } from './Summary';
import { type Lab, useLab } from './useLab';
import { words } from './words';

/** How many of the changes since a run its banner names. */
const MOST_NAMED = 3;

/** Has bots play the game, and shows what they found. */
export function LabTab() {
  const t = useWords(words);
  const lab = useLab();
  const { view, problem } = lab;
  if (problem) {
    return (
      <Banner level="error">
        <ProblemNote problem={problem} />
      </Banner>
    );
  }
  if (!view) return <div className={styles.screen} />;
  if (!view.has_rules && view.problems.length === 0 && !lab.isRunning) return <NoRules view={view} />;

  const { run } = view;
  return (
    <div className={styles.screen}>
      <LabToolbar lab={lab} view={view} />
      {view.problems.map((each) => (
        <Banner key={each.at + each.summary} level="error">
          <ProblemLink problem={each} />
        </Banner>
      ))}
      {run && (
        <div className={styles.body} data-cards={run.findings.cards.length > 0 ? '' : undefined}>
          <Summary run={run} isRunning={lab.isRunning} />
          {run.findings.cards.length > 0 && <CardEffects findings={run.findings} isRunning={lab.isRunning} />}
        </div>
      )}
      {!run && (
        <EmptyState icon={FlaskConical} title={lab.isRunning ? t.dealing : t.notRun} text={t.notRunText}>
          {!lab.isRunning && view.has_rules && (
            <Button variant="primary" icon={Play} isPending={lab.busyWith === 'start'} onPress={lab.start}>
              {t.playGames(lab.settings.games)}
            </Button>
          )}
        </EmptyState>
      )}
      <Outdated lab={lab} view={view} />
    </div>
  );
}

/** Says that the figures are not of the game as it is. It lies at the foot, so that an edit moves nothing above it. */
function Outdated({ lab, view }: { lab: Lab; view: LabView }) {
  const t = useWords(words);
  const changes = view.run?.changes_since ?? [];
  const lacksOther = view.run?.lacks_other && !lab.isRunning;
  if (changes.length === 0 && !lacksOther) return null;
  const named = changes.slice(0, MOST_NAMED);
  if (changes.length > MOST_NAMED) named.push(t.andMore(changes.length - MOST_NAMED));
  return (
    <Banner role="status">
      <History size={15} aria-hidden />
      <p>
        <b>{changes.length > 0 ? t.outdated : t.otherNotPlayed}</b> {named.join(' · ')}
      </p>
      {view.has_rules && (
        <Button variant="primary" icon={Play} isPending={lab.busyWith === 'start'} onPress={lab.start}>
          {changes.length > 0 ? t.seeWhatItDid : t.playBoth}
        </Button>
      )}
    </Banner>
  );
}

const smallestRules = `table.rules({
  toMove: () => state.turn,
  choices: (seat) => table.cards(\`\${seat}.hand\`)
    .map((card) => ({ id: card.id, card })),
  apply(seat, choice) { /* … table.finish({ winners }) */ },
});`;

function NoRules({ view }: { view: LabView }) {
  const t = useWords(words);
  return (
    <div className={styles.screen}>
      <EmptyState icon={FlaskConical} title={t.noRules} text={t.noRulesText}>
        <div className={styles.next}>
          <pre>
            <code>{smallestRules}</code>
          </pre>
          <Button
            variant="primary"
            icon={ScrollText}
            onPress={() => navigate('hud', view.script ? { file: view.script } : { tab: 'library' })}
          >
            {view.script ? t.openScript : t.addScript}
          </Button>
          <Button onPress={() => navigate('balance', { tab: 'odds' })}>{t.tryOdds}</Button>
        </div>
      </EmptyState>
    </div>
  );
}
