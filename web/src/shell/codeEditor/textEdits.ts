// Changes to JSON text that leave its comments and spacing as they are.

import { applyEdits, findNodeAtLocation, modify, type Node, parseTree } from 'jsonc-parser';
import type { JsonValue, Step } from '../../base/api/types';

function nodeAt(text: string, steps: readonly Step[]): Node | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  return root && findNodeAtLocation(root, [...steps]);
}

/** Where the member at `steps` starts; or else the nearest one that leads to it. */
export function offsetOf(text: string, steps: readonly Step[]): number | undefined {
  if (steps.length === 0) return undefined;
  const node = nodeAt(text, steps);
  if (!node) return offsetOf(text, steps.slice(0, -1));
  return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}

export function withKeyRenamed(text: string, steps: readonly Step[], name: string): string {
  const key = nodeAt(text, steps)?.parent?.children?.[0];
  return key ? applyEdits(text, [{ offset: key.offset, length: key.length, content: JSON.stringify(name) }]) : text;
}

export function withValueSet(text: string, steps: readonly Step[], value: JsonValue | undefined): string {
  return applyEdits(text, modify(text, [...steps], value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
}

/** Puts these keys of an object in this order. Each takes along the comment lines above it. */
export function withKeysOrdered(text: string, steps: readonly Step[], keys: readonly string[]): string {
  const members = (nodeAt(text, steps)?.children ?? []).flatMap((member) => {
    const key = String(member.children?.[0]?.value);
    const comments = /\n[ \t]*((?:\/\/.*\r?\n[ \t]*)+)$/.exec(text.slice(0, member.offset))?.[1]?.length ?? 0;
    return keys.includes(key) ? [{ key, offset: member.offset - comments, length: member.length + comments }] : [];
  });
  const ordered = members.toSorted((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key));
  const pieces = ordered.map(({ offset, length }) => text.slice(offset, offset + length));
  return applyEdits(
    text,
    members.map(({ offset, length }, index) => ({ offset, length, content: pieces[index] ?? '' })),
  );
}

/** The one replacement that turns `before` into `after`, so that a cursor outside it stays put. */
export function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from += 1;
  let tail = 0;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
