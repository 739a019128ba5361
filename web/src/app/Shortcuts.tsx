import { useWords } from '../i18n';
import { Dialog, Hint } from '../ui';
import styles from './App.module.css';
import { currentCommands, keysOf, spellKeys } from './commands';
import { words } from './words';

export function Shortcuts({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const commands = currentCommands().filter((command) => keysOf(command).length > 0);
  return (
    <Dialog title={t.shortcuts} onClose={onClose} width={720}>
      <Hint>{t.shortcutsHint}</Hint>
      <dl className={styles.shortcuts}>
        {commands.map((command) => (
          <div key={command.label}>
            <dt>{command.label}</dt>
            <dd>
              {keysOf(command).map((keys) => (
                <kbd key={keys}>{spellKeys(keys)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
