import { LayoutGrid } from 'lucide-react';
import { useWords } from '../../base/i18n';
import { Button, Hint, useSize } from '../../base/ui';
import { CardPicture } from '../../shell/pictures/CardPicture';
import styles from './ChartsTab.module.css';
import { type Slice, showInGallery } from './Mark';
import { totalOf } from './tally';
import { words } from './words';

const GAP = 8;

/** Shows as many as fit of the cards of the bar or bubble that was last pointed at. */
export function Peek({ slice }: { slice: Slice }) {
  const t = useWords(words);
  const [measure, room] = useSize();
  const width = Math.floor((room.height * 5) / 7);
  const shown = slice.entries.slice(0, Math.floor((room.width + GAP) / (width + GAP)) * Math.sign(width));
  return (
    <section className={styles.peek} aria-label={t.peek}>
      <div className={styles.peekWords}>
        <h2>{slice.label}</h2>
        <Hint>{t.totals(slice.entries.length, totalOf(slice.entries, 'copies'))}</Hint>
        <Button icon={LayoutGrid} onPress={() => showInGallery(slice)}>
          {t.showInGallery}
        </Button>
      </div>
      <div ref={measure} className={styles.peekCards} style={{ gap: GAP }}>
        {shown.map(({ card }) => (
          <CardPicture
            key={card.key}
            request={{ card: card.key }}
            alt={card.name}
            width={width}
            maxHeight={room.height}
          />
        ))}
      </div>
    </section>
  );
}
