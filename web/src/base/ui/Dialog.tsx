import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, DialogTrigger, Heading, Modal, ModalOverlay, Popover } from 'react-aria-components';
import { useWords } from '../i18n';
import { IconButton } from './Button';
import styles from './Popup.module.css';
import { words } from './words';

type DialogProps = {
  title: string;
  onClose: () => void;
  children: ReactNode;
  /** The buttons at the bottom. One with `type="submit"` calls `onSubmit`, as Enter does. */
  footer?: ReactNode;
  onSubmit?: () => void;
  width?: number;
};

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, onClose, children, footer, onSubmit, width = 420 }: DialogProps) {
  const t = useWords(words);
  return (
    <ModalOverlay className={styles.overlay} isOpen isDismissable onOpenChange={onClose}>
      <Modal className={styles.modal} style={{ width }}>
        <AriaDialog className={styles.dialog}>
          <div className={styles.header}>
            <Heading slot="title">{title}</Heading>
            <IconButton icon={X} label={t.close} tooltip={undefined} onPress={onClose} />
          </div>
          <form
            style={{ display: 'contents' }}
            onSubmit={(event) => {
              event.preventDefault();
              onSubmit?.();
            }}
          >
            <div className={styles.body}>{children}</div>
            {footer && <div className={styles.footer}>{footer}</div>}
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

type FlyoutProps = { label: string; trigger: ReactNode; children: ReactNode; width?: number };

/** A small panel that hangs from the button `trigger`. */
export function Flyout({ label, trigger, children, width = 280 }: FlyoutProps) {
  return (
    <DialogTrigger>
      {trigger}
      <Popover className={styles.popover} offset={4} placement="bottom end" style={{ width }}>
        <AriaDialog className={styles.panel} aria-label={label}>
          {children}
        </AriaDialog>
      </Popover>
    </DialogTrigger>
  );
}
