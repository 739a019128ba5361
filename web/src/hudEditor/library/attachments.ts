// Which layouts and scripts each variant attaches: the lists `ui` and `scripts` of game.json.

import type { Change, JsonValue } from '../../base/api/types';
import { setChange, valueAt } from '../../base/store/changes';
import { keysOf } from '../../shell/settings/json';
import type { Scope } from '../../shell/settings/scope';

export type List = 'ui' | 'scripts';

/** A script's name for comparing. The server finds a script whatever its letter case, slashes and extension. */
const plain = (file: string) => file.toLowerCase().replaceAll('\\', '/').replace(/^\.\//, '').replace(/\.js$/, '');

export function isSame(list: List, one: string, other: string): boolean {
  return list === 'ui' ? one === other : plain(one) === plain(other);
}

const namesIn = (json: JsonValue | undefined) =>
  Array.isArray(json) ? json.filter((name) => typeof name === 'string') : [];

export function attachedIn(scope: Scope, list: List): string[] {
  return [...new Set(namesIn(scope.effective([list])))];
}

export function attach(scope: Scope, list: List, name: string): Change[] {
  const names = attachedIn(scope, list);
  return names.some((listed) => isSame(list, listed, name)) ? [] : scope.set([list], [...names, name]);
}

export function detach(scope: Scope, list: List, name: string): Change[] {
  const remaining = attachedIn(scope, list).filter((listed) => !isSame(list, listed, name));
  return scope.set([list], remaining);
}

/** Replaces a name in the base and in every variant, or takes it out. A variant's list stays, even empty. */
export function replaceEverywhere(settings: JsonValue, list: List, old: string, name: string | undefined): Change[] {
  const paths = [[list], ...keysOf(valueAt(settings, ['variants'])).map((variant) => ['variants', variant, list])];
  return paths.flatMap((path) => {
    const names = namesIn(valueAt(settings, path));
    if (!names.some((listed) => isSame(list, listed, old))) return [];
    const replaced = names.flatMap((listed) => (isSame(list, listed, old) ? (name ?? []) : listed));
    return setChange('game.json', settings, path, [...new Set(replaced)]);
  });
}

/** The variants that attach it, with undefined for the base. */
export function usersOf(settings: JsonValue, list: List, name: string): (string | undefined)[] {
  return [undefined, ...keysOf(valueAt(settings, ['variants']))].filter((variant) => {
    const own = variant === undefined ? undefined : valueAt(settings, ['variants', variant, list]);
    return namesIn(own ?? valueAt(settings, [list])).some((listed) => isSame(list, listed, name));
  });
}
