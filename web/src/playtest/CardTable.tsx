import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp, ImageOff } from 'lucide-react';
import { useRef } from 'react';
import type { CardView } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { findCard, useEdition, useGame } from '../base/store/store';
import { Hint } from '../base/ui';
import { useCardForm } from '../shell/navigation/cardForm';
import { RouteLink } from '../shell/navigation/RouteLink';
import type { Route } from '../shell/navigation/routes';
import { CardPicture } from '../shell/pictures/CardPicture';
import { useListing } from './listing';
import styles from './Playtest.module.css';
import { type Column, columns, nextOrder, shareOf, type TestedCard } from './sorting';
import { words } from './words';

const pictureSize = 64;
const usualRowHeight = 81;

export function CardTable({ cards, onPoint }: { cards: TestedCard[]; onPoint: (key: string) => void }) {
  const t = useWords(words);
  const scroller = useRef<HTMLDivElement>(null);
  const keyAt = (index: number) => cards[index]?.key ?? index;
  const virtualizer = useVirtualizer({
    count: cards.length,
    getScrollElement: () => scroller.current,
    getItemKey: keyAt,
    estimateSize: () => usualRowHeight,
    overscan: 6,
  });
  const rows = virtualizer.getVirtualItems();
  const above = rows[0]?.start ?? 0;
  const below = virtualizer.getTotalSize() - (rows.at(-1)?.end ?? 0);

  return (
    <div ref={scroller} className={styles.scroller}>
      <table aria-label={t.cards} aria-rowcount={cards.length + 1} style={{ marginTop: above, marginBottom: below }}>
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column) => (
              <Header key={column} column={column} onSorted={() => virtualizer.scrollToOffset(0)} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ index, key }) => {
            const tested = cards[index];
            const point = () => {
              if (tested?.key) onPoint(tested.key);
            };
            return (
              <tr
                key={key}
                ref={virtualizer.measureElement}
                data-index={index}
                aria-rowindex={index + 2}
                onPointerEnter={point}
                onFocus={point}
              >
                {tested && <Cells tested={tested} />}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Header({ column, onSorted }: { column: Column; onSorted: () => void }) {
  const t = useWords(words);
  const order = useListing((listing) => listing.order);
  const Arrow = order.direction === 'ascending' ? ArrowUp : ArrowDown;
  function sort() {
    useListing.setState({ order: nextOrder(order, column) });
    onSorted();
  }
  return (
    <th scope="col" data-column={column} aria-sort={order.column === column ? order.direction : undefined}>
      <button type="button" onClick={sort}>
        {t[column]}
        <Arrow size={13} aria-hidden />
      </button>
    </th>
  );
}

function editorOf({ key, proxy }: CardView): Route {
  return proxy
    ? { screen: 'magic', target: { tab: 'designer', card: key } }
    : { screen: 'cards', target: { card: key } };
}

function Cells({ tested }: { tested: TestedCard }) {
  const t = useWords(words);
  const language = useLanguage();
  const card = findCard(useGame(), tested.key)?.card;
  const { variant } = useEdition();
  const share = shareOf(tested);
  return (
    <>
      <th scope="row">
        {card ? (
          <RouteLink
            {...editorOf(card)}
            className={styles.card}
            onClickCapture={() => useCardForm.setState({ isOpen: true })}
          >
            <span className={styles.picture}>
              <CardPicture request={{ card: card.key }} alt="" width={pictureSize} maxHeight={pictureSize} />
            </span>
            {card.name}
          </RouteLink>
        ) : (
          <div className={styles.card}>
            <span className={styles.picture}>
              <ImageOff size={18} aria-hidden />
            </span>
            <div>
              {tested.name}
              <Hint>{variant ? t.notInVariant : t.deleted}</Hint>
            </div>
          </div>
        )}
      </th>
      <td data-column="drawn">{tested.drawn.toLocaleString(language)}</td>
      <td data-column="played">{tested.played.toLocaleString(language)}</td>
      <td data-column="share">
        <div className={styles.share}>
          <span>{share === undefined ? '–' : share.toLocaleString(language, { style: 'percent' })}</span>
          {share !== undefined && (
            <div>
              <div style={{ width: `${100 * Math.min(1, share)}%` }} />
            </div>
          )}
        </div>
      </td>
      <td>
        {tested.notes.length > 0 && (
          <ul className={styles.notes}>
            {tested.notes.map(({ name, text }, index) => (
              <li key={index}>
                <b>{name}</b> {text}
              </li>
            ))}
          </ul>
        )}
      </td>
    </>
  );
}
