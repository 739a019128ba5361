import type { PrintSummary, TaskReport } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { Hint, Select } from '../base/ui';
import styles from './Print.module.css';
import { choose, usePrintSelection } from './selection';
import { words } from './words';

const MOST_LISTED = 200;

type Line = { name: string; copies: number; detail?: string };

function Lines({ title, lines, none }: { title: string; lines: Line[]; none: string }) {
  const t = useWords(words);
  return (
    <>
      <h2>{title}</h2>
      {lines.length === 0 && <Hint>{none}</Hint>}
      <ul aria-label={title}>
        {[...lines.slice(0, MOST_LISTED).entries()].map(([position, { name, copies, detail }]) => (
          <li key={position}>
            <span>{copies} ×</span>
            <span>
              {name} {detail && <small>{detail}</small>}
            </span>
          </li>
        ))}
      </ul>
      {lines.length > MOST_LISTED && <Hint>{t.andMore(lines.length - MOST_LISTED)}</Hint>}
    </>
  );
}

/** Says which print the changes are counted from, and offers the others. The newest comes first in `earlier`. */
function Since({ label, earlier }: { label: string; earlier: PrintSummary[] }) {
  const t = useWords(words);
  const language = useLanguage();
  const last = earlier[0]?.number ?? 0;
  const { since = last, isEveryEdition } = usePrintSelection();
  const day = (date: string) =>
    new Date(date).toLocaleDateString(language, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const options = earlier.map(({ number, date, copies }) => ({
    id: String(number),
    label: t.printNumber(number),
    detail: [date && day(date), copies !== null && t.cardCount(copies)].filter(Boolean).join(' · '),
  }));
  return (
    <Select
      label={label}
      hint={last > 0 ? t.comparedWithHint : undefined}
      disabledReason={isEveryEdition ? t.eachHasItsOwnPrints : undefined}
      value={String(isEveryEdition ? last : since)}
      options={[...options, { id: '0', label: t.noPrint }]}
      onChange={(id) => choose({ since: Number(id) === last ? undefined : Number(id) })}
    />
  );
}

type ChangeListProps = { report: TaskReport | undefined; isPrinted: boolean; earlier: PrintSummary[] };

/** What to put into the printed deck, and what to take out of it. */
export function ChangeList({ report, isPrinted, earlier }: ChangeListProps) {
  const t = useWords(words);
  const reasons = { changed: t.wasChanged, new_back: t.hasNewBack, fewer: t.hasFewer, removed: t.wasRemoved };
  const added = report?.printed;
  const taken = report?.take_out.map(({ name, copies, version, reason }) => ({
    name,
    copies,
    detail: `v${version} · ${reasons[reason]}`,
  }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has nothing else to take the keys.
    <section className={styles.changes} aria-label={t.sinceLastPrint} tabIndex={0}>
      {!report && <Hint>{t.comparing}</Hint>}
      {report && !isPrinted && <Since label={t.comparedWith} earlier={earlier} />}
      {taken && <Lines title={t.takeOut} lines={taken} none={t.nothingToTakeOut} />}
      {added && <Lines title={isPrinted ? t.justPrinted : t.toPrint} lines={added} none={t.nothingChanged} />}
      {isPrinted && <Since label={t.compareNextWith} earlier={earlier} />}
    </section>
  );
}
