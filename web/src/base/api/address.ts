// The addresses that `routes.ts` gives. Each is a string whose type says what its route takes and gives.

declare const method: unique symbol;
declare const body: unique symbol;
declare const reply: unique symbol;
declare const message: unique symbol;

/** The address of a route that is read. */
export type Get<Reply> = string & { [method]: 'GET'; [reply]: Reply };

/** The address of a route that is sent a body. */
export type Post<Body, Reply> = string & { [method]: 'POST'; [body]: Body; [reply]: Reply };

/** The reply of a route that opens a WebSocket. */
export type Socket<Message> = { [message]: Message };

/** Makes a file's path fit for an address, and keeps its slashes. */
export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** Adds to an address those members of `query` that have a value. */
export function withQuery(address: string, query: Record<string, string | boolean | undefined>): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value) search.set(name, String(value));
  }
  const text = search.toString();
  return text ? `${address}?${text}` : address;
}
