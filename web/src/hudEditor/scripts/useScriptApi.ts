// Reads the calls that a script can make, for the editor to complete.

import type { Get } from '../../base/api/address';
import { getText } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import { useConstantQuery } from '../../base/store/queries';
import { readApi, type ScriptApi } from './api';

const nothing: ScriptApi = { globals: [], interfaces: [] };

async function load(route: Get<Blob>): Promise<ScriptApi> {
  return readApi(await getText(route));
}

/** It is empty until the server has answered. */
export function useScriptApi(): ScriptApi {
  return useConstantQuery(routes.scriptTypes(), load) ?? nothing;
}
