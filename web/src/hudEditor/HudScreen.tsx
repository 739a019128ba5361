import { Dices, Library, Play } from 'lucide-react';
import { Activity, lazy, type ReactNode, Suspense, useLayoutEffect, useState } from 'react';
import { routes } from '../base/api/routes';
import type { HudLibrary } from '../base/api/types';
import { useWords } from '../base/i18n';
import { useEdition } from '../base/store/store';
import { useResource } from '../base/store/useResource';
import { Button } from '../base/ui';
import { useCommands } from '../shell/navigation/commands';
import { type Target, useRoute } from '../shell/navigation/routes';
import { ProblemLink } from '../shell/problemLinks/ProblemLink';
import styles from './HudScreen.module.css';
import { LayoutTab } from './LayoutTab';
import { fileName, listIcons } from './library/items';
import { LibraryTab } from './library/LibraryTab';
import { Unattached } from './library/Unattached';
import { TrialTab } from './play/TrialTab';
import { deal, useTrial } from './play/trial';
import { StatusBar } from './StatusBar';
import { panelId, type StripTab, TabStrip } from './TabStrip';
import { followTarget, LIBRARY, showTab, TRIAL, useTabs } from './tabs';
import { words } from './words';

const ScriptTab = lazy(async () => ({ default: (await import('./scripts/ScriptTab')).ScriptTab }));

export function HudScreen() {
  const { data, problem } = useResource(routes.hud(useEdition()));
  // The last library stays while another variant's is read, or while the game is broken, so that no tab loses its
  // state.
  const [library, setLibrary] = useState(data);
  if (data && data !== library) setLibrary(data);
  const target = useRoute((route) => (route.screen === 'hud' ? route.target : undefined));
  useLayoutEffect(() => {
    if (target) followTarget(target);
  }, [target]);

  return (
    <div className={styles.screen}>
      {problem && (
        <div className={styles.refusal} role="alert">
          <ProblemLink problem={problem} />
        </div>
      )}
      {library && <OpenTabs library={library} target={target} />}
    </div>
  );
}

type OpenTab = StripTab & {
  content: ReactNode;
  /**
   * Whether the tab's effects stop while it is hidden. A layout's shortcuts and previews do, but a text editor or a
   * table keeps running.
   */
  restsWhenHidden?: boolean;
};

function OpenTabs({ library, target }: { library: HudLibrary; target: Target | undefined }) {
  const t = useWords(words);
  const { open, active: wanted } = useTabs();
  const isDealing = useTrial((trial) => trial.isDealing);

  function tabOf(key: string): OpenTab | undefined {
    if (key === LIBRARY)
      return { key, name: t.library, icon: Library, content: <LibraryTab library={library} />, restsWhenHidden: true };
    if (key === TRIAL) return { key, name: t.trial, icon: Dices, content: <TrialTab library={library} /> };
    const shared = { library, target: target?.file === key ? target : undefined };
    const layout = library.layouts.find(({ file }) => file === key);
    const script = library.scripts.find(({ file }) => file === key);
    if (layout)
      return {
        key,
        name: layout.name,
        icon: listIcons.ui,
        content: <LayoutTab entry={layout} {...shared} />,
        restsWhenHidden: true,
      };
    return (
      script && { key, name: fileName(key), icon: listIcons.scripts, content: <ScriptTab file={key} {...shared} /> }
    );
  }

  function play() {
    void deal();
    showTab(TRIAL);
  }
  useCommands([{ label: t.play, run: play }]);

  const tabs = [LIBRARY, ...open].flatMap((key) => tabOf(key) ?? []);
  const active = tabs.some(({ key }) => key === wanted) ? wanted : LIBRARY;
  const isLayout = library.layouts.some(({ file }) => file === active);
  return (
    <>
      <div className={styles.top}>
        <TabStrip tabs={tabs} active={active} />
        <Button variant="primary" icon={Play} tooltip={t.playHint} isPending={isDealing} onPress={play}>
          {t.play}
        </Button>
      </div>
      <div className={styles.panels}>
        {tabs.map(({ key, content, restsWhenHidden }) => (
          <div key={key} id={panelId(key)} role="tabpanel" className={styles.panel} inert={key !== active}>
            <Activity mode={restsWhenHidden && key !== active ? 'hidden' : 'visible'}>
              <Unattached file={key} library={library} />
              <Suspense>{content}</Suspense>
            </Activity>
          </div>
        ))}
      </div>
      {!isLayout && <StatusBar file={active.includes('.') ? active : undefined} />}
    </>
  );
}
