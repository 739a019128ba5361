import { FileDown, Play, Square } from 'lucide-react';
import type { Against, LabView, RunSettings } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import { useEdition, useGame } from '../../base/store/store';
import { Button, NumberField, type Option, Progress, Select, Spacer, Toolbar } from '../../base/ui';
import styles from './Lab.module.css';
import { type Lab, useLabChoices, usualGames } from './useLab';
import { words } from './words';

const gameCounts = [50, 200, 1000, 2500, 10_000, 50_000];
const LARGEST_SEED = 2 ** 32 - 1;

const optionOf = (against: Against, label: string, detail?: string): Option => ({
  id: JSON.stringify(against),
  label,
  detail,
});

export function LabToolbar({ lab, view }: { lab: Lab; view: LabView }) {
  const t = useWords(words);
  const language = useLanguage();
  const { variants } = useGame();
  const edition = useEdition();
  const { settings } = lab;
  const choose = (change: Partial<RunSettings>) => useLabChoices.setState({ settings: { ...settings, ...change } });

  const comparisons = [optionOf({ kind: 'last' }, t.lastRun), optionOf({ kind: 'nothing' }, t.nothing)];
  for (const variant of [null, ...variants]) {
    if (variant === (edition.variant ?? null)) continue;
    comparisons.push(optionOf({ kind: 'variant', variant }, variant === null ? t.plainGame : t.variant(variant)));
  }
  for (const { number, games, change } of view.earlier) {
    comparisons.push(optionOf({ kind: 'run', number }, t.runNumber(number), change ?? t.gameCount(games)));
  }
  const against = comparisons.find(({ id }) => id === JSON.stringify(lab.against));

  let stage = view.progress?.is_testing_skill ? t.testingSkill : t.playing;
  if (view.progress && view.progress.variant !== (edition.variant ?? null))
    stage = view.progress.variant ?? t.plainGame;

  let noReport: string | false = false;
  if (!view.run || lab.isRunning) noReport = t.reportNeedsRun;
  else if (view.run.changes_since.length > 0) noReport = t.runAgainFirst;

  return (
    <Toolbar>
      {lab.isRunning ? (
        <Button className={styles.run} icon={Square} onPress={lab.stop}>
          {t.stop}
        </Button>
      ) : (
        <Button
          className={styles.run}
          variant="primary"
          icon={Play}
          isPending={lab.busyWith === 'start'}
          disabledReason={!view.has_rules && t.mendFirst}
          onPress={lab.start}
        >
          {t.run}
        </Button>
      )}
      <Select
        className={styles.games}
        label={t.games}
        labelPlace="inside"
        value={String(settings.games)}
        options={gameCounts.map((count) => ({ id: String(count), label: count.toLocaleString(language) }))}
        onChange={(games) => choose({ games: Number(games) })}
      />
      <Select
        className={styles.bots}
        label={t.bots}
        labelPlace="inside"
        value={settings.bots[0] === 'search' ? 'search' : 'random'}
        options={[
          { id: 'random', label: t.random, detail: t.randomDetail },
          { id: 'search', label: t.search, detail: t.searchDetail },
        ]}
        onChange={(bot) => choose({ bots: [bot], games: usualGames[bot] })}
      />
      <NumberField
        className={styles.seed}
        label={t.seed}
        labelPlace="inside"
        value={settings.seed}
        min={0}
        max={LARGEST_SEED}
        onChange={(seed) => choose({ seed: Math.round(seed ?? 1) })}
      />
      <Select
        className={styles.against}
        label={t.compareWith}
        labelPlace="inside"
        value={against?.id}
        placeholder={t.nothing}
        options={comparisons}
        onChange={(id) => useLabChoices.setState({ against: JSON.parse(id) })}
      />
      <Spacer />
      {view.progress && <Progress label={stage} done={view.progress.done} total={view.progress.total} />}
      <Button
        icon={FileDown}
        tooltip={t.reportTip}
        isPending={lab.busyWith === 'report'}
        disabledReason={noReport}
        onPress={lab.saveReport}
      >
        {t.saveReport}
      </Button>
    </Toolbar>
  );
}
