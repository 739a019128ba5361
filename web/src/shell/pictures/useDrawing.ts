import { post, Refusal } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import type { Drawing, DrawRequest } from '../../base/api/types';
import { useEdition } from '../../base/store/store';
import { useLatest } from '../../base/store/useLatest';

type Order = { request: string; isWanted: () => boolean; deliver: (drawing: Drawing | undefined) => void };

// Small batches are answered sooner, and a few at a time leave the browser connections for pictures and edits.
const batchSize = 24;
const batchesAtOnce = 2;
const drawingsRemembered = 2000;

let orders: Order[] = [];
let batchesUnderWay = 0;
/** The latest drawings by their requests, so that a card that comes back into view has a picture at once. */
const remembered = new Map<string, Drawing>();

const isBeingTyped = (request: DrawRequest) => Boolean(request.cells ?? request.design ?? request.collection);

async function drawNow(requests: DrawRequest[]): Promise<Drawing[]> {
  try {
    return await post(routes.draw(), requests);
  } catch (error) {
    return error instanceof Refusal
      ? requests.map(() => ({ front: null, back: null, further: [], problems: [error.problem] }))
      : [];
  }
}

async function sendBatch() {
  for (const order of orders) if (!order.isWanted()) order.deliver(undefined);
  orders = orders.filter((order) => order.isWanted());
  if (orders.length === 0 || batchesUnderWay >= batchesAtOnce) return;
  const batch = orders.splice(0, batchSize);
  batchesUnderWay += 1;
  const drawings = await drawNow(batch.map((order) => JSON.parse(order.request)));
  batchesUnderWay -= 1;
  for (const [index, order] of batch.entries()) order.deliver(drawings[index]);
  void sendBatch();
}

function drawInBatch(request: string, isWanted: () => boolean): Promise<Drawing | undefined> {
  return new Promise((deliver) => {
    orders.push({ request, isWanted, deliver });
    queueMicrotask(sendBatch);
  });
}

async function drawAlone(request: DrawRequest): Promise<Drawing | undefined> {
  const drawings = await drawNow([request]);
  return drawings[0];
}

async function draw(request: string, isWanted: () => boolean): Promise<Drawing | undefined> {
  const parsed: DrawRequest = JSON.parse(request);
  if (isBeingTyped(parsed)) return drawAlone(parsed);
  // The card that is being worked on does not wait behind a gallery.
  const isUrgent = parsed.with_slots || parsed.with_art;
  const drawing = isUrgent ? await drawAlone(parsed) : await drawInBatch(request, isWanted);
  if (drawing?.front) {
    remembered.delete(request);
    remembered.set(request, drawing);
    if (remembered.size > drawingsRemembered) remembered.delete(remembered.keys().next().value ?? '');
  }
  return drawing;
}

export type LiveDrawing = {
  /** The latest drawing, which stays until the next has come. */
  drawing: Drawing | undefined;
  /** The key of the card that `drawing` shows. */
  card: string | undefined;
  /** The request that `drawing` answers. */
  request: DrawRequest | undefined;
  /** Whether `drawing` answers the current request, and not an earlier one. */
  isCurrent: boolean;
  redraw: () => void;
};

/** Keeps a drawing up to date with its request and the game. The edition is the one on view, unless it names one. */
export function useDrawing(request: DrawRequest | null | undefined): LiveDrawing {
  const edition = useEdition();
  const question = request ? JSON.stringify({ ...request, edition: request.edition ?? edition }) : null;
  const [answer, redraw] = useLatest(question, draw);
  const isCurrent = answer?.question === question;
  const answered: DrawRequest | undefined =
    question && answer && !isCurrent ? JSON.parse(answer.question) : (request ?? undefined);
  const drawing = question ? (answer?.value ?? remembered.get(question)) : undefined;
  return { drawing, card: answered?.card, request: answered, isCurrent, redraw };
}
