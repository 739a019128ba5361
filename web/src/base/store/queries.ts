// The cache of what the page has read from the server, and when it is read again.

import { focusManager, type Query, QueryClient, queryOptions, skipToken, useQuery } from '@tanstack/react-query';
import { useStudio } from './store';

/** The studio's one cache. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The server runs on this machine, so it answers whether or not the browser is online.
      networkMode: 'always',
      // `followRevisions` asks again once a lost connection is back.
      retry: false,
      refetchOnWindowFocus: false,
      // An answer that nothing shows is not kept up to date, and an edit made from it would be refused as a conflict.
      gcTime: 0,
    },
  },
});

/** The first part of the key of every query whose answer depends on the game's files. */
const GAME_KEY = 'game';

/** Asks the server something. */
type Ask<Route, T> = (route: Route, signal: AbortSignal) => Promise<T>;

/** An answer that holds every edit up to `revision`, and perhaps later ones. */
export type Reading<T> = { value: T; revision: number };

/** The options of a query that is asked again at each revision. It asks nothing while `route` is null. */
export function gameQuery<Route extends string, T>(route: Route | null, ask: Ask<Route, T>) {
  async function read(wanted: Route, signal: AbortSignal): Promise<Reading<T>> {
    const { revision } = useStudio.getState();
    return { value: await ask(wanted, signal), revision };
  }
  return queryOptions({
    queryKey: [GAME_KEY, route],
    queryFn: route === null ? skipToken : ({ signal }) => read(route, signal),
    // Each reading is a new object, so that whatever is derived from it is worked out again at each revision.
    structuralSharing: false,
  });
}

/** An answer that never changes. It is asked for once; after a failure, again when the connection is back. */
export function useConstantQuery<Route extends string, T>(
  route: Route | null,
  ask: (route: Route) => Promise<T>,
): T | undefined {
  const isConnected = useStudio((studio) => studio.isConnected);
  return useQuery({
    queryKey: [route],
    queryFn: route === null ? skipToken : () => ask(route),
    enabled: isConnected,
    staleTime: Infinity,
    gcTime: Infinity,
  }).data;
}

/**
 * A request that is under way may have missed the change, so another follows it. It is not cancelled, because a long
 * drag makes revisions faster than they are answered, and would then never be shown.
 */
async function readAgain(query: Query) {
  const filter = { queryKey: query.queryKey, exact: true };
  const joinRequest = { cancelRefetch: false };
  if (query.state.fetchStatus === 'fetching') await queryClient.refetchQueries(filter, joinRequest);
  await queryClient.refetchQueries({ ...filter, type: 'active' }, joinRequest);
}

/** Has the game's queries asked again at each revision, and when a lost connection is back. Returns a way to stop. */
export function followRevisions(): () => void {
  return useStudio.subscribe((now, before) => {
    const hasReconnected = now.isConnected && !before.isConnected;
    if (now.revision === before.revision && !hasReconnected) return;
    for (const query of queryClient.getQueryCache().findAll({ queryKey: [GAME_KEY] })) void readAgain(query);
  });
}

/** Makes `refetchOnWindowFocus` hear a switch between two windows that are both in view. */
export function followFocus() {
  focusManager.setEventListener((onFocus) => {
    const listener = () => onFocus();
    addEventListener('focus', listener);
    return () => removeEventListener('focus', listener);
  });
}
