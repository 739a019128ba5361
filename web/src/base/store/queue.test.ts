// The queue of edits, against a server whose every answer the test gives by hand.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Change, Edit } from '../api/types';

const { toast } = vi.hoisted(() => ({ toast: vi.fn() }));
vi.mock('../ui/Toasts', () => ({ toast, withdrawToast: () => {} }));

/** A request that the server has received. */
type Received = { route: string; body: Edit; answer: (response: Response) => void; lose: (error: Error) => void };

let received: Received[];
let storage: Map<string, string>;

/** Loads the modules afresh, as a page does. The tab's storage stays. */
async function loadPage() {
  vi.resetModules();
  return { ...(await import('./edits')), ...(await import('./queue')), ...(await import('./store')) };
}

beforeEach(() => {
  received = [];
  storage = new Map();
  toast.mockClear();
  vi.useFakeTimers();
  vi.stubGlobal('location', { pathname: '/token/' });
  vi.stubGlobal('navigator', { language: 'en' });
  vi.stubGlobal('document', { documentElement: { style: {} }, addEventListener: () => {} });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('sessionStorage', {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  });
  vi.stubGlobal('fetch', (route: string, { body }: { body: string }) => {
    return new Promise((answer, lose) => received.push({ route, body: JSON.parse(body), answer, lose }));
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const labelsSent = () => received.map(({ body }) => body.label);

function set(file: string, was: number, value: number): Change {
  return { op: 'set', file, path: ['size'], value, was: [was] };
}

async function accept(hashes: Record<string, string> = {}) {
  const history = { undo: null, redo: null };
  received.at(-1)?.answer(Response.json({ revision: received.length, history, added: [], hashes, remarks: [] }));
  await pass(0);
}

async function refuse(status: number, kind: string) {
  received.at(-1)?.answer(Response.json({ level: 'error', kind, args: {}, summary: kind, advice: null }, { status }));
  await pass(0);
}

async function loseAnswer() {
  received.at(-1)?.lose(new TypeError('Failed to fetch'));
  await pass(0);
}

test('edits are sent one at a time, in order', async () => {
  const { edit, useStudio } = await loadPage();
  const first = edit('first', [set('a.json', 0, 1)]);
  void edit('second', [set('b.json', 0, 1)]);
  expect(labelsSent()).toEqual(['first']);
  await accept();
  expect(labelsSent()).toEqual(['first', 'second']);
  expect((await first)?.revision).toBe(1);
  expect(useStudio.getState().revision).toBe(1);
});

test('an edit whose answer is lost is sent again under the same id', async () => {
  const { edit, useStudio } = await loadPage();
  void edit('only', [set('a.json', 0, 1)]);
  await loseAnswer();
  expect(received).toHaveLength(2);
  expect(useStudio.getState().isConnected).toBe(true);
  await loseAnswer();
  expect(useStudio.getState().isConnected).toBe(false);
  await pass(1000);
  await accept();
  await pass(5000);
  expect(received).toHaveLength(3);
  expect(received[0]?.body.id).toBeTruthy();
  expect(received[2]?.body).toEqual(received[0]?.body);
  expect(useStudio.getState().isConnected).toBe(true);
});

test('an undo whose answer is lost is sent again under the same id', async () => {
  const { undo } = await loadPage();
  void undo();
  await loseAnswer();
  expect(received.map(({ route }) => route)).toEqual(['api/undo', 'api/undo']);
  expect(received[0]?.body.id).toBeTruthy();
  expect(received[1]?.body).toEqual(received[0]?.body);
});

test('the unsent edits of a gesture are joined, but not to one that was sent', async () => {
  const { edit } = await loadPage();
  for (const value of [1, 2, 3]) void edit('drag', [set('a.json', value - 1, value)], 'gesture');
  await accept();
  await accept();
  expect(received.map(({ body }) => body.changes)).toEqual([[set('a.json', 0, 1)], [set('a.json', 1, 3)]]);
});

test('an edit that awaits a lull is sent when typing pauses, or when something waits for it', async () => {
  const { edit, whenSaved } = await loadPage();
  void edit('typed', [set('a.json', 0, 1)], 'gesture', { awaitsLull: true });
  await pass(399);
  expect(labelsSent()).toEqual([]);
  await pass(1);
  await accept();
  void edit('hurried', [set('a.json', 1, 2)], 'gesture', { awaitsLull: true });
  void whenSaved();
  expect(labelsSent()).toEqual(['typed', 'hurried']);
});

test('a text that was typed over an unsaved one expects the hash that the save gave', async () => {
  const { edit } = await loadPage();
  void edit('first', [{ op: 'text', file: 'a.js', text: 'a', was: 'old' }]);
  void edit('second', [{ op: 'text', file: 'a.js', text: 'ab', was: 'old' }]);
  await accept({ 'a.js': 'new' });
  expect(received[1]?.body.changes).toEqual([{ op: 'text', file: 'a.js', text: 'ab', was: 'new' }]);
});

test('a locked file holds up its own edits, and lets those of other files past', async () => {
  const { edit, useStudio } = await loadPage();
  void edit('locked', [set('a.json', 0, 1)]);
  void edit('behind', [set('a.json', 1, 2)]);
  void edit('other', [set('b.json', 0, 1)]);
  await refuse(423, 'cannot_write');
  await accept();
  expect(labelsSent()).toEqual(['locked', 'other']);
  expect(useStudio.getState().waiting?.count).toBe(2);
  await pass(1000);
  await accept();
  await accept();
  expect(labelsSent()).toEqual(['locked', 'other', 'locked', 'behind']);
  expect(useStudio.getState().waiting).toBeNull();
});

test('undo is not sent past an edit that waits, and a discarded edit is not sent again', async () => {
  const { edit, undo, discardWaiting } = await loadPage();
  const locked = edit('locked', [set('a.json', 0, 1)]);
  await refuse(423, 'cannot_write');
  expect(await undo()).toBeNull();
  discardWaiting();
  expect(await locked).toBeNull();
  await pass(5000);
  expect(received).toHaveLength(1);
});

test('a conflict is kept until the user chooses, and their version then overwrites', async () => {
  const { edit, settleConflict, useStudio } = await loadPage();
  const saving = edit('mine', [set('a.json', 0, 1)]);
  await refuse(409, 'conflict');
  expect(await saving).toBeNull();
  const [conflict] = useStudio.getState().conflicts;
  if (!conflict) throw new Error('The conflict was not kept');
  void settleConflict(conflict, 'mine');
  expect(received[1]?.body.changes).toEqual([{ op: 'set', file: 'a.json', path: ['size'], value: 1 }]);
  expect(received[1]?.body.id).not.toBe(received[0]?.body.id);
  expect(useStudio.getState().conflicts).toEqual([]);
});

test('another refusal is shown, and the queue goes on', async () => {
  const { edit } = await loadPage();
  void edit('bad', [set('a.json', 0, 1)]);
  void edit('good', [set('a.json', 0, 2)]);
  await refuse(400, 'bad_value');
  expect(toast).toHaveBeenCalledOnce();
  expect(labelsSent()).toEqual(['bad', 'good']);
});

test('a reload sends an unanswered edit again under its id, and no answered one', async () => {
  const { edit } = await loadPage();
  void edit('answered', [set('a.json', 0, 1)]);
  void edit('unanswered', [set('a.json', 1, 2)]);
  await accept();
  const { resumeEdits } = await loadPage();
  resumeEdits();
  await accept();
  expect(labelsSent()).toEqual(['answered', 'unanswered', 'unanswered']);
  expect(received[2]?.body).toEqual(received[1]?.body);
});
