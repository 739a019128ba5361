import { useEffect, useState } from 'react';
import { useStudio } from '../../base/store/store';
import { readApi, type ScriptApi } from './api';

let known: ScriptApi | undefined;
const nothing: ScriptApi = { globals: [], interfaces: [] };

async function load() {
  const response = await fetch('api/hud/script-types');
  if (response.ok) known = readApi(await response.text());
  return known;
}

/** It never changes, so it is fetched once; after a failure, again when the connection is back. */
export function useScriptApi(): ScriptApi {
  const [api, setApi] = useState(known);
  const isConnected = useStudio((studio) => studio.isConnected);
  useEffect(() => {
    if (!api && isConnected) load().then(setApi, () => undefined);
  }, [api, isConnected]);
  return api ?? nothing;
}
