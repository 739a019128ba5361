import type { JSONSchema } from 'vscode-json-languageservice';
import { get } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import { useConstantQuery } from '../../base/store/queries';

export type Schema = JSONSchema;

/** The kind of schema for a file of the game, by where it lies. */
export function schemaKindOf(file: string): string | undefined {
  if (file === 'game.json') return 'game';
  if (/^frames\/[^/]+\/pack\.json$/.test(file)) return 'frames';
  const kinds: Record<string, string> = {
    templates: 'template',
    frames: 'template',
    designs: 'design',
    collections: 'collection',
    ui: 'layout',
  };
  return kinds[file.split('/')[0] ?? ''];
}

/** The schema of a kind of file, once it has come. */
export function useSchema(kind: string | undefined): Schema | undefined {
  return useConstantQuery(kind ? routes.schema(kind) : null, get);
}
