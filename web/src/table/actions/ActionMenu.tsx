import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { Menu as AriaMenu, Dialog, MenuItem, Modal, ModalOverlay, Popover } from 'react-aria-components';
import { useWords } from '../../base/i18n';
import { IconButton } from '../../base/ui/Button';
import { spellKeys } from '../../base/ui/spellKeys';
import { widthToFit } from '../../base/ui/useSize';
import { Face, Marks } from '../cards/Card';
import type { Point } from '../felt/geometry';
import { useScreen } from '../state/screen';
import { useTable } from '../state/store';
import { closeMenu, type Subject } from '../state/view';
import { words } from '../words';
import styles from './ActionMenu.module.css';
import { type Action, actionForKey, type Menu } from './action';
import { menuOf } from './menus';

/** A menu at the pointer on a desktop, and a sheet under the thumb elsewhere. */
export function ActionMenu({ subject, at }: { subject: Subject; at: Point }) {
  const menu = menuOf(subject, useTable());
  const { screen, width, height } = useScreen();
  const anchor = useRef<HTMLSpanElement>(null);
  const isEmpty = !menu || menu.actions.length === 0;
  useEffect(() => {
    if (isEmpty) closeMenu();
  }, [isEmpty]);
  if (isEmpty) return null;

  if (screen === 'desktop') {
    return (
      <>
        <span ref={anchor} className={styles.anchor} style={{ left: at.x, top: at.y }} />
        <Popover
          className={styles.popover}
          triggerRef={anchor}
          isOpen
          onOpenChange={closeMenu}
          placement="right top"
          offset={2}
          aria-label={menu.title}
        >
          <Actions menu={menu} />
        </Popover>
      </>
    );
  }
  const card = menu.card?.name ? menu.card : undefined;
  const isWide = width > height;
  const sheetHeight = Math.min(80 + Math.ceil(menu.actions.length / 2) * 52, height * 0.6);
  const room = isWide
    ? { width: width - 460, height: Math.min(height - 24, 520) }
    : { width: width - 48, height: Math.min(height - sheetHeight - 32, 520) };
  const shownWidth = widthToFit(card?.picture, room);
  return (
    <ModalOverlay
      className={styles.overlay}
      data-wide={isWide || undefined}
      isOpen
      isDismissable
      onOpenChange={closeMenu}
    >
      {card && (
        <div
          className={styles.card}
          style={{ width: shownWidth, aspectRatio: card.picture.width / card.picture.height }}
        >
          <Face picture={card.picture} name="" shownWidth={shownWidth} />
          <Marks card={card} />
        </div>
      )}
      <Modal className={styles.sheet}>
        <Dialog aria-label={menu.title}>
          <Actions menu={menu} canClose />
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

function Actions({ menu, canClose }: { menu: Menu; canClose?: boolean }) {
  const t = useWords(words);
  const [openLabel, setOpenLabel] = useState<string>();
  const opened = menu.actions.find(({ label }) => label === openLabel);
  const actions = opened?.more ?? menu.actions;
  const title = opened?.label ?? menu.title;

  function choose(action: Action) {
    if (action.more) return setOpenLabel(action.label);
    if (!action.keepsOpen) closeMenu();
    action.run?.();
  }

  function takeKey(event: KeyboardEvent) {
    const action = event.key === ' ' ? undefined : actionForKey(actions, event);
    if (action) choose(action);
    else if (event.key === 'ArrowLeft') setOpenLabel(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className={styles.actions} onKeyDownCapture={takeKey}>
      <div className={styles.title}>
        {opened && (
          <IconButton icon={ChevronLeft} label={t.back} tooltip={undefined} onPress={() => setOpenLabel(undefined)} />
        )}
        <h2>{title}</h2>
        {canClose && <IconButton icon={X} label={t.close} tooltip={undefined} onPress={closeMenu} />}
      </div>
      <AriaMenu key={openLabel} className={styles.list} aria-label={title} autoFocus shouldFocusWrap>
        {[...actions.entries()].map(([position, action]) => (
          <MenuItem
            key={position}
            id={position}
            className={styles.item}
            textValue={action.label}
            isDisabled={Boolean(action.disabledReason)}
            onAction={() => choose(action)}
          >
            {action.icon ? <action.icon size={16} aria-hidden /> : <i style={{ background: action.color }} />}
            <span>
              {action.label}
              {action.disabledReason && <small>{action.disabledReason}</small>}
            </span>
            {action.keys && <kbd aria-hidden>{spellKeys(action.keys)}</kbd>}
            {action.more && <ChevronRight size={14} aria-hidden />}
          </MenuItem>
        ))}
      </AriaMenu>
    </div>
  );
}
