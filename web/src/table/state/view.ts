import { create } from 'zustand';
import type { CardView } from '../../base/api/tableTypes';
import type { Point } from '../felt/geometry';

/** What a menu or a key is about. */
export type Subject =
  | { kind: 'cards'; handles: string[] }
  | { kind: 'pile'; id: string }
  | { kind: 'token'; id: number }
  | { kind: 'felt'; at: Point }
  /** All the viewer's choices, or with a `card` those that take it to the zone `to`. */
  | { kind: 'choices'; card?: string; to?: string | null }
  | { kind: 'hand' | 'dice' | 'seats' | 'table' };

export type Panel =
  | { kind: 'invite' | 'saves' | 'faults' | 'log' | 'help' | 'rules' | 'name' | 'players' | 'dice' | 'choices' }
  | { kind: 'read' | 'note'; card: CardView }
  | { kind: 'counters'; handles: string[] }
  | { kind: 'token'; at: Point }
  | { kind: 'number'; title: string; initial: number; least: number; most: number; run: (value: number) => void };

type View = {
  selection: ReadonlySet<string>;
  /** While on, a tap selects and a drag on the felt draws a box, as Shift does with a mouse. */
  isSelecting: boolean;
  menu: { subject: Subject; at: Point } | null;
  panel: Panel | null;
  /** Whether the hand is open. It is undefined until the player has opened or closed it. */
  isHandOpen: boolean | undefined;
  revealed: { name: string; cards: CardView[] } | null;
  unreadChat: number;
  /** The height that is kept free for the choices of a game with rules, in pixels. */
  barHeight: number;
};

/** What this viewer has open and picked, which the table is not told of. */
export const useView = create<View>(() => ({
  selection: new Set(),
  isSelecting: false,
  menu: null,
  panel: null,
  isHandOpen: undefined,
  revealed: null,
  unreadChat: 0,
  barHeight: 0,
}));

export const openPanel = (panel: Panel) => useView.setState({ panel, menu: null });
export const closePanel = () => useView.setState({ panel: null });
export const openMenu = (subject: Subject, at: Point) => useView.setState({ menu: { subject, at } });
export const closeMenu = () => useView.setState({ menu: null });
export const select = (handles: Iterable<string>) => useView.setState({ selection: new Set(handles) });
export const stopSelecting = () => useView.setState({ selection: new Set(), isSelecting: false });

export function openMenuAt(subject: Subject, element: Element) {
  const { left, bottom } = element.getBoundingClientRect();
  openMenu(subject, { x: left, y: bottom });
}

export function toggleSelected(handle: string) {
  const selection = new Set(useView.getState().selection);
  if (!selection.delete(handle)) selection.add(handle);
  select(selection);
}
