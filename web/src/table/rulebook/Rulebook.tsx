import { X } from 'lucide-react';
import { useCallback, useRef } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useWords } from '../../base/i18n';
import { IconButton } from '../../base/ui/Button';
import { useScreen } from '../state/screen';
import { closePanel } from '../state/view';
import styles from './Rulebook.module.css';
import { type Form, useOutline } from './state';
import { words } from './words';

/** A screen that is narrower than this gets pages that are set for a phone. */
const LEAST_WIDE_SCREEN = 560;

/** How far down the viewer had read, as a share of the whole, so that the rules open again at that place. */
let shareRead = 0;

/** The game's rules, which fill a phone's screen. */
export function Rulebook() {
  const t = useWords(words);
  const form: Form = useScreen(({ width }) => (width < LEAST_WIDE_SCREEN ? 'narrow' : 'wide'));
  const outline = useOutline(form);
  const pages = useRef<HTMLElement>(null);
  const resume = useCallback((element: HTMLElement | null) => {
    pages.current = element;
    element?.scrollTo(0, shareRead * element.scrollHeight);
  }, []);

  return (
    <ModalOverlay className={styles.overlay} isOpen isDismissable onOpenChange={closePanel}>
      <Modal className={styles.modal} data-form={form}>
        <Dialog className={styles.dialog}>
          <div className={styles.header}>
            <Heading slot="title">{t.rules}</Heading>
            {outline && outline.sections.length > 1 && (
              <select
                aria-label={t.goTo}
                value=""
                onChange={({ target }) => pages.current?.children[Number(target.value) - 1]?.scrollIntoView()}
              >
                <option value="" hidden>
                  {t.goTo}
                </option>
                {outline.sections.map(({ title, page }) => (
                  <option key={`${page} ${title}`} value={page}>
                    {title}
                  </option>
                ))}
              </select>
            )}
            <IconButton icon={X} label={t.close} tooltip={undefined} onPress={closePanel} />
          </div>
          {outline === null && <p className={styles.failure}>{t.cannotShow}</p>}
          {outline && (
            <section
              ref={resume}
              className={styles.pages}
              aria-label={t.rules}
              // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll the pages.
              tabIndex={0}
              onScroll={({ currentTarget }) => {
                shareRead = currentTarget.scrollTop / currentTarget.scrollHeight;
              }}
            >
              {outline.pages.map(({ hash, text }) => (
                <img
                  key={hash}
                  loading="lazy"
                  src={`rulebook/${form}/${hash}`}
                  alt={text}
                  style={{ aspectRatio: outline.aspect }}
                />
              ))}
            </section>
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
