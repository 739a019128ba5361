import type { FaceView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { FacePicture } from '../shell/pictures/CardPicture';
import styles from './Preview.module.css';
import { words } from './words';

/** The faces of the further cards on which a long text goes on. */
export function FurtherCards({ faces }: { faces: FaceView[] }) {
  const t = useWords(words);
  if (faces.length === 0) return null;
  return (
    <div className={styles.further}>
      {faces.map((face) => (
        <FacePicture key={face.hash} face={face} alt={t.furtherCard} width={140} />
      ))}
    </div>
  );
}
