import { useQuery } from '@tanstack/react-query';
import { parse } from 'jsonc-parser';
import { useMemo, useState } from 'react';
import { get } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { Document, JsonValue } from '../../base/api/types';
import { isObject } from '../../base/store/changes';
import { changesSince, foreseeJson } from '../../base/store/optimism';
import { gameQuery } from '../../base/store/queries';
import { useGame, useStudio } from '../../base/store/store';
import { textAt } from './cards';
import { useHeldSettings } from './gestures';

export type Collection = { id: string; name: string; file: string; json: JsonValue };

export const collectionFile = (id: string) => `collections/${id}.json`;
const idOf = (file: string) => /^collections\/([^/]+)\.json$/.exec(file)?.[1];

/** Reads the files that a JSON list names. */
function readAll(fileList: string, signal: AbortSignal): Promise<Document[]> {
  const files: string[] = JSON.parse(fileList);
  return Promise.all(files.map((file) => get(routes.document(file), signal)));
}

/** The collections' files as they were last read. They stay while a changed list of files is read, or fails to be. */
function useCollectionDocuments() {
  const fileList = JSON.stringify(useGame().files.filter(idOf));
  const { data } = useQuery(gameQuery(fileList, readAll));
  const [lastRead, setLastRead] = useState(data);
  if (data && data !== lastRead) setLastRead(data);
  return data ?? lastRead;
}

/** The game's collections, with the unsaved edits applied. It is undefined until they have been read. */
export function useCollections(): Collection[] | undefined {
  const answer = useCollectionDocuments();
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
const keysOfCollections = ['name', 'style', 'frame', 'footer', 'fonts', 'tuning', 'set_code', 'emblem'];

/** Parses a collection's file. It gives undefined if the text is not a collection. */
export function parseCollection(text: string): JsonValue | undefined {
  const errors: Parameters<typeof parse>[1] = [];
  const json: JsonValue | undefined = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0 || !isObject(json) || keysOfOtherFiles.some((key) => key in json)) return undefined;
  return keysOfCollections.some((key) => key in json) ? json : undefined;
}
