import type { LucideIcon } from 'lucide-react';
import type { CardView } from '../../base/api/tableTypes';

/** Described once, for menus, toolbars and keys. It either runs or opens `more`. */
export type Action = {
  label: string;
  icon?: LucideIcon;
  /** A seat's colour, in place of an icon. */
  color?: string;
  /** Such as `F`, `+` or `Mod+Z`. */
  keys?: string;
  run?: () => void;
  more?: Action[];
  /** For what is often done several times running. */
  keepsOpen?: boolean;
  /** It needs a keyboard or a selection, which a headset lacks. */
  isFlatOnly?: boolean;
  disabledReason?: string | false;
};

export type Menu = { title: string; card?: CardView; actions: Action[] };

/** Lets a list hold `condition && action`. */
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
