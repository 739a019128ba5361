import { Keyboard, Monitor, Moon, Redo2, Search, Settings2, Sun, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useLanguage, useWords } from '../base/i18n';
import { usePreferences } from '../base/i18n/preferences';
import { redo, undo } from '../base/store/edits';
import { setEdition, useEdition, useGame, useStudio } from '../base/store/store';
import { IconButton, Menu, Select, Spacer } from '../base/ui';
import { finishTyping, useIsTyping } from '../cards';
import { designLanguageName, useHeldChanges } from '../magic';
import { useCommands } from '../shell/navigation/commands';
import { RouteLink } from '../shell/navigation/RouteLink';
import { navigate, useRoute } from '../shell/navigation/routes';
import { usualLanguages } from './cardLanguage';
import logo from './logo.svg';
import { Palette } from './Palette';
import { Shortcuts } from './Shortcuts';
import { screens } from './screens';
import styles from './TopBar.module.css';
import { words } from './words';

export function TopBar({ isOpen }: { isOpen: boolean }) {
  const name = useStudio(({ game }) => game?.name);
  const folder = useStudio(({ game }) => game?.folder);
  return (
    <header className={styles.bar}>
      <img src={logo} alt="" width={22} height={22} />
      <h1 title={folder}>{(isOpen && name) || 'Overhand'}</h1>
      {isOpen && <Navigation />}
      <Spacer />
      {isOpen && <Edition />}
      {isOpen && <SaveState />}
      <div className={styles.buttons}>
        {isOpen && <History />}
        <Help />
      </div>
    </header>
  );
}

function Navigation() {
  const t = useWords(words);
  const game = useGame();
  const current = useRoute((route) => route.screen);
  const problemCount = useStudio(({ checked }) => checked.problems.filter(({ level }) => level !== 'note').length);
  const hasErrors = useStudio(({ checked }) => checked.problems.some(({ level }) => level === 'error'));
  const shown = screens.filter(({ isShown }) => isShown?.(game) ?? true);
  useCommands(
    shown.map(({ id }, index) => ({ label: t.goTo(t[id]), keys: `Alt+${index + 1}`, run: () => navigate(id) })),
  );
  return (
    <nav aria-label={t.screens} className={styles.screens}>
      {shown.map(({ id, icon: Icon }) => (
        <RouteLink key={id} screen={id} aria-current={id === current ? 'page' : undefined}>
          <Icon size={15} aria-hidden />
          {t[id]}
          {id === 'problems' && problemCount > 0 && <b data-level={hasErrors ? 'error' : 'warning'}>{problemCount}</b>}
        </RouteLink>
      ))}
    </nav>
  );
}

function Edition() {
  const t = useWords(words);
  const uiLanguage = useLanguage();
  const game = useGame();
  const edition = useEdition();
  const usual = usualLanguages(game, edition.variant);
  // Where the decks differ, choosing no language is a choice of its own.
  const defaultLanguage = (usual.length === 1 ? usual[0] : undefined) ?? '';
  const languages = [
    ...new Set([defaultLanguage, game.language, ...usual, ...game.languages, edition.language ?? defaultLanguage]),
  ];
  return (
    <>
      {languages.length > 1 && (
        <Select
          label={t.cardLanguage}
          labelPlace="hidden"
          className={styles.edition}
          value={edition.language ?? defaultLanguage}
          options={languages.map((id) => ({ id, label: id ? designLanguageName(id, uiLanguage) : t.eachDecksOwn }))}
          onChange={(language) =>
            setEdition({ ...edition, language: language === defaultLanguage ? undefined : language })
          }
        />
      )}
      {game.variants.length > 0 && (
        <Select
          label={t.variant}
          labelPlace="hidden"
          className={styles.edition}
          value={edition.variant ?? ''}
          options={['', ...game.variants].map((id) => ({ id, label: id || t.noVariant }))}
          onChange={(variant) => setEdition({ ...edition, variant: variant || undefined })}
        />
      )}
    </>
  );
}

function SaveState() {
  const t = useWords(words);
  const held = useHeldChanges();
  const isTyping = useIsTyping() || held.length > 0;
  const state = useStudio(({ pending, conflicts, waiting, isConnected }) => {
    const isWaiting = isTyping || pending.some(({ savedAt }) => savedAt === undefined);
    if (conflicts.length > 0 || waiting || (isWaiting && !isConnected)) return 'unsaved';
    if (!isConnected) return 'offline';
    return isWaiting ? 'saving' : 'saved';
  });
  return (
    <span role="status" aria-label={t.saveState} aria-live="off" className={styles.state} data-state={state}>
      {t[state]}
    </span>
  );
}

function History() {
  const t = useWords(words);
  const { history } = useGame();
  // The history is known only once the game has been read again, and the user may press the keys before that.
  const isBehind = useStudio(
    ({ pending, revision, game }) =>
      revision !== game?.revision || pending.some(({ savedAt }) => savedAt === undefined),
  );
  const stepBack = () => {
    finishTyping();
    void undo();
  };
  const undoCommand = {
    label: t.undo,
    keys: 'Mod+Z',
    run: stepBack,
    disabledReason: !history.undo && !isBehind && t.nothingToUndo,
  };
  const redoCommand = {
    label: t.redo,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    run: redo,
    disabledReason: !history.redo && !isBehind && t.nothingToRedo,
  };
  useCommands([undoCommand, redoCommand]);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={t.undo}
        tooltip={`${t.undo}: ${history.undo}`}
        keys="Mod+Z"
        disabledReason={!history.undo && t.nothingToUndo}
        onPress={stepBack}
      />
      <IconButton
        icon={Redo2}
        label={t.redo}
        tooltip={`${t.redo}: ${history.redo}`}
        keys="Mod+Shift+Z"
        disabledReason={!history.redo && t.nothingToRedo}
        onPress={redo}
      />
    </>
  );
}

const schemeIcons = { system: Monitor, light: Sun, dark: Moon };
const nativeNames = { en: 'English', es: 'Español' };

function Help() {
  const t = useWords(words);
  const preferences = usePreferences();
  const [open, setOpen] = useState<'palette' | 'shortcuts' | null>(null);
  const schemes = (['system', 'light', 'dark'] as const).map((scheme) => ({
    label: t[scheme],
    icon: schemeIcons[scheme],
    isChecked: scheme === preferences.scheme,
    run: () => usePreferences.setState({ scheme }),
  }));
  const languages = (['en', 'es'] as const).map((language) => ({
    label: nativeNames[language],
    isChecked: language === preferences.language,
    run: () => usePreferences.setState({ language }),
  }));
  const shortcuts = { label: t.shortcuts, keys: '?', icon: Keyboard, run: () => setOpen('shortcuts') };
  useCommands([
    { label: t.palette, keys: 'Mod+K', whileTyping: true, run: () => setOpen('palette') },
    shortcuts,
    ...schemes,
    ...languages,
  ]);
  return (
    <>
      <IconButton icon={Search} label={t.palette} keys="Mod+K" onPress={() => setOpen('palette')} />
      <Menu items={[...schemes, 'separator', ...languages, 'separator', shortcuts]}>
        <IconButton icon={Settings2} label={t.settings} />
      </Menu>
      {open === 'palette' && <Palette onClose={() => setOpen(null)} />}
      {open === 'shortcuts' && <Shortcuts onClose={() => setOpen(null)} />}
    </>
  );
}
