// Searches the icons that a card's text can name.

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { get } from '../api/client';
import { routes } from '../api/routes';
import { gameQuery } from './queries';

const nothingFound = { value: [], revision: 0 };

/** The names that match `search`, or none if it is undefined. The last answer stays until the next has come. */
export function useIconSearch(search: string | undefined): string[] | undefined {
  const route = search === undefined ? null : routes.icons({ q: search });
  const options = gameQuery(route, get);
  const { data } = useQuery({
    ...options,
    // `useResource` may read the same route, and keeps its answer in another shape.
    queryKey: [...options.queryKey, 'search'],
    placeholderData: keepPreviousData,
    initialData: route === null ? nothingFound : undefined,
  });
  return data?.value;
}
