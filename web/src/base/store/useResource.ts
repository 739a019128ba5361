import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Get } from '../api/address';
import { get, Refusal } from '../api/client';
import { routes } from '../api/routes';
import type { Document, ProblemView, TemplateView } from '../api/types';
import { changesSince, foreseeJson } from './optimism';
import { gameQuery } from './queries';
import { useEdition, useStudio } from './store';

type Outcome<T> = { data?: T; problem?: ProblemView };

/** A refusal is an answer, and replaces the last one. A lost connection is thrown, so that the last answer stays. */
async function fetchOutcome<T>(route: Get<T>, signal: AbortSignal): Promise<Outcome<T>> {
  try {
    return { data: await get(route, signal) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}

/** What a route gives, read again at each revision. It is empty until a new route has answered. */
export function useResource<T>(route: Get<T> | null): Outcome<T> & { revision: number } {
  const { data } = useQuery(gameQuery(route, fetchOutcome<T>));
  return data ? { ...data.value, revision: data.revision } : { revision: 0 };
}

/** Applies the unsaved edits to a document that was read at `revision`. */
function useForeseen(document: Document | undefined, revision: number): Document | undefined {
  const pending = useStudio((studio) => studio.pending);
  return useMemo(() => {
    if (!document) return undefined;
    const json = foreseeJson(document.file, document.json, changesSince(pending, revision));
    return json === document.json ? document : { ...document, json };
  }, [document, pending, revision]);
}

/** Reads a file of the game. Its `json` includes the unsaved edits, but its `text` and `hash` do not. */
export function useDocument(file: string | null | undefined): Document | undefined {
  const { data, revision } = useResource(file ? routes.document(file) : null);
  return useForeseen(data, revision);
}

/** Reads a template. The `json` of its `document` includes the unsaved edits. */
export function useTemplate(id: string | null | undefined): TemplateView | undefined {
  const edition = useEdition();
  const { data, revision } = useResource(id ? routes.template(id, edition) : null);
  const document = useForeseen(data?.document, revision);
  return useMemo(() => data && document && { ...data, document }, [data, document]);
}
