import { type CSSProperties, createContext, type ReactNode, use } from 'react';
import { useWords, wordsNow } from '../../base/i18n';
import { setGalleryFilter } from '../../base/store/store';
import { navigate } from '../../shell/navigation/routes';
import { type Entry, type Group, type Trait, totalOf, type Weight } from './tally';
import { words } from './words';

/** A set of cards, with a label that describes them. */
export type Slice = { label: string; entries: Entry[] };

export const ChartContext = createContext<{ weight: Weight; peek?: (slice: Slice) => void }>({ weight: 'copies' });

const COLORS = 8;

/** The colour of the group at a position. The last colour is a grey, which all the later groups share. */
export const colorAt = (position: number) => `var(--series-${Math.min(position + 1, COLORS)})`;

export const nameOf = (trait: Trait, group: Group) => `${trait.label}: ${group.label || wordsNow(words).none}`;

export function showInGallery({ label, entries }: Slice) {
  setGalleryFilter({ label, cards: entries.map(({ card }) => card.key) });
  navigate('cards');
}

type MarkProps = {
  slice: Slice;
  /** The figures that end its accessible name. The default is its number of cards. */
  figures?: string;
  className: string | undefined;
  style?: CSSProperties;
  children: ReactNode;
};

/** A bar or a bubble. Pointing at it shows its cards below the charts, and pressing it shows them in the gallery. */
export function Mark({ slice, figures, className, style, children }: MarkProps) {
  const t = useWords(words);
  const { weight, peek } = use(ChartContext);
  const total = totalOf(slice.entries, weight);
  return (
    <button
      type="button"
      className={className}
      style={style}
      disabled={slice.entries.length === 0}
      aria-label={`${slice.label}, ${figures ?? (weight === 'copies' ? t.copyCount(total) : t.cardCount(total))}`}
      onPointerEnter={() => {
        if (slice.entries.length > 0) peek?.(slice);
      }}
      onFocus={() => peek?.(slice)}
      onClick={() => showInGallery(slice)}
    >
      {children}
    </button>
  );
}
