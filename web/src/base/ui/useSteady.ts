import { useState } from 'react';

/**
 * Keeps returning the same object for as long as the JSON of `comparedBy` is unchanged. One edit brings several answers
 * from the server, and this spares a costly component from rendering for each.
 */
export function useSteady<T>(value: T, comparedBy: unknown = value): T {
  const json = JSON.stringify(comparedBy);
  const [kept, keep] = useState({ json, value });
  if (kept.json === json) return kept.value;
  keep({ json, value });
  return value;
}
