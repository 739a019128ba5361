import { create } from 'zustand';
import type { Message } from '../../base/api/tableTypes';

export type Mark = Extract<Message, { type: 'pointer' | 'ping' }> & { serial: number };

const LIFETIMES = { pointer: 4000, ping: 2000 };
const timers = new Map<string, ReturnType<typeof setTimeout>>();
let serial = 0;

/** Each viewer's latest pointer and ping. */
export const useMarks = create<Record<string, Mark>>(() => ({}));

export function showMark(message: Omit<Mark, 'serial'>) {
  const key = `${message.type} ${message.who}`;
  serial += 1;
  useMarks.setState({ [key]: { ...message, serial } });
  clearTimeout(timers.get(key));
  const forget = () => {
    timers.delete(key);
    useMarks.setState(({ [key]: _, ...rest }) => rest, true);
  };
  timers.set(key, setTimeout(forget, LIFETIMES[message.type]));
}
