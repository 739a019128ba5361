import { lazy, Suspense, useDeferredValue, useEffect } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useLanguage } from '../base/i18n';
import { useGame, useStudio } from '../base/store/store';
import { Toasts } from '../base/ui/Toasts';
import { type ScreenId, useRoute } from '../shell/navigation/routes';
import styles from './App.module.css';
import { Banners } from './Banners';
import { BrokenGame } from './BrokenGame';
import { CrashGuard } from './CrashGuard';
import { screens } from './screens';
import { TopBar } from './TopBar';

const StartScreen = lazy(async () => ({ default: (await import('../start/StartScreen')).StartScreen }));

export function App() {
  const language = useLanguage();
  const unopened = useStudio(({ opening }) => (opening?.state === 'open' ? undefined : opening));
  const name = useStudio(({ game }) => game?.name);
  const isOpen = unopened === undefined;

  useEffect(() => {
    document.title = isOpen && name ? `${name} · Overhand` : 'Overhand';
  }, [isOpen, name]);

  return (
    <I18nProvider locale={language}>
      <div className={styles.app}>
        <TopBar isOpen={isOpen} />
        <Banners />
        <main className={styles.main}>
          <Suspense>
            {isOpen && <CurrentScreen />}
            {unopened?.state === 'empty' && <StartScreen {...unopened} />}
            {unopened?.state === 'broken' && <BrokenGame problems={unopened.problems} />}
          </Suspense>
        </main>
      </div>
      <Toasts />
    </I18nProvider>
  );
}

const loadedScreens = new Set<ScreenId>(['cards']);

function CurrentScreen() {
  const game = useGame();
  const routed = useRoute((route) => route.screen);
  // The old screen stays while the code of a new one is loaded.
  const deferred = useDeferredValue(routed);
  const wanted = loadedScreens.has(routed) ? routed : deferred;
  useEffect(() => {
    loadedScreens.add(wanted);
  }, [wanted]);
  const screen = screens.find(({ id, isShown }) => id === wanted && (isShown?.(game) ?? true)) ?? screens[0];
  return <CrashGuard key={screen?.id}>{screen && <screen.View />}</CrashGuard>;
}
