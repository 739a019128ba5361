// Calls the server's routes. What each takes and gives is decided by its entry in `routes.ts`.

import type { Get, Post, Socket } from './address';
import { routes } from './routes';
import type { Download, ProblemView, Upload, UploadKind } from './types';

/** The server answered, and said no. */
export class Refusal extends Error {
  constructor(
    readonly problem: ProblemView,
    readonly status?: number,
  ) {
    super(problem.summary);
  }
}

/** The server did not answer. */
export class Unreachable extends Error {}

/** Gives the text of the answer. */
async function request(route: string, options: RequestInit): Promise<string> {
  let response: Response;
  let body: string;
  try {
    response = await fetch(route, options);
    body = await response.text();
  } catch (error) {
    throw options.signal?.aborted ? error : new Unreachable(String(error));
  }
  if (response.ok) return body;
  const isProblem = response.headers.get('content-type')?.includes('json');
  throw new Refusal(isProblem ? JSON.parse(body) : problemOf(body || response.statusText), response.status);
}

/** Reads a route that gives JSON. */
export async function get<Reply>(route: Get<Reply>, signal?: AbortSignal): Promise<Reply> {
  return JSON.parse(await request(route, { signal }));
}

/** Reads a route that gives a text file. */
export function getText(route: Get<Blob>): Promise<string> {
  return request(route, {});
}

/** Sends JSON to a route. One that takes nothing is sent null. */
export async function post<Body, Reply>(
  route: Post<Body, Reply>,
  body: NoInfer<Body>,
  signal?: AbortSignal,
): Promise<Reply> {
  const headers = { 'content-type': 'application/json' };
  return JSON.parse(await request(route, { method: 'POST', headers, body: JSON.stringify(body), signal }));
}

async function postFile<Reply>(route: Post<Blob, Reply>, file: File): Promise<Reply> {
  return JSON.parse(await request(route, { method: 'POST', body: file }));
}

/** Opens a route's WebSocket, and hands each of its messages to `onMessage`. */
export function openSocket<Message>(route: Get<Socket<Message>>, onMessage: (message: Message) => void): WebSocket {
  const address = new URL(route, location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  const socket = new WebSocket(address);
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  return socket;
}

/** Nothing is in the game until an edit uses the upload. */
export function upload(file: File, kind: UploadKind): Promise<Upload> {
  return postFile(routes.upload({ name: file.name, kind }), file);
}

/** Whatever was thrown, as a problem. */
export function problemOf(error: unknown): ProblemView {
  if (error instanceof Refusal) return error.problem;
  const summary = error instanceof Error ? error.message : String(error);
  const kind = error instanceof Unreachable ? 'unreachable' : 'internal';
  const nowhere = { at: null, file: null, line: null, card: null, column: null, slot: null };
  const sentences = { summary, advice: null };
  return { level: 'error', kind, args: { reason: summary }, ...sentences, spanish: sentences, ...nowhere };
}

/** The address at which a file of the game is shown. */
export const fileUrl = (file: string): string => routes.file(file, {});
/** The address at which a file of the game is saved. */
export const downloadUrl = (file: string): string => routes.file(file, { download: true });
/** A folder of the game, as a ZIP. */
export const zipUrl = (folder: string): string => routes.zip(folder, {});
/** The files of one job, as a ZIP. */
export const resultUrl = ({ folder, id }: Download): string => routes.zip(folder, { name: id });
/** An icon's picture. `width` is in pixels. */
export const iconUrl = (name: string, width = 48): string => routes.icon(name, width);

// Few widths, so that a picture is found in the cache again after a resize.
const pictureWidths = [96, 160, 240, 320, 400, 520, 640, 750, 1000, 1500, 2250];

/** `width` is in CSS pixels. */
export function pictureUrl(hash: string, width: number): string {
  const needed = width * devicePixelRatio;
  return routes.picture(hash, pictureWidths.find((step) => step >= needed) ?? 3000);
}
