import type { TaskReport } from '../api/types';
import { useWords } from '../i18n';
import { Hint } from '../ui';
import styles from './Print.module.css';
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

/** What to put into the printed deck, and what to take out of it. */
export function ChangeList({ report, isPrinted }: { report: TaskReport | undefined; isPrinted: boolean }) {
  const t = useWords(words);
  const reasons = { changed: t.wasChanged, new_back: t.hasNewBack, fewer: t.hasFewer, removed: t.wasRemoved };
  const added = report?.printed
    .filter(([, , , copies]) => copies > 0)
    .map(([, id, name, copies]) => ({ name: name || id, copies }));
  const taken = report?.take_out.map(({ name, copies, version, reason }) => ({
    name,
    copies,
    detail: `v${version} · ${reasons[reason]}`,
  }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has nothing else to take the keys.
    <section className={styles.changes} aria-label={t.sinceLastPrint} tabIndex={0}>
      {!report && <Hint>{t.comparing}</Hint>}
      {taken && <Lines title={t.takeOut} lines={taken} none={t.nothingToTakeOut} />}
      {added && <Lines title={isPrinted ? t.justPrinted : t.toPrint} lines={added} none={t.nothingChanged} />}
    </section>
  );
}
