import { Columns2, Grid2x2, LoaderCircle, RectangleVertical } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useWords } from '../base/i18n';
import { Segmented, Spacer, useSize } from '../base/ui';
import styles from './Pages.module.css';
import type { PdfPage } from './pdf';
import { FIRST_PAGES, type Preview } from './usePreview';
import { words } from './words';

const GAP = 24;
const CAPTION_HEIGHT = 28;
// No line is painted thinner than a pixel, so on a coarse screen crop marks would look heavy.
const LEAST_DENSITY = 2;
const THUMBNAIL_WIDTH = 160;

function shrink(canvas: HTMLCanvasElement) {
  const size = { width: THUMBNAIL_WIDTH, height: Math.round((THUMBNAIL_WIDTH * canvas.height) / canvas.width) };
  const small = Object.assign(document.createElement('canvas'), size);
  small.getContext('2d')?.drawImage(canvas, 0, 0, size.width, size.height);
  Object.assign(canvas, size).getContext('2d')?.drawImage(small, 0, 0);
}

type PageProps = { page: PdfPage; width: number; caption: string; isOneOfMany: boolean };

function Page({ page, width, caption, isOneOfMany }: PageProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isInView, setInView] = useState(false);
  const [painted, setPainted] = useState<PdfPage>();
  // From its first painting on, the canvas has the shape of what it shows.
  const [firstShape] = useState({ width: 100, height: Math.round(100 / page.ratio) });

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (isInView && canvas.current)
      return page.paint(canvas.current, width * Math.max(devicePixelRatio, LEAST_DENSITY), () => setPainted(page));
  }, [page, width, isInView]);

  // Pages out of view shrink to thumbnails, since hundreds of sharp pages would not fit in memory.
  useEffect(() => {
    if (isOneOfMany && !isInView && canvas.current && canvas.current.width > THUMBNAIL_WIDTH) shrink(canvas.current);
  }, [isOneOfMany, isInView]);

  return (
    <figure className={styles.page} style={{ width }} data-blank={painted ? undefined : ''}>
      <canvas ref={canvas} {...firstShape} role="img" aria-label={caption} />
      <figcaption aria-hidden>
        {caption}
        {isInView && painted !== page && <LoaderCircle className={styles.busy} size={12} />}
      </figcaption>
    </figure>
  );
}

type PagesProps = {
  preview: Preview;
  isTwoSided?: boolean;
  summary: string;
  /** Goes beside the summary. */
  action?: ReactNode;
  /** Goes below the pages. */
  notices?: ReactNode;
  /** Shown when there are no pages. */
  empty?: ReactNode;
};

/** The real pages of a preview. Where the backs have a file of their own, each follows its front. */
export function Pages({
  preview: { pdfs, isCurrent, report },
  isTwoSided,
  summary,
  action,
  notices,
  empty,
}: PagesProps) {
  const t = useWords(words);
  const [size, setSize] = useState<'one' | 'two' | 'many'>('two');
  const [measure, room] = useSize();
  const pages = pdfs?.[0]?.pages.flatMap((_, at) => pdfs.flatMap((pdf) => pdf.pages[at] ?? [])) ?? [];
  const pagesPerRow = { one: 1, two: Math.min(2, pages.length), many: 4 }[size];
  const fitting = size === 'one' ? Infinity : (room.height - CAPTION_HEIGHT) * (pages[0]?.ratio ?? 1);
  const width = Math.floor(Math.max(80, Math.min((room.width - GAP * (pagesPerRow - 1)) / pagesPerRow, fitting)));
  const captions = pages.map((_, at) =>
    isTwoSided ? t.sideOfSheet(Math.floor(at / 2) + 1, at % 2 === 1) : t.page(at + 1),
  );
  const sizes = [
    { id: 'many', label: t.smallPages, icon: Grid2x2 },
    { id: 'two', label: t.twoPages, icon: Columns2 },
    { id: 'one', label: t.largePages, icon: RectangleVertical },
  ] as const;

  return (
    <div className={styles.pages}>
      <div className={styles.bar}>
        <output aria-label={t.previewStatus}>{pdfs || isCurrent ? summary : t.makingPreview}</output>
        {!isCurrent && <LoaderCircle className={styles.busy} size={14} aria-hidden />}
        {action}
        <Spacer />
        <Segmented label={t.pageSize} value={size} options={sizes} onChange={setSize} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has nothing else to take the keys. */}
      <section ref={measure} tabIndex={0} className={styles.scroller} aria-label={t.preview} aria-busy={!isCurrent}>
        {pdfs?.length === 0 && empty}
        <div
          className={styles.grid}
          style={{ gridTemplateColumns: `repeat(${pagesPerRow}, auto)`, gap: GAP }}
          data-outdated={report ? undefined : ''}
        >
          {room.width > 0 &&
            pages.map((page, at) => (
              <Page
                key={String(at + 1)}
                page={page}
                width={width}
                caption={captions[at] ?? ''}
                isOneOfMany={pages.length > FIRST_PAGES}
              />
            ))}
        </div>
      </section>
      {notices}
    </div>
  );
}
