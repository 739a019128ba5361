import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { send } from './socket';
import { tableNow } from './store';

/** The table keeps a seat's name, but spectators share a link, so each one's name is kept here. */
export const useVisitor = create<{ name: string }>()(
  persist(() => ({ name: '' }), { name: 'overhand.visitor', storage: createJSONStorage(() => sessionStorage) }),
);

export function giveName(name: string) {
  useVisitor.setState({ name });
  send({ type: 'name', name });
}

export function repeatName() {
  const { name } = useVisitor.getState();
  if (name && tableNow().you.seat === null) send({ type: 'name', name });
}
