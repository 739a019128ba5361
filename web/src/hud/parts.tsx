import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChipView, Span, SymbolView } from '../base/api/tableTypes';
import { useWords } from '../base/i18n';
import { classes } from '../base/ui/classes';
import { useHud } from './context';
import type { Css } from './css';
import { ICONS } from './icons';
import styles from './parts.module.css';
import { words } from './words';

export const plain = (spans: Span[]) => spans.map((span) => span.text).join('');
export const hasSymbol = ({ icon, image }: SymbolView) => icon !== null || image !== null;

/** Draws a list whose items have no ids, using their positions as React's keys. */
export function inOrder<T>(items: T[], draw: (item: T, key: number) => ReactNode): ReactNode[] {
  return items.map(draw);
}

export function Rich({ spans }: { spans: Span[] }) {
  return inOrder(spans, ({ text, bold, italic, color }, key) => (
    <span key={key} className={classes(bold && styles.bold, italic && styles.italic)} style={color ? { color } : {}}>
      {text}
    </span>
  ));
}

function paragraphsOf(spans: Span[]): Span[][] {
  const paragraphs: Span[][] = [[]];
  for (const span of spans) {
    for (const [index, text] of span.text.split('\n').entries()) {
      if (index > 0) paragraphs.push([]);
      if (text) paragraphs.at(-1)?.push({ ...span, text });
    }
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

export function Paragraph({ maxLines, children }: { maxLines?: number; children: ReactNode }) {
  return (
    <p
      className={classes(styles.paragraph, maxLines !== undefined && styles.cut)}
      style={{ WebkitLineClamp: maxLines }}
    >
      {children}
    </p>
  );
}

export function Body({ spans, maxLines }: { spans: Span[]; maxLines?: number }) {
  return inOrder(paragraphsOf(spans), (paragraph, key) => (
    <Paragraph key={key} maxLines={maxLines}>
      <Rich spans={paragraph} />
    </Paragraph>
  ));
}

export function Glyph({ symbol: { icon, image } }: { symbol: SymbolView }) {
  const { fileUrl } = useHud();
  if (image) return <img className={styles.glyph} src={fileUrl(image)} alt="" draggable={false} />;
  const Icon = icon && ICONS[icon];
  return Icon && <Icon className={styles.glyph} aria-hidden />;
}

export function HeaderImage({ path }: { path: string | null }) {
  const { fileUrl } = useHud();
  return path && <img className={styles.header} src={fileUrl(path)} alt="" draggable={false} />;
}

export function Chips({ counters, badges }: { counters: ChipView[]; badges: ChipView[] }) {
  if (counters.length + badges.length === 0) return null;
  return (
    <div className={styles.chips}>
      {inOrder(counters, (chip, key) => (
        <Chip key={key} chip={chip} />
      ))}
      {inOrder(badges, (chip, key) => (
        <Chip key={key} chip={chip} isBadge />
      ))}
    </div>
  );
}

function Chip({ chip: { label, value, change, symbol, accent }, isBadge }: { chip: ChipView; isBadge?: boolean }) {
  const t = useWords(words);
  const css: Css = { '--tint': accent ?? undefined };
  const Arrow = change === 'up' ? ChevronUp : ChevronDown;
  return (
    <span className={classes(styles.chip, isBadge && styles.badge)} style={css} title={label} data-change={change}>
      {hasSymbol(symbol) ? (
        <span className={styles.symbol} role="img" aria-label={label || (symbol.icon ?? '')}>
          <Glyph symbol={symbol} />
        </span>
      ) : (
        <span className={styles.label}>{label}</span>
      )}{' '}
      {value !== null && <b>{value}</b>}
      {change !== 'same' && <Arrow size="1em" role="img" aria-label={t[change]} />}
    </span>
  );
}
