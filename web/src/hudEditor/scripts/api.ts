// What scripts can use, as read from the server's overhand.d.ts.

import { typescriptLanguage } from '@codemirror/lang-javascript';
import type { SyntaxNode } from '@lezer/common';

/** A global, an interface, a member of either, or a parameter. */
export type Declared = {
  name: string;
  /** What follows its name, such as `(seat: Seat): string` or `: number`. */
  signature: string;
  /** Its type as written; a function's is that of its result. */
  type: string;
  doc: string;
  members: Declared[];
  /** The parameters of a method, or of the handler that a parameter takes. */
  parameters: Declared[] | undefined;
};

export type ScriptApi = { globals: Declared[]; interfaces: Declared[] };

export function readApi(source: string): ScriptApi {
  const textOf = (from: number, to: number) => source.slice(from, to).replace(/\s+/g, ' ');

  function docOf({ prevSibling: comment }: SyntaxNode): string {
    if (comment?.name !== 'BlockComment') return '';
    return source
      .slice(comment.from + 3, comment.to - 2)
      .replace(/\s*\n\s*\*?\s*/g, ' ')
      .trim();
  }

  function declared(name: SyntaxNode, doc: string): Declared {
    let next = name.nextSibling;
    if (next?.name === 'Optional') next = next.nextSibling;
    const ownParameters = next?.name === 'ParamList' ? next : null;
    const annotation = ownParameters ? ownParameters.nextSibling : next;
    const type = annotation?.name === 'TypeAnnotation' ? annotation.lastChild : annotation;
    const parameters = ownParameters ?? type?.getChild('ParamList');
    const members =
      type?.name === 'ObjectType' ? type.getChildren('PropertyType').concat(type.getChildren('MethodType')) : [];
    return {
      name: textOf(name.from, name.to),
      signature: members.length > 0 ? '' : textOf(name.to, type?.to ?? name.to),
      type: type ? textOf(type.from, type.to) : '',
      doc,
      members: members.flatMap((member) => named(member, 'PropertyDefinition', docOf(member))),
      parameters: parameters?.getChildren('VariableDefinition').map((parameter) => declared(parameter, '')),
    };
  }

  function named(node: SyntaxNode | null, kind: string, doc: string): Declared[] {
    const name = node?.getChild(kind);
    return name ? [declared(name, doc)] : [];
  }

  const { topNode } = typescriptLanguage.parser.parse(source);
  return {
    globals: topNode
      .getChildren('AmbientDeclaration')
      .flatMap((node) => named(node.getChild('VariableDeclaration'), 'VariableDefinition', docOf(node))),
    interfaces: topNode
      .getChildren('InterfaceDeclaration')
      .flatMap((node) => named(node, 'TypeDefinition', docOf(node))),
  };
}

export const byName = (list: Declared[] | undefined, name: string) => list?.find((declared) => declared.name === name);

/** The members of something declared: its own, or else those of the interface that is its type. */
export function membersOf(api: ScriptApi, thing: Declared | undefined): Declared[] {
  return thing?.members.length ? thing.members : (byName(api.interfaces, thing?.type ?? '')?.members ?? []);
}
