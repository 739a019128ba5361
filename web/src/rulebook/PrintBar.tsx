import { Download } from 'lucide-react';
import { create } from 'zustand';
import { downloadUrl } from '../base/api/client';
import type { RulebookTask } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { wordProblem } from '../base/problems/wording';
import { useTask } from '../base/store/tasks';
import { Button, Segmented, Select, Spacer, Toolbar, toast } from '../base/ui';
import styles from './Rulebook.module.css';
import { words } from './words';

const GAMES_PAPER = 'game';
const PAPERS = ['A4', 'Letter', 'A5', 'A3', 'Tabloid'];

/** What the rulebook is printed on. It is kept while other screens are open. */
export const usePrinting = create<RulebookTask>(() => ({}));

/** Chooses the paper and the form that the pages are set for, and makes their PDF. */
export function PrintBar({ pageCount }: { pageCount: number | undefined }) {
  const t = useWords(words);
  const language = useLanguage();
  const printing = usePrinting();
  const { run, isRunning } = useTask();

  async function download() {
    const report = await run({ kind: 'rulebook', ...printing });
    const file = report?.outputs[0];
    const error = report?.problems.find(({ level }) => level === 'error');
    if (error) toast(wordProblem(error, language).summary, { tone: 'error' });
    if (!file) return;
    Object.assign(document.createElement('a'), { href: downloadUrl(file), download: '' }).click();
    if (printing.booklet) toast(t.foldIt);
  }

  const label = printing.booklet ? t.downloadBooklet : t.downloadPdf;
  return (
    <Toolbar>
      <Segmented
        label={t.form}
        value={printing.booklet ? 'booklet' : 'pages'}
        options={[
          { id: 'pages', label: t.pages },
          { id: 'booklet', label: t.booklet },
        ]}
        onChange={(form) => usePrinting.setState({ booklet: form === 'booklet' })}
      />
      <div className={styles.paper}>
        <Select
          label={t.paper}
          labelPlace="hidden"
          value={printing.paper ?? GAMES_PAPER}
          options={[{ id: GAMES_PAPER, label: t.gamesPaper }, ...PAPERS.map((id) => ({ id, label: id }))]}
          onChange={(paper) => usePrinting.setState({ paper: paper === GAMES_PAPER ? undefined : paper })}
        />
      </div>
      <Spacer />
      {pageCount !== undefined && <span className={styles.count}>{t.pageCount(pageCount)}</span>}
      <Button
        variant="primary"
        icon={Download}
        aria-label={label}
        isPending={isRunning}
        onPress={() => void download()}
      >
        <span className={styles.optional}>{label}</span>
      </Button>
    </Toolbar>
  );
}
