import { Languages, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { DeckView } from '../base/api/types';
import { languageName, useLanguage, useWords } from '../base/i18n';
import { cardsInPlay, selectCards, setEdition, useEdition, useGame, useSelectedCard } from '../base/store/store';
import { Button, IconButton, Select, Spacer, TextField, toast } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import styles from './Layout.module.css';
import { words } from './words';

type EntryProps = {
  name: string;
  taken: string[];
  /** Renames the entry. Without it, the name is fixed. */
  onRename?: (name: string) => void;
  onDelete: (() => void) | false;
  /** Whether deleting it only brings back the game's own. */
  isOverride?: boolean;
  actions?: ReactNode;
  children: ReactNode;
};

/** Something that the user has named: a keyword, a token, an effect or a variant. */
export function Entry({ name, taken, onRename, onDelete, isOverride, actions, children }: EntryProps) {
  const t = useWords(words);

  function rename(typed: string) {
    if (!typed || typed === name) return;
    if (taken.includes(typed)) toast(t.nameTaken(typed), { tone: 'error' });
    else onRename?.(typed);
  }

  return (
    <fieldset className={styles.entry} aria-label={name}>
      <header>
        {onRename ? (
          <TextField
            className={styles.entryName}
            label={t.rename(name)}
            labelPlace="hidden"
            value={name}
            onCommit={(typed) => rename(typed.trim())}
          />
        ) : (
          <strong>{name}</strong>
        )}
        <Spacer />
        {actions}
        <IconButton
          icon={isOverride ? RotateCcw : Trash2}
          label={isOverride ? t.reset(name) : t.delete(name)}
          disabledReason={!onDelete && t.isTheGames}
          onPress={onDelete || undefined}
        />
      </header>
      {children}
    </fieldset>
  );
}

function cardsWith(decks: DeckView[], text: string, part: string | undefined): string[] {
  const escaped = text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const pattern = new RegExp(/^\p{L}.*\p{L}$/u.test(text) ? `(?<![\\p{L}_])${escaped}(?![\\p{L}_])` : escaped, 'u');
  return decks.flatMap(({ cards, columns }) =>
    cardsInPlay({ cards })
      .filter(({ cells }) =>
        cells.some((cell, at) => (!part || columns[at]?.part === part) && cell.includes(text) && pattern.test(cell)),
      )
      .map(({ key }) => key),
  );
}

/** Counts the cards that have a text, and steps through them in the preview. */
export function Uses({ text, part }: { text: string; part?: string }) {
  const t = useWords(words);
  const { decks } = useGame();
  const inView = useSelectedCard()?.card.key ?? '';
  const keys = useMemo(() => cardsWith(decks, text, part), [decks, text, part]);
  const next = keys[(keys.indexOf(inView) + 1) % keys.length];
  return (
    <Button
      variant="quiet"
      tooltip={t.showNextUse}
      disabledReason={!next && t.typeItOnACard(text)}
      onPress={() => {
        if (next) selectCards([next]);
      }}
    >
      {t.onCards(keys.length)}
    </Button>
  );
}

/** The game's own language, and the other one that is on view, if any: each with its name. */
export function useTranslation() {
  const studioLanguage = useLanguage();
  const { language } = useGame();
  const onView = useEdition().language;
  const named = (code: string) => ({ code, name: languageName(code, studioLanguage) });
  return { own: named(language), other: onView && onView !== language ? named(onView) : undefined };
}

export function TranslateInto() {
  const t = useWords(words);
  const studioLanguage = useLanguage();
  const { language, languages } = useGame();
  const edition = useEdition();
  const { other } = useTranslation();
  const others = languages.filter((code) => code !== language);
  if (others.length === 0) {
    return (
      <Button variant="quiet" icon={Languages} onPress={() => navigate('layout', { tab: 'game' })}>
        {t.translate}
      </Button>
    );
  }
  return (
    <Select
      className={styles.headerPicker}
      label={t.translation}
      labelPlace="inside"
      value={other?.code ?? ''}
      options={[{ id: '', label: t.none }, ...others.map((id) => ({ id, label: languageName(id, studioLanguage) }))]}
      onChange={(code) => setEdition({ ...edition, language: code || undefined })}
    />
  );
}
