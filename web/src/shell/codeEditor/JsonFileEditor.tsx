import { routes } from '../../base/api/routes';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { useResource } from '../../base/store/useResource';
import { JsonEditor } from './JsonEditor';
import styles from './JsonEditor.module.css';

/** Edits any JSON file of the game, even if the file or the game is broken. It fills its parent. */
export function JsonFileEditor({ file, line }: { file: string; line?: number }) {
  const { data, problem, revision } = useResource(routes.document(file));
  if (problem) {
    return (
      <div className={styles.refusal}>
        <ProblemNote problem={problem} />
      </div>
    );
  }
  return data ? <JsonEditor key={file} document={data} revision={revision} line={line} /> : null;
}
