import { useEffect, useState } from 'react';
import { useWords } from '../../base/i18n';
import { Dialog } from '../panels/Dialog';
import { Line } from '../panels/fields';
import panels from '../panels/Panels.module.css';
import { useScreen } from '../state/screen';
import { useTable } from '../state/store';
import { closePanel } from '../state/view';
import { hasWords } from '../trays/finding';
import styles from './Bar.module.css';
import { ChoiceButton } from './ChoiceButton';
import { actionOf, offerOf } from './offer';
import { words } from './words';

const MOST_LISTED = 200;

/** Every choice that the viewer has, with or without a card, and a field to find one by its words. */
export function AllChoices() {
  const t = useWords(words);
  const { all } = useTable(offerOf);
  const hasMouse = useScreen(({ screen }) => screen === 'desktop');
  const [sought, setSought] = useState('');
  const found = all.filter(({ text }) => hasWords(text, sought));
  const hasNone = all.length === 0;
  useEffect(() => {
    if (hasNone) closePanel();
  }, [hasNone]);

  return (
    <Dialog title={t.yourMove} width={560}>
      <Line label={t.find} value={sought} onChange={setSought} autoFocus={hasMouse} />
      <div className={styles.list}>
        {found.slice(0, MOST_LISTED).map((choice) => (
          <ChoiceButton key={`${choice.offer} ${choice.number}`} action={actionOf(choice)} onChosen={closePanel} />
        ))}
      </div>
      {found.length === 0 && <p className={panels.hint}>{t.noneFound}</p>}
      {found.length > MOST_LISTED && <p className={panels.hint}>{t.more(found.length - MOST_LISTED)}</p>}
    </Dialog>
  );
}
