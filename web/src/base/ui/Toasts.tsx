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
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((each) => each !== gone) }));

export function withdrawToast(id: string) {
  const shown = useToasts.getState().toasts.find((each) => each.id === id);
  if (shown) dismiss(shown);
}

export function toast(text: string, options: ToastOptions = {}) {
  const added = { id: text, text, ...options };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter(({ id }) => id !== added.id).slice(-2), added] }));
  setTimeout(() => dismiss(added), options.tone || options.action || options.detail ? 12_000 : 3000);
}

export function Toasts() {
  const t = useWords(words);
  const { toasts } = useToasts();
  return (
    // The mark keeps it readable and clickable above an open dialog.
    <section className={styles.toasts} aria-label={t.notifications} aria-live="polite" data-react-aria-top-layer>
      {toasts.map((each) => (
        <div key={each.id} className={styles.toast} role={each.tone && 'alert'}>
          {each.tone && <CircleAlert size={16} aria-hidden />}
          <p>
            {each.text}
            {each.detail && <small>{each.detail}</small>}
          </p>
          {each.action && (
            <Button
              onPress={() => {
                dismiss(each);
                each.action?.run();
              }}
            >
              {each.action.label}
            </Button>
          )}
          <IconButton icon={X} label={t.close} tooltip={undefined} onPress={() => dismiss(each)} />
        </div>
      ))}
    </section>
  );
}
