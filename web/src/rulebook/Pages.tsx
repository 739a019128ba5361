import { useEffect, useRef, useState } from 'react';
import { pictureUrl } from '../base/api/client';
import type { RulebookPage, RulebookView } from '../base/api/types';
import { useWords } from '../base/i18n';
import { useSize } from '../base/ui';
import { useDecoded } from '../shell/pictures/useDecoded';
import styles from './Rulebook.module.css';
import { words } from './words';

const WIDEST_PAGE = 720;

type Props = {
  book: RulebookView;
  /** The page that has this line is brought into view. */
  cursorLine: number | undefined;
  /** Called if the server has forgotten a page's picture. */
  onMissing: () => void;
  onGoTo: (line: number) => void;
};

/** The pages, one under another. Only those in view are painted, and only when they have changed. */
export function Pages({ book, cursorLine, onMissing, onGoTo }: Props) {
  const t = useWords(words);
  const [measure, room] = useSize();
  const current = book.pages.findLastIndex(({ first_line }) => first_line !== null && first_line <= (cursorLine ?? 0));
  return (
    <section ref={measure} className={styles.pages} aria-label={t.preview}>
      {book.pages.map((page, index) => (
        <Page
          // With its position as its key, a page keeps its old picture until the new one has come.
          key={index}
          page={page}
          label={t.page(index + 1)}
          width={Math.min(room.width, WIDEST_PAGE)}
          aspect={book.width / book.height}
          isCurrent={index === current}
          onMissing={onMissing}
          onGoTo={onGoTo}
        />
      ))}
    </section>
  );
}

type PageProps = Pick<Props, 'onMissing' | 'onGoTo'> & {
  page: RulebookPage;
  label: string;
  width: number;
  aspect: number;
  isCurrent: boolean;
};

function Page({ page, label, width, aspect, isCurrent, onMissing, onGoTo }: PageProps) {
  const element = useRef<HTMLButtonElement>(null);
  const [isInView, setInView] = useState(false);
  const shown = useDecoded(isInView && width > 0 ? { url: pictureUrl(page.hash, width) } : undefined, onMissing);

  useEffect(() => {
    if (!element.current) return;
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false), {
      root: element.current.parentElement,
      rootMargin: '50% 0px',
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (isCurrent) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);

  return (
    <button
      ref={element}
      type="button"
      className={styles.page}
      style={{ width, aspectRatio: aspect }}
      aria-label={label}
      onClick={() => onGoTo(page.first_line ?? 1)}
    >
      {shown && <img src={shown.url} alt="" decoding="sync" draggable={false} />}
    </button>
  );
}
