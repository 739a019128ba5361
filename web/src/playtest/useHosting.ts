import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { get, post } from '../base/api/client';
import type { TableLinks, TableRequest } from '../base/api/types';
import { reportFailure } from '../base/problems/reportFailure';
import { whenSaved } from '../base/store/edits';
import { useStudio } from '../base/store/store';

/** The table that this studio has open for real players. `links` is undefined until the server has said. */
export function useHosting() {
  const [isBusy, setBusy] = useState(false);
  const isConnected = useStudio((studio) => studio.isConnected);

  // Another window may have opened or closed it, and it ends with the server.
  const { data: links, refetch } = useQuery({
    queryKey: ['table'],
    queryFn: ({ signal }) => get<TableLinks | null>('table', signal),
    enabled: isConnected,
    refetchOnWindowFocus: true,
  });

  async function ask(route: string, body: unknown) {
    setBusy(true);
    await whenSaved();
    await post(route, body).catch(reportFailure);
    await refetch();
    setBusy(false);
  }

  return {
    links,
    isBusy,
    open: (request: TableRequest) => ask('table', request),
    close: () => ask('table/close', null),
  };
}
