import { ArrowDown, ArrowUp, ChevronRight, Ellipsis, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { JsonValue, Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { valueAt } from '../../../base/store/changes';
import { Button, IconButton, Menu } from '../../../base/ui';
import type { Write } from '../../model/context';
import { useForm, useRead, useRules } from '../form';
import styles from '../Inspector.module.css';
import { asList, asObject, asText } from '../json';
import { words } from '../words';
import { HudIcon } from './IconField';

type ItemProps = {
  /** Names it to a screen reader. */
  label: string;
  summary: ReactNode;
  actions: ReactNode;
  /** Whether its fields are shown. It is undefined for an item that leads elsewhere and does not open. */
  isOpen: boolean | undefined;
  isCurrent?: boolean;
  onPress: () => void;
  children?: ReactNode;
};

/** One of a list: a line that opens to show its fields. */
export function Item({ label, summary, actions, isOpen, isCurrent, onPress, children }: ItemProps) {
  return (
    <fieldset aria-label={label} className={styles.item} data-current={isCurrent}>
      <div className={styles.line}>
        <button type="button" className={styles.opener} aria-expanded={isOpen} onClick={onPress}>
          <ChevronRight size={14} aria-hidden />
          {summary}
        </button>
        {actions}
      </div>
      {isOpen && <div className={styles.body}>{children}</div>}
    </fieldset>
  );
}

type ListProps = {
  path: Step[];
  /** Gives an item's name, such as "Button 2". */
  nameOf: (number: number) => string;
  addLabel: string;
  /** Makes a new item, given the ids of the others. */
  make: (ids: string[]) => JsonValue;
  /** Why the last one must stay. */
  lastIsNeeded?: string | false;
  /** The other writes that are needed when the item with this id is removed. */
  alsoRemoved?: (id: string) => Write[];
  children: (path: Step[]) => ReactNode;
};

/** A widget's buttons, options or chips, with one of them open. */
export function ItemList({ path, nameOf, addLabel, make, lastIsNeeded, alsoRemoved, children }: ListProps) {
  const t = useWords(words);
  const { read, write } = useForm();
  const count = useRead(({ layout }) => asList(valueAt(layout, path)).length);
  const { most = Infinity } = useRules(path);
  const [opened, setOpened] = useState<{ list: string; index: number | undefined }>();
  const open = opened?.list === path.join() ? opened.index : 0;
  const setOpen = (index: number | undefined) => setOpened({ list: path.join(), index });
  const idAt = (index: number) => asText(read([...path, index, 'id']));
  const places = [...Array(count).keys()];

  function add() {
    const item = make(places.map(idAt));
    write(addLabel, [count === 0 ? { path, value: [item] } : { path: [...path, count], value: item }]);
    setOpen(count);
  }

  function remove(index: number) {
    write(t.removeOf(nameOf(index + 1)), [
      { path: [...path, index], value: undefined },
      ...(alsoRemoved?.(idAt(index)) ?? []),
    ]);
    if (open !== undefined && open >= index) setOpen(open === index ? undefined : open - 1);
  }

  return (
    <>
      {places.map((index) => (
        <Item
          key={index}
          label={nameOf(index + 1)}
          summary={<Summary path={[...path, index]} unnamed={nameOf(index + 1)} />}
          isOpen={open === index}
          onPress={() => setOpen(open === index ? undefined : index)}
          actions={
            <ItemActions
              path={path}
              index={index}
              count={count}
              name={nameOf(index + 1)}
              mustStay={count === 1 && lastIsNeeded}
              onRemove={() => remove(index)}
              onMoved={(to) => {
                let openAfterMove = open;
                if (open === index) openAfterMove = to;
                else if (open === to) openAfterMove = index;
                setOpen(openAfterMove);
              }}
            />
          }
        >
          {children([...path, index])}
        </Item>
      ))}
      <Button
        variant="quiet"
        icon={Plus}
        className={styles.start}
        disabledReason={count >= most && t.listIsFull(most)}
        onPress={add}
      >
        {addLabel}
      </Button>
    </>
  );
}

function Summary({ path, unnamed }: { path: Step[]; unnamed: string }) {
  const { icon, label, detail } = useRead(({ layout }) => {
    const { icon, label, id, value } = asObject(valueAt(layout, path));
    return { icon: asText(icon), label: asText(label ?? id), detail: asText(id ?? value) };
  });
  return (
    <>
      <HudIcon name={icon} />
      <span>{label || unnamed}</span>
      <small>{detail}</small>
    </>
  );
}

type ActionsProps = {
  /** The path of the list. */
  path: Step[];
  index: number;
  count: number;
  name: string;
  mustStay?: string | false;
  onRemove: () => void;
  onMoved?: (to: number) => void;
};

export function ItemActions({ path, index, count, name, mustStay, onRemove, onMoved }: ActionsProps) {
  const t = useWords(words);
  const { read, write } = useForm();

  function move(to: number) {
    const put = (from: number, at: number) => ({ path: [...path, at], value: read([...path, from]) ?? null });
    write(t.moveOf(name), [put(index, to), put(to, index)]);
    onMoved?.(to);
  }

  const moves = [
    { label: t.moveUp, icon: ArrowUp, disabledReason: index === 0 && t.isFirst, run: () => move(index - 1) },
    { label: t.moveDown, icon: ArrowDown, disabledReason: index === count - 1 && t.isLast, run: () => move(index + 1) },
  ];
  return (
    <>
      {count > 1 && (
        <Menu items={moves}>
          <IconButton icon={Ellipsis} label={t.moveOf(name)} />
        </Menu>
      )}
      <IconButton icon={Trash2} label={t.removeOf(name)} disabledReason={mustStay} onPress={onRemove} />
    </>
  );
}
