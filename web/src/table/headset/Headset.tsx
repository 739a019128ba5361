import { LogOut, RectangleGoggles } from 'lucide-react';

import { useWords } from '../../base/i18n';
import { Button } from '../../base/ui/Button';
import { notify } from '../state/notices';
import styles from './Headset.module.css';
import { enterVr, exitVr, useHeadset } from './session';
import { words } from './words';

const isHeadset = /OculusBrowser|PicoBrowser|Wolvic|\b[VX]R\b/.test(navigator.userAgent);

/**
 * The button that enters VR. On an insecure link it is shown only in a headset's own browser, where it explains why it
 * cannot work. Other browsers have that in the menu.
 */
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

/** Replaces the flat table while the headset is on, since drawing both would lower the headset's frame rate. */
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
