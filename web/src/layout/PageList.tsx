import { useWords } from '../base/i18n';
import { useGame } from '../base/store/store';
import { useCommands } from '../shell/navigation/commands';
import { addressOf, navigate } from '../shell/navigation/routes';
import styles from './Layout.module.css';
import { GROUPS, type PageEntry, pagesOf } from './pages';
import { words } from './words';

export function PageList({ current }: { current: PageEntry }) {
  const t = useWords(words);
  const pages = pagesOf(useGame());
  useCommands(pages.map(({ id }) => ({ label: `${t.title}: ${t[id]}`, run: () => navigate('layout', { tab: id }) })));
  return (
    <nav className={styles.pageList} aria-label={t.title}>
      {GROUPS.map((group) => (
        <ul key={group} aria-label={t[group]}>
          <li aria-hidden>{t[group]}</li>
          {pages
            .filter((page) => page.group === group)
            .map(({ id, icon: Icon }) => (
              <li key={id}>
                <a href={addressOf('layout', { tab: id })} aria-current={id === current.id ? 'page' : undefined}>
                  <Icon size={15} aria-hidden />
                  {t[id]}
                </a>
              </li>
            ))}
        </ul>
      ))}
    </nav>
  );
}
