import type { JsonValue, Step } from '../base/api/types';
import { languageCode } from '../base/i18n';
import { isObject, valueAt } from '../base/store/changes';
import { keysOf, membersOf } from '../shell/settings/json';

const FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The file of one language's effects. The game's own need not name its language. */
export function effectsFile(files: string[], language: string, isOwn: boolean): string {
  const called = (name: string) => files.find((file) => languageCode(file) === name);
  const plain = 'effects.json';
  const named = `effects.${language}.json`;
  return isOwn ? (called(plain) ?? called(named) ?? plain) : (called(named) ?? named);
}

/**
 * The path to an effect's sentences. An effect is a sentence, its sentences by number, or an object that has those
 * under `render`.
 */
export function renderPath(effect: JsonValue | undefined): Step[] {
  const isBare = typeof effect === 'string' || (isObject(effect) && !('render' in effect) && 'other' in effect);
  return isBare ? [] : ['render'];
}

export const renderOf = (effect: JsonValue | undefined) => valueAt(effect, renderPath(effect));

export function parametersOf(effect: JsonValue | undefined): string[] {
  const render = renderOf(effect);
  const sentences = isObject(render) ? membersOf(render).map(([, sentence]) => sentence) : [render];
  const named = [...sentences.join(' ').matchAll(/\{([\p{L}\d_]+)[|}]/gu)].flatMap(([, name]) => name ?? []);
  return [...new Set([...named, ...keysOf(valueAt(effect, ['defaults']))])];
}

/** The forms that everyday numbers take in a language, and any others that are written. */
export function formsOf(render: JsonValue | undefined, language: string): string[] {
  const rules = new Intl.PluralRules(/^[a-z]{2,3}/.exec(language)?.[0]);
  const inUse = new Set([
    ...Array.from({ length: 30 }, (_, number) => rules.select(number)),
    'other',
    ...keysOf(render),
  ]);
  return [...inUse].sort((a, b) => FORMS.indexOf(a) - FORMS.indexOf(b));
}

/** What a card's cell holds to use the effect. */
export function callOf(name: string, effect: JsonValue | undefined): string {
  const values = parametersOf(effect).map((key) => `${key}=${valueAt(effect, ['defaults', key]) ?? 1}`);
  return values.length > 0 ? `${name}(${values.join(', ')})` : name;
}
