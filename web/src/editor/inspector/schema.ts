// What the template's JSON Schema says of each key.

import type { Schema } from '../../shell/codeEditor/useSchema';

export type Shape =
  | { is: 'flag' | 'number' | 'length' | 'text' | 'fill' | 'any' }
  | { is: 'words'; words: string[] }
  | { is: 'object'; keys: string[] }
  | { is: 'named'; valueSchema: Schema };

const asSchema = (schema: Schema | boolean | undefined): Schema => (typeof schema === 'object' ? schema : {});

export function slotSchema(template: Schema | undefined): Schema {
  return asSchema(template?.definitions?.slot);
}

export function keysOf(schema: Schema): string[] {
  return Object.keys(schema.properties ?? {});
}

export function schemaOf(parent: Schema, key: string): Schema {
  return asSchema(parent.properties?.[key]);
}

export function shapeOf(schema: Schema): Shape {
  if (schema.properties) return schema.properties.stops ? { is: 'fill' } : { is: 'object', keys: keysOf(schema) };
  if (schema.additionalProperties) return { is: 'named', valueSchema: asSchema(schema.additionalProperties) };
  // The first choice is the plain type. The others are an expression and null.
  const plain = asSchema(schema.anyOf?.[0] ?? schema);
  if (plain.enum) return { is: 'words', words: plain.enum.map(String) };
  if (Array.isArray(plain.type) && plain.pattern) return { is: 'length' };
  const types = { boolean: 'flag', number: 'number', string: 'text' } as const;
  return { is: types[plain.type as keyof typeof types] ?? 'any' };
}
