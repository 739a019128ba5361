import { useStore } from 'zustand';
import { useWords } from '../../base/i18n';
import { words } from '../words';
import type { Listing } from './listing';
import styles from './VrFrame.module.css';

/** What the frame draws, for screen readers and the keyboard. A button shows itself when it is reached. */
export function WidgetList({ listing, onSelect }: { listing: Listing; onSelect?: (widget: string) => void }) {
  const t = useWords(words);
  const items = Object.entries(useStore(listing));
  const buttonsIn = (id: string) =>
    items.flatMap(([key, item]) => ('within' in item && item.within === id ? { key, ...item } : []));
  return (
    <ul className={styles.list}>
      {items.map(
        ([id, item]) =>
          'widget' in item && (
            <li key={id} data-widget={item.widget}>
              <p>{item.text}</p>
              {onSelect && (
                <button type="button" onClick={() => onSelect(item.widget)}>
                  {t.select(item.widget)}
                </button>
              )}
              {buttonsIn(id).map(({ key, name, isEnabled, isActive, press }) => (
                <button
                  key={key}
                  type="button"
                  disabled={!isEnabled}
                  aria-pressed={isActive || undefined}
                  onClick={press}
                >
                  {name}
                </button>
              ))}
            </li>
          ),
      )}
    </ul>
  );
}
