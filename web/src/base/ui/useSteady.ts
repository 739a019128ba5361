import { useState } from 'react';

/**
 * The same object for as long as `essence` says the same. One edit brings several answers from the server, and
 * what is costly to draw need not follow each.
 */
export function useSteady<T>(value: T, essence: unknown = value): T {
  const json = JSON.stringify(essence);
  const [kept, keep] = useState({ json, value });
  if (kept.json === json) return kept.value;
  keep({ json, value });
  return value;
}
