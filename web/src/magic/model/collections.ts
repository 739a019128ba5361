import { parse } from 'jsonc-parser';
import { useMemo } from 'react';
import { get } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { Document, JsonValue } from '../../base/api/types';
import { isObject } from '../../base/store/changes';
import { changesSince, foreseeJson } from '../../base/store/optimism';
import { useGame, useStudio } from '../../base/store/store';
import { useLatest } from '../../base/store/useLatest';
import { textAt } from './cards';
import { useHeldSettings } from './gestures';

export type Collection = { id: string; name: string; file: string; json: JsonValue };

export const collectionFile = (id: string) => `collections/${id}.json`;
const idOf = (file: string) => /^collections\/([^/]+)\.json$/.exec(file)?.[1];

function readAll(files: string): Promise<Document[] | undefined> {
  const each = (JSON.parse(files) as string[]).map((file) => get(routes.document(file)));
  return Promise.all(each).catch(() => undefined);
}

/** With the edits that are on their way. Undefined until they have been read. */
export function useCollections(): Collection[] | undefined {
  const [answer] = useLatest(JSON.stringify(useGame().files.filter(idOf)), readAll);
  const pending = useStudio((studio) => studio.pending);
  const held = useHeldSettings();
  return useMemo(() => {
    const present = answer?.value.filter(({ text }) => text !== null);
    return present?.map(({ file, json: saved }) => {
      const json = foreseeJson(file, saved, [...changesSince(pending, answer?.revision ?? 0), ...held]);
      const id = idOf(file) ?? file;
      return { id, name: textAt(json, ['name']) || id, file, json };
    });
  }, [answer, pending, held]);
}

const keysOfOtherFiles = ['data', 'faces', 'decks', 'slots', 'styles', 'variants'];
const ownKeys = ['name', 'style', 'frame', 'footer', 'fonts', 'tuning', 'set_code', 'emblem'];

/** Undefined if the text is not a collection's. */
export function parseCollection(text: string): JsonValue | undefined {
  const errors: Parameters<typeof parse>[1] = [];
  const json: JsonValue | undefined = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0 || !isObject(json) || keysOfOtherFiles.some((key) => key in json)) return undefined;
  return ownKeys.some((key) => key in json) ? json : undefined;
}
