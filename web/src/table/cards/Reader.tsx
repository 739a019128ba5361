import { RefreshCw, RotateCw, X } from 'lucide-react';
import { useState } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import type { CardView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { Button } from '../../base/ui/Button';
import { type Size, widthToFit } from '../../base/ui/useSize';
import { useScreen } from '../state/screen';
import { findCard, useTable } from '../state/store';
import { closePanel } from '../state/view';
import { words } from '../words';
import { Face } from './Card';
import styles from './Reader.module.css';

/** One card, as large as the screen allows, with all that lies on it. */
export function Reader({ card: opened }: { card: CardView }) {
  const t = useWords(words);
  const card = useTable((table) => findCard(table, opened.handle)?.card) ?? opened;
  const screen = useScreen();
  const [showsOther, setShowsOther] = useState(false);
  const [quarters, setQuarters] = useState(0);
  const picture = (showsOther && card.other_face) || card.picture;
  const isWide = screen.width > screen.height;
  const room = isWide
    ? { width: screen.width - 300, height: Math.min(screen.height - 32, 820) }
    : { width: screen.width - 24, height: screen.height - 200 };
  const shape = quarters % 2 === 1 ? { width: picture.height, height: picture.width } : picture;
  const scale = widthToFit(shape, room) / shape.width;
  const sized = ({ width, height }: Size) => ({ width: width * scale, height: height * scale });
  const counters = Object.entries(card.counters).map(([name, value]) => `${value} ${name}`);

  return (
    <ModalOverlay className={styles.overlay} isOpen isDismissable onOpenChange={closePanel}>
      <Modal>
        <Dialog className={styles.reader} aria-label={card.name ?? t.faceDown} data-wide={isWide || undefined}>
          <div className={styles.frame} style={sized(shape)}>
            <div style={{ ...sized(picture), rotate: `${quarters * 90}deg` }}>
              <Face picture={picture} name={card.name} shownWidth={picture.width * scale} />
            </div>
          </div>
          <div className={styles.beside}>
            {card.is_deleted && <p className={styles.warning}>{t.deletedHint}</p>}
            {counters.length > 0 && <p>{counters.join(' · ')}</p>}
            {[...new Set(card.notes)].map((note) => (
              <p key={note} className={styles.note}>
                {note}
              </p>
            ))}
            <div className={styles.buttons}>
              {card.other_face && (
                <Button icon={RefreshCw} onPress={() => setShowsOther(!showsOther)}>
                  {t.otherFace}
                </Button>
              )}
              <Button icon={RotateCw} onPress={() => setQuarters(quarters + 1)}>
                {t.turn}
              </Button>
              <Button icon={X} onPress={closePanel}>
                {t.close}
              </Button>
            </div>
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
