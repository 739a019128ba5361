import { Check, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover, Separator } from 'react-aria-components';
import styles from './Popup.module.css';
import { spellKeys } from './spellKeys';

export type MenuEntry = {
  label: string;
  run: () => void;
  icon?: LucideIcon;
  keys?: string | string[];
  disabledReason?: string | false | null;
  isChecked?: boolean;
  isDanger?: boolean;
};

/** A drop-down menu. `children` is the button that opens it. */
export function Menu({ items, children }: { items: (MenuEntry | 'separator' | false)[]; children: ReactNode }) {
  const entries = items.filter((item) => item !== false).map((item, position) => ({ item, id: `item-${position}` }));
  return (
    <MenuTrigger>
      {children}
      <Popover className={styles.popover} offset={4} placement="bottom start">
        <AriaMenu className={styles.list}>
          {entries.map(({ item, id }) =>
            item === 'separator' ? (
              <Separator key={id} className={styles.separator} />
            ) : (
              <Entry key={id} id={id} {...item} />
            ),
          )}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

function Entry({ id, label, run, icon: Icon, keys, disabledReason, isChecked, isDanger }: MenuEntry & { id: string }) {
  const firstKeys = Array.isArray(keys) ? keys[0] : keys;
  return (
    <MenuItem
      id={id}
      className={styles.item}
      textValue={label}
      onAction={run}
      isDisabled={Boolean(disabledReason)}
      data-danger={isDanger || undefined}
    >
      {Icon && <Icon size={15} aria-hidden />}
      <span className={styles.label}>
        {label}
        {disabledReason && <span className={styles.detail}>{disabledReason}</span>}
      </span>
      {firstKeys && <kbd aria-hidden>{spellKeys(firstKeys)}</kbd>}
      {isChecked && <Check size={14} role="img" aria-hidden={false} aria-label="✓" />}
    </MenuItem>
  );
}
