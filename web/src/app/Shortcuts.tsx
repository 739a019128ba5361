import { useWords } from '../base/i18n';
import { Dialog, Hint } from '../base/ui';
import { spellKeys } from '../base/ui/spellKeys';
import { currentCommands, keysOf } from '../shell/navigation/commands';
import styles from './App.module.css';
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
