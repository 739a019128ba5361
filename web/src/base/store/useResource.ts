import { useMemo } from 'react';
import { editionQuery, encodePath, get, Refusal } from '../api/client';
import type { Document, ProblemView, TemplateView } from '../api/types';
import { changesSince, foreseeJson } from './optimism';
import { useEdition, useStudio } from './store';
import { useLatest } from './useLatest';

type Outcome<T> = { data?: T; problem?: ProblemView };

async function fetchOutcome<T>(route: string): Promise<Outcome<T> | undefined> {
  try {
    return { data: await get<T>(route) };
  } catch (error) {
    return error instanceof Refusal ? { problem: error.problem } : undefined;
  }
}

/** What a route gives, read again at each revision. It is empty until a new route has answered. */
export function useResource<T>(route: string | null): Outcome<T> & { revision: number } {
  const [answer] = useLatest(route, fetchOutcome<T>);
  return answer?.question === route ? { ...answer.value, revision: answer.revision } : { revision: 0 };
}

function useForeseen(document: Document | undefined, revision: number): Document | undefined {
  const pending = useStudio((studio) => studio.pending);
  return useMemo(() => {
    if (!document) return undefined;
    const json = foreseeJson(document.file, document.json, changesSince(pending, revision));
    return json === document.json ? document : { ...document, json };
  }, [document, pending, revision]);
}

/** Its `json` already shows the edits that are on their way; its `text` and `hash` do not. */
export function useDocument(file: string | null | undefined): Document | undefined {
  const { data, revision } = useResource<Document>(file ? `document/${encodePath(file)}` : null);
  return useForeseen(data, revision);
}

/** Its `document` is as from `useDocument`. */
export function useTemplate(id: string | null | undefined): TemplateView | undefined {
  const query = editionQuery(useEdition());
  const { data, revision } = useResource<TemplateView>(id ? `template/${encodeURIComponent(id)}?${query}` : null);
  const document = useForeseen(data?.document, revision);
  return useMemo(() => data && document && { ...data, document }, [data, document]);
}
