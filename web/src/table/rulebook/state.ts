// What the table's server says of the game's rulebook.

import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { useTable } from '../state/store';

/** The kind of screen that the pages are set for. */
export type Form = 'narrow' | 'wide';
export type Outline = {
  aspect: number;
  pages: { hash: string; text: string }[];
  sections: { title: string; page: number }[];
};

export const useRulebook = create(() => ({ exists: false }));

/** Gives undefined if the server cannot be reached. */
async function ask<Answer>(address: string): Promise<Answer | undefined> {
  try {
    const response = await fetch(address);
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

/** Asks whether the game has a rulebook, and asks again whenever the table describes its game anew. */
export function followRulebook() {
  useTable.subscribe(async (now, before) => {
    if (now.game === before.game) return;
    const exists = await ask<boolean>('rulebook');
    if (exists !== undefined) useRulebook.setState({ exists });
  });
}

/** The pages as they are at this moment. They are undefined while they are awaited, and null if there are none. */
export function useOutline(form: Form): Outline | null | undefined {
  const [outline, setOutline] = useState<Outline | null>();
  const isConnected = useTable(({ link }) => link === 'connected');
  useEffect(() => {
    if (!isConnected) return;
    let isWanted = true;
    void ask<Outline | null>(`rulebook/${form}`).then((answer) => {
      if (isWanted) setOutline(answer ?? null);
    });
    return () => {
      isWanted = false;
    };
  }, [form, isConnected]);
  return outline;
}
