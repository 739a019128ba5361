import { HardDrive, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { fileUrl, post } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { Unused } from '../../base/api/types';
import { useLanguage, useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { reportFailure } from '../../base/problems/reportFailure';
import { whenSaved } from '../../base/store/edits';
import { useResource } from '../../base/store/useResource';
import { Button, classes, EmptyState, Hint, Spacer, Toolbar, toast } from '../../base/ui';
import shared from '../magic.module.css';
import styles from './storage.module.css';
import { words } from './words';

export function StorageTab() {
  const t = useWords(words);
  const language = useLanguage();
  const { data, problem } = useResource(routes.unused());
  const [isCleaning, setCleaning] = useState(false);

  function sizeOf(files: Unused['files']): string {
    const bytes = files.reduce((sum, [, size]) => sum + size, 0);
    const unit = bytes < 1e6 ? 'kilobyte' : 'megabyte';
    const amount = unit === 'kilobyte' ? bytes / 1e3 : bytes / 1e6;
    return amount.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 });
  }

  async function clean(shown: Unused) {
    setCleaning(true);
    await whenSaved();
    const deleted = await post(routes.removeUnused(), shown).catch(reportFailure);
    setCleaning(false);
    if (deleted) toast(t.freed(sizeOf(deleted.files)));
  }

  if (problem)
    return (
      <div className={shared.form}>
        <ProblemNote problem={problem} />
      </div>
    );
  if (!data) return null;
  if (data.files.length === 0) return <EmptyState icon={HardDrive} title={t.tidy} text={t.tidyText} />;
  return (
    <div className={shared.pane}>
      <Toolbar>
        <h2>{t.found(data.files.length, sizeOf(data.files))}</h2>
        <Hint>{t.explanation}</Hint>
        <Spacer />
        <Button variant="danger" icon={Trash2} isPending={isCleaning} onPress={() => clean(data)}>
          {t.clean(sizeOf(data.files))}
        </Button>
      </Toolbar>
      <ul className={classes(shared.scroll, styles.files)}>
        {data.files.map(([file, size]) => (
          <li key={file}>
            <a href={fileUrl(file)} target="_blank" rel="noreferrer">
              <img src={fileUrl(file)} alt="" loading="lazy" />
              <span className={shared.cut}>{file}</span>
            </a>
            <Hint>{sizeOf([[file, size]])}</Hint>
          </li>
        ))}
      </ul>
    </div>
  );
}
