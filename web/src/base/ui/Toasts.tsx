import { CircleAlert, X } from 'lucide-react';
import { create } from 'zustand';
import { useWords } from '../i18n';
import { Button, IconButton } from './Button';
import styles from './Toasts.module.css';
import { words } from './words';

type ToastOptions = {
  tone?: 'error';
  detail?: string | null;
  action?: { label: string; run: () => void };
  /** A toast replaces an earlier one with the same id. */
  id?: string;
};
type Toast = ToastOptions & { id: string; text: string };

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
const dismiss = (gone: Toast) =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== gone) }));

/** Removes the toast with this id, if it is shown. */
export function withdrawToast(id: string) {
  const shown = useToasts.getState().toasts.find((candidate) => candidate.id === id);
  if (shown) dismiss(shown);
}

/** Shows a message for a while. One with a tone, an action or a detail stays longer. */
export function toast(text: string, options: ToastOptions = {}) {
  const added = { id: text, text, ...options };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter(({ id }) => id !== added.id).slice(-2), added] }));
  setTimeout(() => dismiss(added), options.tone || options.action || options.detail ? 12_000 : 3000);
}

export function Toasts() {
  const t = useWords(words);
  const { toasts } = useToasts();
  return (
    // The `data-react-aria-top-layer` attribute keeps the toasts readable and clickable above an open dialog.
    <section className={styles.toasts} aria-label={t.notifications} aria-live="polite" data-react-aria-top-layer>
      {toasts.map((notice) => (
        <div key={notice.id} className={styles.toast} role={notice.tone && 'alert'}>
          {notice.tone && <CircleAlert size={16} aria-hidden />}
          <p>
            {notice.text}
            {notice.detail && <small>{notice.detail}</small>}
          </p>
          {notice.action && (
            <Button
              onPress={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <IconButton icon={X} label={t.close} tooltip={undefined} onPress={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  );
}
