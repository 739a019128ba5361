import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { wordsNow } from '../base/i18n';
import { Button, EmptyState } from '../base/ui';
import { words } from './words';

/** Keeps the frame, and with it the queue of edits, in sight when a screen fails. */
export class CrashGuard extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  componentDidCatch(error: unknown) {
    reportError(error);
  }

  render() {
    if (!this.state.hasCrashed) return this.props.children;
    const t = wordsNow(words);
    return (
      <EmptyState icon={CircleAlert} title={t.crashed} text={t.crashedText}>
        <Button onPress={() => location.reload()}>{t.reload}</Button>
      </EmptyState>
    );
  }
}
