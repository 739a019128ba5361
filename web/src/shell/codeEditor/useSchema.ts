import { useEffect, useState } from 'react';
import type { JSONSchema } from 'vscode-json-languageservice';
import { get } from '../../base/api/client';
import { useStudio } from '../../base/store/store';

export type Schema = JSONSchema;

const schemas = new Map<string, Schema>();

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

/** A schema never changes, so it is fetched once; after a failure, again when the connection is back. */
export function useSchema(kind: string | undefined): Schema | undefined {
  const [, setArrived] = useState<Schema>();
  const isConnected = useStudio((studio) => studio.isConnected);
  useEffect(() => {
    if (!kind || schemas.has(kind) || !isConnected) return;
    get<Schema>(`schema/${kind}`).then(
      (schema) => {
        schemas.set(kind, schema);
        setArrived(schema);
      },
      () => undefined,
    );
  }, [kind, isConnected]);
  return schemas.get(kind ?? '');
}
