// Reads the calls that a script can make, for the editor to complete.

import { useConstantQuery } from '../../base/store/queries';
import { readApi, type ScriptApi } from './api';

const nothing: ScriptApi = { globals: [], interfaces: [] };

async function load(route: string): Promise<ScriptApi> {
  const response = await fetch(`api/${route}`);
  if (!response.ok) throw new Error(response.statusText);
  return readApi(await response.text());
}

/** It is empty until the server has answered. */
export function useScriptApi(): ScriptApi {
  return useConstantQuery('hud/script-types', load) ?? nothing;
}
