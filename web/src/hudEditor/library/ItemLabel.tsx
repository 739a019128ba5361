import { useWords } from '../../base/i18n';
import { LevelIcon } from '../../base/problems/ProblemNote';
import { useProblems } from '../../base/store/store';
import type { List } from './attachments';
import { listIcons } from './items';
import styles from './Library.module.css';
import { words } from './words';

/** `file` is undefined for an item that game.json names but the game lacks. */
type Props = { list: List; name: string; file: string | undefined; detail: string };

export function ItemLabel({ list, name, file, detail }: Props) {
  const t = useWords(words);
  const problems = useProblems();
  const hasError = !file || problems.some((problem) => problem.file === file && problem.level === 'error');
  const Icon = listIcons[list];
  return (
    <>
      {hasError ? (
        <span className={styles.fault} role="img" aria-label={t.hasError} title={t.hasError}>
          <LevelIcon level="error" />
        </span>
      ) : (
        <Icon size={15} aria-hidden />
      )}
      <span className={styles.label}>
        <b>{name}</b>
        <small>{detail}</small>
      </span>
    </>
  );
}
