import type { MouseEvent } from 'react';
import type { Action } from '../actions/action';
import styles from './Bar.module.css';
import { isEcho } from './offer';

/** A button that the second click of a double click does not press, since it may have just taken another's place. */
export function ChoiceButton({ action, onChosen }: { action: Action; onChosen: () => void }) {
  function press(event: MouseEvent) {
    if (isEcho(event)) return;
    action.run?.();
    onChosen();
  }
  return (
    <button type="button" className={styles.choice} onClick={press}>
      {action.icon && <action.icon size={15} aria-hidden />}
      {action.label}
    </button>
  );
}
