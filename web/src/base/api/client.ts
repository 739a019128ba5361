import type { Download, EditionName, ProblemView, Upload } from './types';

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

async function request<T>(route: string, options: RequestInit): Promise<T> {
  let response: Response;
  let body: string;
  try {
    response = await fetch(`api/${route}`, options);
    body = await response.text();
  } catch (error) {
    throw options.signal?.aborted ? error : new Unreachable(String(error));
  }
  if (response.ok) return JSON.parse(body);
  const isProblem = response.headers.get('content-type')?.includes('json');
  throw new Refusal(isProblem ? JSON.parse(body) : problemOf(body || response.statusText), response.status);
}

/** `route` is what follows `api/`. */
export function get<T>(route: string, signal?: AbortSignal): Promise<T> {
  return request(route, { signal });
}

export function post<T>(route: string, body: unknown = null, signal?: AbortSignal): Promise<T> {
  const headers = { 'content-type': 'application/json' };
  return request(route, { method: 'POST', headers, body: JSON.stringify(body), signal });
}

export type UploadKind = 'art' | 'icon' | 'font' | 'profile' | 'sheet' | 'frames' | 'hud';

/** Nothing is in the game until an edit uses the upload. */
export function upload(file: File, kind: UploadKind): Promise<Upload> {
  return request(`upload?${new URLSearchParams({ name: file.name, kind })}`, { method: 'POST', body: file });
}

/** Whatever was thrown, as a problem. */
export function problemOf(error: unknown): ProblemView {
  if (error instanceof Refusal) return error.problem;
  const summary = error instanceof Error ? error.message : String(error);
  const kind = error instanceof Unreachable ? 'unreachable' : 'internal';
  const nowhere = { at: null, file: null, line: null, card: null, column: null, slot: null };
  return { level: 'error', kind, args: { reason: summary }, summary, advice: null, ...nowhere };
}

export function editionQuery(edition: EditionName): string {
  return new URLSearchParams(Object.entries(edition).filter(([, value]) => value)).toString();
}

export const encodePath = (path: string) => path.split('/').map(encodeURIComponent).join('/');
export const fileUrl = (file: string) => `api/file/${encodePath(file)}`;
export const downloadUrl = (file: string) => `${fileUrl(file)}?download`;
export const zipUrl = (folder: string) => `api/zip/${encodePath(folder)}`;
/** The files of one job, as a ZIP. */
export const resultUrl = ({ folder, id }: Download) => `${zipUrl(folder)}?name=${id}`;
export const iconUrl = (name: string, width = 48) => `api/icon/${encodeURIComponent(name)}/${width}`;

// Few widths, so that a picture is found in the cache again after a resize.
const pictureWidths = [96, 160, 240, 320, 400, 520, 640, 750, 1000, 1500, 2250];

/** `width` is in CSS pixels. */
export function pictureUrl(hash: string, width: number): string {
  const needed = width * devicePixelRatio;
  return `api/picture/${hash}/${pictureWidths.find((each) => each >= needed) ?? 3000}`;
}
