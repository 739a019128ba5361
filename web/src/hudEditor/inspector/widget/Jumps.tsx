import { Link } from 'react-aria-components';
import { useWords } from '../../../base/i18n';
import styles from '../Inspector.module.css';
import { styleWords } from '../styleWords';
import { words } from '../words';

const stops = ['content', 'placement', 'condition', 'theme', 'style'] as const;

/** Marks the place that a link of `Jumps` scrolls to. */
export function Stop({ at }: { at: (typeof stops)[number] }) {
  return <div className={styles.stop} data-stop={at} />;
}

/** Stays at the top of the long form, so that any part of it is one press away. */
export function Jumps() {
  const t = { ...useWords(words), style: useWords(styleWords).style };
  function jump(from: Element, stop: string) {
    const mark = from.closest('nav')?.parentElement?.querySelector(`[data-stop="${stop}"]`);
    mark?.scrollIntoView();
    mark?.nextElementSibling?.querySelector('button')?.focus({ preventScroll: true });
  }
  return (
    <nav className={styles.jumps} aria-label={t.jumps}>
      {stops.map((stop) => (
        <Link key={stop} onPress={({ target }) => jump(target, stop)}>
          {t[stop]}
        </Link>
      ))}
    </nav>
  );
}
