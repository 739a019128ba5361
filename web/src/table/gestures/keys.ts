import { type Action, actionForKey } from '../actions/action';
import { menuOf } from '../actions/menus';
import { viewActions } from '../actions/tableActions';
import { freeMiddle, pan, placeAt } from '../felt/camera';
import { middleOf } from '../felt/geometry';
import { send } from '../state/socket';
import { tableNow } from '../state/store';
import { openMenu, type Subject, stopSelecting, useView } from '../state/view';
import { hitOf, subjectOf } from './pick';
import { cancelGesture, lastMouse } from './pointers';

const PANS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: 60, y: 0 },
  ArrowRight: { x: -60, y: 0 },
  ArrowUp: { x: 0, y: 60 },
  ArrowDown: { x: 0, y: -60 },
};

/** What a key acts on: the selection, or else what the mouse is over, or else what has the keyboard's focus. */
function subjectOfKeys(): Subject | undefined {
  const { selection } = useView.getState();
  if (selection.size > 0) return { kind: 'cards', handles: [...selection] };
  const mouse = lastMouse();
  const hovered =
    mouse && document.elementFromPoint(mouse.x, mouse.y)?.closest('[data-card], [data-grip], [data-token]');
  const element = hovered ?? document.querySelector(':focus-visible:is([data-card], [data-token])');
  return element ? subjectOf(hitOf(element), middleOf(element.getBoundingClientRect())) : undefined;
}

function onKey(event: KeyboardEvent) {
  const { key, target } = event;
  const { menu, panel } = useView.getState();
  // A key that is held would go on to press whichever choice comes next.
  if (event.repeat && key === 'Enter' && tableNow().you.rules) event.preventDefault();
  if (event.defaultPrevented || menu || panel || !(target instanceof Element)) return;
  if (target.closest('input, textarea, select')) return;
  const point = lastMouse() ?? freeMiddle();
  const subject = subjectOfKeys();
  const actions: Action[] = [
    ...(subject ? (menuOf(subject, tableNow())?.actions ?? []) : []),
    ...viewActions(tableNow()),
  ];
  const action = actionForKey(actions, event);
  const by = target.closest('[data-widget], [data-region], [role=log], [data-look]') ? undefined : PANS[key];

  if (key === 'Escape') {
    cancelGesture();
    stopSelecting();
  } else if (action?.run) {
    if (!event.repeat || action.keepsOpen) action.run();
  } else if (event.ctrlKey || event.metaKey || event.altKey) return;
  else if (by) pan(by);
  else if (key === 'g' && !event.repeat) send({ type: 'ping', ...placeAt(point) });
  else if (key === 'm') openMenu(subject ?? { kind: 'felt', at: placeAt(point) }, point);
  else return;
  event.preventDefault();
}

export function listenToKeys() {
  addEventListener('keydown', onKey);
}
