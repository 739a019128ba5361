import { EyeOff, Info, type LucideIcon } from 'lucide-react';
import { useWords } from '../../base/i18n';
import { Button } from '../../base/ui';
import type { Screen } from '../../hud';
import { useLayoutEditor, usePreviewed } from '../model/context';
import type { Widget } from '../model/layout';
import type { PlacedWidget } from '../model/widgets';
import { isQuestion } from '../outline/kinds';
import { whyAbsent } from './absence';
import styles from './Canvas.module.css';
import { type DragKey, ownStyle } from './dragging';
import type { Gesture } from './useDrag';
import { hasView } from './views';
import { frameWords, words } from './words';

type NoticeProps = { icon: LucideIcon; text: string; action?: { label: string; run: () => void } };

function Notice({ icon: Icon, text, action }: NoticeProps) {
  return (
    <div className={styles.notice} role="status">
      <Icon size={15} aria-hidden />
      <p>{text}</p>
      {action && <Button onPress={action.run}>{action.label}</Button>}
    </div>
  );
}

/** Says why the selected widget is not drawn. `screen` is undefined in the VR frame. */
export function Absence({ selected, screen }: { selected: PlacedWidget; screen?: Screen }) {
  const t = useWords(words);
  const editor = useLayoutEditor();
  const widgets = usePreviewed('widgets');
  const problems = usePreviewed('problems');
  if (!widgets || !problems) return null;
  const { id } = selected.widget;
  const isSent = hasView(widgets, id);
  const { reason, remedy } = whyAbsent(editor, selected, screen, { problems, isSent });
  const viewer = remedy?.viewer;
  const viewerName =
    editor.library.seats.find((seat) => seat.id === viewer)?.name ?? (viewer === 'host' ? t.host : t.spectator);
  const labels = { waits: t.drawIt, audience: t.viewAsOne(viewerName), condition: t.seePreviews };
  const label = labels[reason as keyof typeof labels] ?? t.seeProblems;
  const action = remedy && { label, run: () => editor.setView(remedy) };
  return <Notice icon={EyeOff} text={`${t.notDrawn(id)} ${t[reason]}`} action={action} />;
}

/** Says why a drag shows no effect in this frame. */
export function ScopeNotice({ widget, screen, gesture }: { widget: Widget; screen: Screen; gesture?: Gesture }) {
  const t = useWords(words);
  const names = useWords(frameWords);
  const { appliesTo, setView } = useLayoutEditor();
  if (isQuestion(widget.kind) || appliesTo === screen) return null;
  if (appliesTo !== 'all') {
    const action = { label: t.showFrame, run: () => setView({ frame: appliesTo }) };
    return <Notice icon={Info} text={t.otherScope(names[appliesTo])} action={action} />;
  }
  const isCovered = Object.keys(gesture?.values ?? {}).some(
    (key) => ownStyle(widget, screen)[key as DragKey] !== undefined,
  );
  return isCovered && <Notice icon={Info} text={t.covered(names[screen])} />;
}
