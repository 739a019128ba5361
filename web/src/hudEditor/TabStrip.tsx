import { type LucideIcon, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import { useWords } from '../base/i18n';
import { useCommands } from '../shell/navigation/commands';
import styles from './HudScreen.module.css';
import { closeTab, LIBRARY, showTab } from './tabs';
import { words } from './words';

export type StripTab = { key: string; name: string; icon: LucideIcon };

export const panelId = (key: string) => `hud-tab-${encodeURIComponent(key)}`;

export function TabStrip({ tabs, active }: { tabs: StripTab[]; active: string }) {
  const t = useWords(words);
  const strip = useRef<HTMLDivElement>(null);
  // After one of the strip's own keys, the focus moves to the active tab, even if the key closed the focused one.
  const shouldFocusTab = useRef(false);
  const keys = tabs.map(({ key }) => key);
  const at = keys.indexOf(active);
  const step = (by: number) => showTab(keys.at((at + by) % keys.length) ?? LIBRARY, { replace: true });
  const close = (key: string) => {
    if (key !== LIBRARY) closeTab(key, keys);
  };

  // The browser keeps Ctrl+Tab and Ctrl+W for its own tabs.
  useCommands([
    { label: t.nextTab, keys: 'Alt+PageDown', whileTyping: true, run: () => step(1) },
    { label: t.previousTab, keys: 'Alt+PageUp', whileTyping: true, run: () => step(-1) },
    {
      label: t.closeTab,
      keys: 'Alt+W',
      whileTyping: true,
      run: () => close(active),
      disabledReason: active === LIBRARY && t.libraryStays,
    },
  ]);

  useEffect(() => {
    const tab = strip.current?.querySelector<HTMLElement>(`[aria-controls="${panelId(active)}"]`);
    tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (shouldFocusTab.current) tab?.focus();
    shouldFocusTab.current = false;
  }, [active]);

  function onKeyDown(event: KeyboardEvent) {
    const run = { ArrowRight: () => step(1), ArrowLeft: () => step(-1), Delete: () => close(active) }[event.key];
    if (!run) return;
    event.preventDefault();
    shouldFocusTab.current = true;
    run();
  }

  return (
    <div ref={strip} role="tablist" aria-label={t.openTabs} className={styles.strip} onKeyDown={onKeyDown}>
      {tabs.map(({ key, name, icon: Icon }) => (
        <button
          key={key}
          type="button"
          role="tab"
          aria-selected={key === active}
          aria-controls={panelId(key)}
          tabIndex={key === active ? 0 : -1}
          onClick={({ target }) =>
            target instanceof Element && target.closest('[data-close]') ? close(key) : showTab(key, { replace: true })
          }
          onAuxClick={({ button }) => {
            if (button === 1) close(key);
          }}
        >
          <Icon size={15} aria-hidden />
          <span>{name}</span>
          {/* A tab may hold no other control, so the keyboard closes it with Delete. */}
          {key !== LIBRARY && (
            <i data-close title={t.closeTab} aria-hidden>
              <X size={13} />
            </i>
          )}
        </button>
      ))}
    </div>
  );
}
