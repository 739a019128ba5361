import { memo } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import { useWords } from '../base/i18n';
import { classes } from '../base/ui';
import styles from './magic.module.css';
import type { ProxyCard } from './model/cards';
import type { Group } from './model/grouping';
import { groupName, Marks, outlineOf, shownName, Tile } from './parts';
import { words } from './words';

type GalleryProps = {
  label: string;
  groups: Group[];
  selection: string[];
  /**
   * The gallery does not render again when this or `onOpen` changes, so neither may depend on anything that changes.
   */
  onSelect: (cards: string[]) => void;
  /** Called on a double click or Enter. Without it, a click ticks a card and leaves the others as they are. */
  onOpen?: (card: string) => void;
  width?: number;
  /** Whether copies are counted. If false, each design counts as one card. */
  countsCopies?: boolean;
};

const copiesOf = (cards: ProxyCard[]) => cards.reduce((sum, card) => sum + card.copies, 0);

function Cards({ label, groups, selection, onSelect, onOpen, width = 148, countsCopies = true }: GalleryProps) {
  const t = useWords(words);
  const all = groups.flatMap(({ cards }) => cards.map(({ key }) => key));
  return (
    <ListBox
      className={classes(styles.scroll, styles.gallery)}
      aria-label={label}
      layout="grid"
      selectionMode="multiple"
      selectionBehavior={onOpen ? 'replace' : 'toggle'}
      escapeKeyBehavior="none"
      selectedKeys={selection}
      onSelectionChange={(keys) => onSelect(keys === 'all' ? all : [...keys].map(String))}
      onAction={onOpen && ((key) => onOpen(String(key)))}
    >
      {groups.map(({ id, cards }) => (
        <ListBoxSection key={id}>
          <Header>
            {groupName(id, t)} <small>{countsCopies ? copiesOf(cards) : cards.length}</small>
          </Header>
          {cards.map((card) => (
            <ListBoxItem key={card.key} id={card.key} textValue={shownName(card)} className={styles.entry}>
              <Tile request={{ card: card.key }} alt={shownName(card)} width={width} />
              <span className={styles.caption} style={{ width }}>
                {countsCopies && card.copies > 1 && <b>{card.copies}×</b>}
                <span className={styles.cut} title={card.proxy.original_name} aria-hidden>
                  {shownName(card)}
                </span>
                <Marks card={card} />
              </span>
            </ListBoxItem>
          ))}
        </ListBoxSection>
      ))}
    </ListBox>
  );
}

const comparableProps = ({ groups, ...rest }: GalleryProps) => JSON.stringify([rest, outlineOf(groups)]);

/**
 * A grid of cards in groups. It renders again only when its cards or options change, since each picture updates itself.
 */
export const Gallery = memo(Cards, (before, now) => comparableProps(before) === comparableProps(now));
