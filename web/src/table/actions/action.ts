import type { LucideIcon } from 'lucide-react';
import type { CardView } from '../../base/api/tableTypes';

/**
 * Something that the user can do, described once for menus, toolbars and keys. It either runs or opens the submenu
 * `more`.
 */
export type Action = {
  label: string;
  icon?: LucideIcon;
  /** A seat's colour, in place of an icon. */
  color?: string;
  /** Such as `F`, `+` or `Mod+Z`. */
  keys?: string;
  run?: () => void;
  more?: Action[];
  /** Whether the menu stays open after it, for an action that is often repeated. */
  keepsOpen?: boolean;
  /** Whether it needs a keyboard or a selection, which a headset lacks. */
  isFlatOnly?: boolean;
  disabledReason?: string | false;
};

export type Menu = { title: string; card?: CardView; actions: Action[] };

/**
 * Drops the entries that are not actions, so that a list can hold `condition && action`. It also drops empty submenus.
 */
export function offered(actions: (Action | false | null | undefined)[]): Action[] {
  return actions.filter((action): action is Action => Boolean(action) && (action as Action).more?.length !== 0);
}

type Keys = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey'>;

export function actionForKey(actions: Action[], { key, ctrlKey, metaKey, altKey }: Keys): Action | undefined {
  const sign = { '=': '+', Backspace: 'Delete', ' ': 'Space' }[key] ?? key;
  const pressed = `${ctrlKey || metaKey ? 'Mod+' : ''}${sign}`.toLowerCase();
  return actions
    .flatMap((action) => action.more ?? action)
    .find(({ keys, disabledReason }) => !altKey && !disabledReason && keys?.toLowerCase() === pressed);
}
