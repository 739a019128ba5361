import { SendHorizontal } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useState } from 'react';
import { useWords } from '../../base/i18n';
import { IconButton } from '../../base/ui/Button';
import { send } from '../state/socket';
import { tableNow, useTable } from '../state/store';
import { words } from '../words';
import styles from './Log.module.css';
import { doerOf, wordEntry } from './wordEntry';

/** The last `length` lines of the log and the chat, the newest at the bottom. */
export function LogLines({ length, label, onlyChat }: { length: number; label: string; onlyChat?: boolean }) {
  useWords(words);
  const log = useTable((table) => table.log);
  const seats = useTable((table) => table.seats);
  const entries = log.filter(({ deed }) => !onlyChat || deed === 'chat').slice(-length);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
    <div className={styles.lines} role="log" aria-label={label} tabIndex={0}>
      <div>
        {entries.map((entry) => (
          <p key={entry.id} data-deed={entry.deed}>
            <b style={{ '--seat': seats.find(({ id }) => id === entry.seat)?.color } as CSSProperties}>
              {doerOf(entry)}
              {entry.deed === 'chat' && ':'}
            </b>{' '}
            {wordEntry(entry, tableNow())}
          </p>
        ))}
      </div>
    </div>
  );
}

export function ChatField() {
  const t = useWords(words);
  const [text, setText] = useState('');
  function say() {
    if (text.trim() && send({ type: 'chat', text: text.trim() })) setText('');
  }
  function takeKey({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    if (key === 'Enter' && !nativeEvent.isComposing) say();
    if (key === 'Escape') currentTarget.blur();
  }
  return (
    <div className={styles.field}>
      <input
        aria-label={t.message}
        placeholder={t.saySomething}
        maxLength={500}
        enterKeyHint="send"
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={takeKey}
      />
      <IconButton icon={SendHorizontal} label={t.send} preventFocusOnPress onPress={say} />
    </div>
  );
}
