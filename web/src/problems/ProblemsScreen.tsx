import { useVirtualizer } from '@tanstack/react-virtual';
import { CircleCheck, LoaderCircle } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { ProblemView } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { wordProblem } from '../base/problems/wording';
import { findCard, useGame, useStudio } from '../base/store/store';
import { Button, EmptyState, Hint, Segmented, Select, Spacer, Toolbar, useSize } from '../base/ui';
import { RouteLink } from '../shell/navigation/RouteLink';
import { navigate } from '../shell/navigation/routes';
import { CardPicture } from '../shell/pictures/CardPicture';
import { destinationOf, layoutOf, slotOf } from '../shell/problemLinks/destinations';
import { ProblemLink } from '../shell/problemLinks/ProblemLink';
import styles from './ProblemsScreen.module.css';
import { words } from './words';

const levels = ['error', 'warning', 'note'] as const;

const collator = new Intl.Collator('en', { numeric: true });
const byPlace = (a: ProblemView, b: ProblemView) => collator.compare(a.at ?? '', b.at ?? '');

export function ProblemsScreen() {
  const t = useWords(words);
  const language = useLanguage();
  const { problems, is_current: isCurrent } = useStudio((studio) => studio.checked);
  const [level, setLevel] = useState<ProblemView['level'] | 'all'>('all');
  const [kind, setKind] = useState('');
  const byLevel = useMemo(() => Map.groupBy(problems.toSorted(byPlace), (problem) => problem.level), [problems]);
  const levelsShown = level === 'all' ? levels : [level];
  const ofLevel = levelsShown.flatMap((id) => byLevel.get(id) ?? []);
  const shown = ofLevel.filter((problem) => !kind || problem.kind === kind);
  const kinds = [...Map.groupBy(problems, (problem) => problem.kind)].flatMap(([id, [first, ...rest]]) =>
    first ? [{ id, label: wordProblem(first, language).title, detail: String(rest.length + 1) }] : [],
  );

  if (problems.length === 0 && !isCurrent) return <EmptyState icon={LoaderCircle} title={t.checking} />;
  if (problems.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title={t.none} text={t.noneText}>
        <Button onPress={() => navigate('print')}>{t.goPrint}</Button>
      </EmptyState>
    );
  }

  function showAll() {
    setLevel('all');
    setKind('');
  }

  return (
    <div className={styles.screen}>
      <Toolbar>
        <Segmented
          label={t.level}
          value={level}
          onChange={setLevel}
          options={[
            { id: 'all', label: `${t.all} ${problems.length}` },
            ...levels.map((id) => ({ id, label: `${t[id]} ${byLevel.get(id)?.length ?? 0}` })),
          ]}
        />
        <Select
          label={t.kind}
          labelPlace="hidden"
          className={styles.kind}
          value={kind}
          options={[{ id: '', label: t.everyKind }, ...kinds]}
          onChange={setKind}
        />
        <Spacer />
        {!isCurrent && <Hint>{t.checking}</Hint>}
      </Toolbar>
      {shown.length > 0 ? (
        <ProblemList problems={shown} />
      ) : (
        <EmptyState icon={CircleCheck} title={t.noneOfThese}>
          <Button onPress={showAll}>{t.showAll}</Button>
        </EmptyState>
      )}
    </div>
  );
}

function ProblemList({ problems }: { problems: ProblemView[] }) {
  const t = useWords(words);
  const game = useGame();
  const scroller = useRef<HTMLDivElement>(null);
  const [measure, room] = useSize();
  const [pointedAt, setPointedAt] = useState<string | null>(null);
  const virtualizer = useVirtualizer({
    count: problems.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 56,
    overscan: 8,
  });
  const pictured = (findCard(game, pointedAt) ?? findCard(game, problems.find(({ card }) => card)?.card))?.card;

  return (
    <div className={styles.body}>
      <div ref={scroller} className={styles.scroller}>
        <ul aria-label={t.problems} style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, key, start }) => {
            const problem = problems[index];
            const point = () => {
              if (problem?.card) setPointedAt(problem.card);
            };
            return (
              <li
                key={key}
                ref={virtualizer.measureElement}
                data-index={index}
                style={{ top: start }}
                onPointerEnter={point}
                onFocus={point}
              >
                {problem && <ProblemRow problem={problem} />}
              </li>
            );
          })}
        </ul>
      </div>
      {pictured && (
        <div ref={measure} className={styles.stage}>
          <CardPicture request={{ card: pictured.key }} alt={t.card} width={room.width} maxHeight={room.height} />
        </div>
      )}
    </div>
  );
}

function ProblemRow({ problem }: { problem: ProblemView }) {
  const t = useWords(words);
  const game = useGame();
  const main = destinationOf(problem, game);
  const layout = layoutOf(problem);
  const other = layout ?? slotOf(problem);
  return (
    <>
      <ProblemLink problem={problem}>
        <span className={styles.place}>
          <b>{findCard(game, problem.card)?.card.name}</b>
          <span>{problem.at}</span>
        </span>
      </ProblemLink>
      <span className={styles.other}>
        {other && other.screen !== main?.screen && (
          <RouteLink {...other}>{layout ? t.toLayout : t.toSlot(problem.slot ?? '')}</RouteLink>
        )}
      </span>
    </>
  );
}
