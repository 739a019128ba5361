import { memo, useEffect, useRef } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import { useWords } from '../base/i18n';
import { classes } from '../base/ui';
import styles from './magic.module.css';
import type { Group } from './model/grouping';
import { groupName, Marks, outlineOf, shownName } from './parts';
import { words } from './words';

type CardListProps = {
  label: string;
  groups: Group[];
  selected: string;
  onSelect: (card: string) => void;
  onClick: () => void;
};

function List({ label, groups, selected, onSelect, onClick }: CardListProps) {
  const t = useWords(words);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.querySelector(`[data-key="${CSS.escape(selected)}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <ListBox
      ref={element}
      className={classes(styles.scroll, styles.list)}
      aria-label={label}
      onClickCapture={onClick}
      selectionMode="single"
      selectionBehavior="replace"
      disallowEmptySelection
      selectedKeys={[selected]}
      onSelectionChange={(keys) => onSelect(String([...keys][0]))}
    >
      {groups.map(({ id, cards }) => (
        <ListBoxSection key={id}>
          <Header>{groupName(id, t)}</Header>
          {cards.map((card) => (
            <ListBoxItem key={card.key} id={card.key} textValue={shownName(card)} className={styles.row}>
              <span className={styles.cut} title={card.proxy.original_name}>
                {shownName(card)}
              </span>
              <Marks card={card} />
            </ListBoxItem>
          ))}
        </ListBoxSection>
      ))}
    </ListBox>
  );
}

const comparableProps = ({ groups, ...rest }: CardListProps) => JSON.stringify([rest, outlineOf(groups)]);

export const CardList = memo(List, (before, now) => comparableProps(before) === comparableProps(now));
