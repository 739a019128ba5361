import type { JsonValue, Step } from '../../base/api/types';
import type { Schema } from '../../shell/codeEditor/useSchema';

type Node = Schema | boolean | undefined;

/** What the layout's schema lets stand at one place. */
export type Rules = {
  words: string[];
  min?: number;
  max?: number;
  isWhole: boolean;
  format?: string;
  /** The longest that a list may be. */
  most?: number;
};

/** Text that may read state keys: with bindings in it, or as a key's bare name. */
export type Mention = { path: Step[]; format: 'text' | 'image' | 'key'; text: string };

/** A node, with all that it refers to or offers as alternatives. */
function spread(root: Schema, node: Node): Schema[] {
  if (typeof node !== 'object') return [];
  const named = node.$ref ? root.definitions?.[node.$ref.split('/').at(-1) ?? ''] : undefined;
  return [node, ...[named, ...(node.anyOf ?? []), ...(node.allOf ?? [])].flatMap((inner) => spread(root, inner))];
}

function stepInto(root: Schema, nodes: Schema[], step: Step): Schema[] {
  const inner = ({ items, properties = {}, additionalProperties }: Schema): Node => {
    if (typeof step === 'number') return Array.isArray(items) ? undefined : items;
    return Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
  };
  return nodes.flatMap((node) => spread(root, inner(node)));
}

export function rulesAt(root: Schema, path: Step[]): Rules {
  const nodes = path.reduce((outer, step) => stepInto(root, outer, step), [root]);
  const first = <Key extends keyof Schema>(key: Key) => nodes.find((node) => node[key] !== undefined)?.[key];
  return {
    words: first('enum') ?? [],
    min: first('minimum'),
    max: first('maximum'),
    isWhole: nodes.some(({ type }) => [type].flat().includes('integer')),
    format: first('format'),
    most: first('maxItems'),
  };
}

export function mentionsIn(root: Schema, json: JsonValue | undefined, nodes = [root], path: Step[] = []): Mention[] {
  if (typeof json === 'string') {
    const format = (['text', 'image', 'key'] as const).find((candidate) =>
      nodes.some((node) => node.format === candidate),
    );
    return format ? [{ path, format, text: json }] : [];
  }
  if (typeof json !== 'object' || json === null || nodes.length === 0) return [];
  const members = Array.isArray(json) ? [...json.entries()] : Object.entries(json);
  return members.flatMap(([step, inner]) => mentionsIn(root, inner, stepInto(root, nodes, step), [...path, step]));
}
