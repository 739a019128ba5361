import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Post } from '../base/api/address';
import { get, post } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { TableRequest } from '../base/api/types';
import { reportFailure } from '../base/problems/reportFailure';
import { whenSaved } from '../base/store/edits';
import { useStudio } from '../base/store/store';

/** The table that this studio has open for real players. `links` is undefined until the server has said. */
export function useHosting() {
  const [isBusy, setBusy] = useState(false);
  const isConnected = useStudio((studio) => studio.isConnected);

  // The links are read again on focus and on reconnecting, since another window may open or close the table, and it
  // ends with the server.
  const { data: links, refetch } = useQuery({
    queryKey: [routes.table()],
    queryFn: ({ signal }) => get(routes.table(), signal),
    enabled: isConnected,
    refetchOnWindowFocus: true,
  });

  async function ask<Body>(route: Post<Body, unknown>, body: Body) {
    setBusy(true);
    await whenSaved();
    await post(route, body).catch(reportFailure);
    await refetch();
    setBusy(false);
  }

  return {
    links,
    isBusy,
    open: (request: TableRequest) => ask(routes.openTable(), request),
    close: () => ask(routes.closeTable(), null),
  };
}
