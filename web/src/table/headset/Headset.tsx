import { LogOut, RectangleGoggles } from 'lucide-react';

import { useWords } from '../../base/i18n';
import { Button } from '../../base/ui/Button';
import { notify } from '../state/notices';
import styles from './Headset.module.css';
import { enterVr, exitVr, useHeadset } from './session';
import { words } from './words';

const isHeadset = /OculusBrowser|PicoBrowser|Wolvic|\b[VX]R\b/.test(navigator.userAgent);

/** On an insecure link, only a headset's own browser is told here why it cannot. Others have that in the menu. */
export function EnterButton() {
  const t = useWords(words);
  const support = useHeadset((headset) => headset.support);
  if (support === 'none' || (support === 'insecure' && !isHeadset)) return null;
  return (
    <Button
      className={styles.enter}
      variant="primary"
      icon={RectangleGoggles}
      onPress={support === 'ready' ? enterVr : () => notify(t.needsHttps, true)}
    >
      {t.enter}
    </Button>
  );
}

/** Takes the flat table's place, which would only cost the headset its frames. */
export function InHeadset() {
  const t = useWords(words);
  return (
    <main className={styles.page}>
      <RectangleGoggles size={40} aria-hidden />
      <h1>{t.inHeadset}</h1>
      <Button icon={LogOut} onPress={exitVr}>
        {t.exit}
      </Button>
    </main>
  );
}
