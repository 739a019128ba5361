import { createStore } from 'zustand';
import { post, Refusal } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { HudPreview, HudRequest, JsonValue } from '../../base/api/types';
import { oneAtATime } from '../../base/store/oneAtATime';
import { isAlike, kept } from './kept';

export type Previewer = ReturnType<typeof newPreviewer>;

async function ask(request: HudRequest): Promise<HudPreview | undefined> {
  try {
    return await post(routes.hudPreview(), request);
  } catch (error) {
    return error instanceof Refusal ? { widgets: [], problems: [error.problem] } : undefined;
  }
}

/** The new preview, reusing the objects of the old one wherever nothing has changed. */
function withUnchangedKept(before: HudPreview | undefined, answer: HudPreview): HudPreview {
  const known = new Map(before?.widgets.map((widget) => [widget.key, widget]));
  const widgets = answer.widgets.map((widget) => kept(known.get(widget.key), widget));
  return { widgets: kept(before?.widgets, widgets), problems: kept(before?.problems, answer.problems) };
}

/** Has the server resolve one layout. One request is under way at a time, and outdated ones are never sent. */
export function newPreviewer() {
  // React draws a store's change at once, ahead of all that saving the same edit brings.
  const latest = createStore<HudPreview | undefined>(() => undefined);
  let wanted: HudRequest | undefined;

  const refresh = oneAtATime(async () => {
    const answer = wanted && (await ask(wanted));
    if (answer) latest.setState(withUnchangedKept(latest.getState(), answer), true);
  });

  function show(request: HudRequest) {
    if (isAlike(request, wanted)) return;
    wanted = request;
    refresh();
  }

  /** Lets the server start on an edit while the page is still drawing its form. */
  function foresee(layout: JsonValue) {
    if (wanted) show({ ...wanted, layout });
  }

  return { latest, show, foresee, refresh };
}
