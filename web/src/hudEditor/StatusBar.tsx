import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { useWords } from '../base/i18n';
import { LevelIcon } from '../base/problems/ProblemNote';
import { Spacer } from '../base/ui';
import popup from '../base/ui/Popup.module.css';
import styles from './HudScreen.module.css';
import { useHudProblems } from './model/problems';
import { ProblemList } from './ProblemList';
import { words } from './words';

/** The bar that counts the problems. `file` is the file in view, and `children` are facts about it. */
export function StatusBar({ file, children }: { file?: string; children?: ReactNode }) {
  const t = useWords(words);
  const problems = useHudProblems(file);
  const errors = problems.filter(({ level }) => level === 'error').length;
  const warnings = problems.length - errors;
  return (
    <section className={styles.status} aria-label={t.statusBar}>
      {problems.length === 0 ? (
        <span>
          <CircleCheck size={14} aria-hidden />
          {t.noProblems}
        </span>
      ) : (
        <DialogTrigger>
          <Button>
            <LevelIcon level={errors > 0 ? 'error' : 'warning'} />
            {[errors > 0 && t.errors(errors), warnings > 0 && t.warnings(warnings)].filter(Boolean).join(', ')}
          </Button>
          <Popover className={popup.popover} placement="top start" offset={4}>
            <Dialog className={styles.flyout} aria-label={t.allProblems}>
              {({ close }) => <ProblemList problems={problems} file={file} onShow={close} />}
            </Dialog>
          </Popover>
        </DialogTrigger>
      )}
      <Spacer />
      {children}
      {file && <span>{file}</span>}
    </section>
  );
}
