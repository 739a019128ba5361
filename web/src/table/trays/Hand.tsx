import { ChevronDown, ChevronUp, Ellipsis, Plus } from 'lucide-react';
import type { PileView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { IconButton } from '../../base/ui/Button';
import { words as actionWords } from '../actions/words';
import { isLit } from '../choices/offer';
import { useZoneLight } from '../choices/useLight';
import type { Box } from '../felt/geometry';
import { useCarry } from '../gestures/carry';
import { useScreen } from '../state/screen';
import { send } from '../state/socket';
import { mayMoveFreely, useTable } from '../state/store';
import { openMenuAt, useView } from '../state/view';
import { words } from '../words';
import { openDrawer, PADDING } from './drawer';
import { TrayCard, widthAt } from './TrayCard';
import styles from './Trays.module.css';

const GAP = 6;
/** Cards overlap until only this much of each shows. After that the hand scrolls. */
const LEAST_SHOWN = 46;

/** The viewer's own cards, in a drawer that starts shut on a phone. */
export function Hand({ hand, box }: { hand: PileView; box: Box }) {
  const t = { ...useWords(words), ...useWords(actionWords) };
  const screen = useScreen();
  const drawer = openDrawer(screen, box);
  const isOpen = useView(({ isHandOpen }) => isHandOpen ?? screen.screen !== 'phone');
  const isOver = useCarry(({ over }) => over === hand.id);
  const light = useZoneLight(hand.id);
  const holdsLit = useTable((table) => hand.cards.some(({ handle }) => isLit(table, handle)));
  const mayDraw = useTable(mayMoveFreely);
  const isLow = screen.screen === 'phone' && screen.width > screen.height;
  const handlePlace = drawer.handleWidth > 0 ? 'beside' : 'above';
  const Chevron = isOpen ? ChevronDown : ChevronUp;

  return (
    <section
      className={styles.hand}
      style={{ left: drawer.x, width: drawer.width }}
      aria-label={t.yourHand}
      data-hand={hand.seat}
      data-open={isOpen ? handlePlace : undefined}
      data-low={isLow || undefined}
      data-over={isOver || undefined}
      data-holds-lit={holdsLit || undefined}
      {...light}
    >
      <div className={styles.handle} style={{ width: (isOpen && drawer.handleWidth) || undefined }}>
        <button
          type="button"
          className={styles.toggle}
          aria-expanded={isOpen}
          onClick={() => useView.setState({ isHandOpen: !isOpen })}
        >
          <Chevron size={16} aria-hidden />
          {t.hand} <b>{hand.count}</b>
        </button>
        {isOpen && (
          <div>
            {mayDraw && (
              <IconButton
                icon={Plus}
                label={t.draw}
                keys="D"
                onPress={() => send({ type: 'draw', pile: null, count: 1 })}
              />
            )}
            <IconButton
              icon={Ellipsis}
              label={t.handActions}
              onPress={({ target }) => openMenuAt({ kind: 'hand' }, target)}
            />
          </div>
        )}
      </div>
      {isOpen && <Fan hand={hand} height={drawer.cardHeight} room={drawer.width - drawer.handleWidth - 2 * PADDING} />}
    </section>
  );
}

function Fan({ hand: { cards }, height, room }: { hand: PileView; height: number; room: number }) {
  const t = useWords(words);
  const widths = cards.map((card) => widthAt(card, height));
  const total = widths.reduce((sum, width) => sum + width, 0);
  const gap = Math.min(GAP, (room - total) / Math.max(cards.length - 1, 1));
  const lefts = [0];
  for (const width of widths.slice(0, -1)) lefts.push((lefts.at(-1) ?? 0) + Math.max(width + gap, LEAST_SHOWN));
  const span = (lefts.at(-1) ?? 0) + (widths.at(-1) ?? 0);
  const start = Math.max((room - span) / 2, 0);

  return (
    <div className={styles.fan} style={{ padding: PADDING }}>
      <div style={{ height, width: cards.length > 0 ? Math.floor(start + span) : undefined }}>
        {cards.map((card, index) => (
          <TrayCard key={card.handle} card={card} height={height} left={start + (lefts[index] ?? 0)} />
        ))}
        {cards.length === 0 && <p>{t.noCardsInHand}</p>}
      </div>
    </div>
  );
}
