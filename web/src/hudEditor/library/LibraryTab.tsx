import type { HudLibrary } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { useGame } from '../../base/store/store';
import { Split } from '../../base/ui';
import { AttachmentBlock } from './AttachmentBlock';
import { Folder } from './Folder';
import styles from './Library.module.css';
import { ScopeBar } from './ScopeBar';
import { words } from './words';

export function LibraryTab({ library }: { library: HudLibrary }) {
  const t = useWords(words);
  const { name } = useGame();
  const outline = (
    <section className={styles.outline} aria-label={t.outline}>
      <Folder list="ui" library={library} />
      <Folder list="scripts" library={library} />
    </section>
  );
  const game = (
    <div className={styles.game}>
      <div>
        <header>
          <h2>{t.atTheTable(name)}</h2>
          <p>{t.about}</p>
        </header>
        <ScopeBar />
        <div className={styles.blocks}>
          <AttachmentBlock list="ui" library={library} />
          <AttachmentBlock list="scripts" library={library} />
        </div>
      </div>
    </div>
  );
  return (
    <Split
      id="hudLibrary"
      panes={[
        { id: 'outline', size: 300, min: 240, content: outline },
        { id: 'game', min: 360, content: game },
      ]}
    />
  );
}
