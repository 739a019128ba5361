import { create } from 'zustand';
import type { Message, Request } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { words } from '../words';
import { notify } from './notices';
import { tableNow, useTable } from './store';

const LONGEST_WAIT = 3000;
const OPENING_TIME = 10_000;
const LONGEST_SLEEP = 30_000;
const NUMERIC_ADDRESS = /^\d+(\.\d+){3}$/;
let socket: WebSocket | undefined;

/**
 * This page's link without HTTPS, once the page has been reached and its socket has not. An iPhone may accept the table's
 * own certificate for the page, and refuse it for the socket.
 */
export const usePlainLink = create<string | null>(() => null);

/**
 * Sends a request, and says whether it was sent. One made while disconnected is dropped, since the table may have
 * changed meanwhile.
 */
export function send(request: Request): boolean {
  const isOpen = socket?.readyState === WebSocket.OPEN && tableNow().link === 'connected';
  if (isOpen) socket?.send(JSON.stringify(request));
  else if (request.type !== 'pointer') notify(wordsNow(words).notSent, true);
  return isOpen;
}

/** Connects to the table, and connects again whenever the socket is lost. */
export function connect(receive: (message: Message) => void) {
  let failures = 0;
  let hiddenAt = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function open() {
    abandon();
    const address = new URL('socket', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    socket = new WebSocket(address);
    timer = setTimeout(retry, OPENING_TIME);
    socket.onopen = () => clearTimeout(timer);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      failures = 0;
      usePlainLink.setState(null, true);
      receive(JSON.parse(data));
    };
  }

  function abandon() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = null;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  }

  function retry() {
    abandon();
    if (tableNow().link !== 'expired') useTable.setState({ link: 'lost' });
    if (failures > 0 || !tableNow().game) void checkLink();
    timer = setTimeout(open, Math.min(250 * 2 ** failures, LONGEST_WAIT) * (0.75 + Math.random() / 2));
    failures += 1;
  }

  open();
  // A socket can take minutes to notice that the network went, or that a phone slept.
  addEventListener('online', open);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (tableNow().link !== 'connected' || Date.now() - hiddenAt > LONGEST_SLEEP) open();
  });
}

async function checkLink() {
  const response = await fetch('./', { cache: 'no-store' }).catch(() => null);
  if (tableNow().link !== 'connected') useTable.setState({ link: response?.status === 404 ? 'expired' : 'lost' });
  const hasNeverConnected = tableNow().game === null;
  usePlainLink.setState(response?.ok && hasNeverConnected ? plainLink() : null, true);
}

/**
 * The port that serves the table's own certificate answers plain HTTP too, and is linked by its number. A link with a
 * name goes through someone's proxy, perhaps across the internet, and must stay secret.
 */
function plainLink(): string | null {
  const { protocol, hostname, port, pathname } = location;
  if (protocol !== 'https:' || port === '' || !NUMERIC_ADDRESS.test(hostname)) return null;
  return `http://${hostname}:${port}${pathname}`;
}
