import { useState } from 'react';
import { Autocomplete, Dialog, Input, Menu, MenuItem, Modal, ModalOverlay, TextField } from 'react-aria-components';
import { useWords } from '../base/i18n';
import { useStudio } from '../base/store/store';
import popup from '../base/ui/Popup.module.css';
import { spellKeys } from '../base/ui/spellKeys';
import { type Command, currentCommands, keysOf } from '../shell/navigation/commands';
import { navigate, useRoute } from '../shell/navigation/routes';
import styles from './App.module.css';
import { words } from './words';

const cardsOffered = 12;
const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Finds any command of the screen, and any card, by a few letters. */
export function Palette({ onClose }: { onClose: () => void }) {
  const t = useWords(words);
  const [query, setQuery] = useState('');
  const [commands] = useState(() => currentCommands().filter(({ label }) => label !== t.palette));
  const decks = useStudio(({ game }) => game?.decks);
  const isInEditor = useRoute(({ screen }) => screen === 'editor');
  const needles = fold(query).split(/\s+/).filter(Boolean);
  const matches = (text: string) => needles.every((needle) => fold(text).includes(needle));
  const cards =
    needles.length > 0 ? (decks ?? []).flatMap((deck) => deck.cards).filter(({ name }) => matches(name)) : [];
  const entries: (Command & { id: string; detail?: string })[] = [
    ...commands.map((command, index) => ({ ...command, id: `command ${index}` })).filter(({ label }) => matches(label)),
    ...cards.slice(0, cardsOffered).map(({ key, name }) => ({
      id: `card ${key}`,
      label: name,
      detail: t.card,
      run: () => navigate(isInEditor ? 'editor' : 'cards', { card: key }),
    })),
  ];

  function run(command: Command) {
    onClose();
    // The focus goes back to where it was first, and the command may then move it.
    requestAnimationFrame(() => requestAnimationFrame(() => command.run()));
  }

  return (
    <ModalOverlay className={popup.overlay} isOpen isDismissable onOpenChange={onClose}>
      <Modal className={popup.modal} style={{ width: 520 }}>
        <Dialog className={popup.dialog} aria-label={t.palette}>
          <Autocomplete inputValue={query} onInputChange={setQuery}>
            <TextField aria-label={t.palette} autoFocus>
              <Input className={styles.query} placeholder={t.palette} />
            </TextField>
            <Menu
              className={popup.list}
              aria-label={t.results}
              renderEmptyState={() => <p className={popup.item}>{t.nothingFound}</p>}
            >
              {entries.map((entry) => (
                <MenuItem
                  key={entry.id}
                  id={entry.id}
                  className={popup.item}
                  textValue={entry.label}
                  isDisabled={Boolean(entry.disabledReason)}
                  onAction={() => run(entry)}
                >
                  <span className={popup.label}>{entry.label}</span>
                  <span className={popup.detail}>
                    {entry.disabledReason || entry.detail || keysOf(entry).slice(0, 1).map(spellKeys)}
                  </span>
                </MenuItem>
              ))}
            </Menu>
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
