import type { ProblemView } from '../../base/api/types';
import type { Screen } from '../../hud';
import type { LayoutEditor } from '../model/context';
import type { Widget } from '../model/layout';
import type { View } from '../model/view';
import { type PlacedWidget, waitsForScript } from '../model/widgets';

export type Reason = 'error' | 'layoutError' | 'waits' | 'hidden' | 'audience' | 'condition' | 'unanchored' | 'empty';
/** `remedy` is the change of view that would help. */
export type Explanation = { reason: Reason; remedy?: Partial<View> };

/** Works out why a widget is not drawn. The server has already decided that, and this only finds the reason to show. */
export function whyAbsent(
  { layout, library, viewer, moments }: LayoutEditor,
  { widget, path }: PlacedWidget,
  screen: Screen | undefined,
  { problems, isSent }: { problems: ProblemView[]; isSent: boolean },
): Explanation {
  const outer = layout.widgets?.[Number(path[1])] ?? widget;
  const both = [outer, widget];
  const errors = problems.filter(({ level }) => level === 'error');
  const hasError = errors.some(({ slot }) => both.some(({ id }) => id === slot));
  if (hasError && !isSent) return { reason: 'error', remedy: { subTab: 'problems' } };
  if (moments === 'none' && waitsForScript(outer)) return { reason: 'waits', remedy: { moments: 'selected' } };
  if (both.some(({ devices }) => screen && devices?.[screen]?.hidden)) return { reason: 'hidden' };
  if (isSent) return { reason: widget.attach ? 'unanchored' : 'empty' };

  const viewers = [viewer, ...library.seats.map(({ id }) => id), 'host', 'spectator'];
  const admitted = viewers.find((candidate) => both.every((member) => isFor(member, candidate)));
  if (admitted !== viewer) return { reason: 'audience', remedy: admitted ? { viewer: admitted } : undefined };
  if (both.some(({ when }) => when !== undefined)) return { reason: 'condition', remedy: { subTab: 'previews' } };
  if (outer.attach) return { reason: 'unanchored' };
  const isBroken = errors.some(({ slot }) => slot === null);
  return isBroken ? { reason: 'layoutError', remedy: { subTab: 'problems' } } : { reason: 'empty' };
}

function isFor({ audience = 'all' }: Widget, viewer: string): boolean {
  const group = { host: 'host', spectator: 'spectators' }[viewer] ?? 'players';
  return [audience].flat().some((name) => ['all', 'actor', group, viewer].includes(name));
}
