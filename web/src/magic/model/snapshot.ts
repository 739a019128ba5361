import { useEffect } from 'react';
import { routes } from '../../base/api/routes';
import type { Snapshot } from '../../base/api/types';
import { valueAt } from '../../base/store/changes';
import { useResource } from '../../base/store/useResource';
import type { ProxyCard } from './cards';

/** A snapshot as a design's file has it under `data`. The server accepts a file that leaves keys out. */
type StoredSnapshot = Partial<Snapshot>;

export type OfficialFace = Record<'name' | 'cost' | 'type' | 'rules' | 'flavor' | 'stats' | 'artist', string>;

/** The last snapshot read from each design's file, so that a card that comes back into view has its words at once. */
const remembered = new Map<string, StoredSnapshot>();

/** Reads a proxy's snapshot from its design. It is undefined until that file has been read once. */
export function useSnapshot(card: ProxyCard | undefined): StoredSnapshot | undefined {
  const file = card?.proxy.file;
  const { data: document } = useResource(file ? routes.document(file) : null);
  const snapshot = valueAt(document?.json, ['data']) as StoredSnapshot | undefined;
  useEffect(() => {
    if (file && snapshot) remembered.set(file, snapshot);
  }, [file, snapshot]);
  return snapshot ?? remembered.get(file ?? '');
}

/** The official words of a face as printed in `language`, or in English where there is no such printing. */
export function officialFace(snapshot: StoredSnapshot | undefined, face: number, language: string): OfficialFace {
  const count = snapshot?.faces?.length ?? 0;
  if (snapshot?.meld && face >= count) return officialFace(snapshot.meld.result, face - count, language);
  const data = snapshot?.faces?.[face] ?? {};
  const printed = snapshot?.printings?.[language]?.[face] ?? {};
  return {
    name: printed.name ?? data.name ?? '',
    cost: data.mana_cost ?? '',
    type: printed.type_line ?? data.type_line ?? '',
    rules: printed.text ?? data.oracle_text ?? '',
    flavor: (language === 'en' ? data.flavor_text : printed.flavor_text) ?? '',
    stats: data.power ? `${data.power}/${data.toughness}` : (data.loyalty ?? data.defense ?? ''),
    artist: data.artist ?? '',
  };
}
