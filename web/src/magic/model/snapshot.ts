import { get } from '../../base/api/client';
import { routes } from '../../base/api/routes';
import { valueAt } from '../../base/store/changes';
import { useLatest } from '../../base/store/useLatest';
import type { ProxyCard } from './cards';

type Texts<Key extends string> = Partial<Record<Key, string>>;
type FaceData = Texts<'name' | 'mana_cost' | 'type_line' | 'oracle_text' | 'flavor_text' | 'artist'> &
  Texts<'power' | 'toughness' | 'loyalty' | 'defense'>;

/** What a card does: the `data` of its design. */
export type Snapshot = Texts<'set' | 'collector_number' | 'rarity' | 'released_at'> & {
  faces?: FaceData[];
  printings?: Record<string, Texts<'name' | 'type_line' | 'text' | 'flavor_text'>[]>;
  meld?: { result: Snapshot };
};

export type OfficialFace = Record<'name' | 'cost' | 'type' | 'rules' | 'flavor' | 'stats' | 'artist', string>;

const remembered = new Map<string, Snapshot>();

async function read(file: string): Promise<Snapshot | undefined> {
  const document = await get(routes.document(file)).catch(() => undefined);
  const snapshot = valueAt(document?.json, ['data']) as Snapshot | undefined;
  if (snapshot) remembered.set(file, snapshot);
  return snapshot;
}

export function useSnapshot(card: ProxyCard | undefined): Snapshot | undefined {
  const file = card?.proxy.file ?? null;
  const [answer] = useLatest(file, read);
  return answer?.question === file ? answer.value : remembered.get(file ?? '');
}

/** As it is printed in a language, or else in English. */
export function officialFace(snapshot: Snapshot | undefined, face: number, language: string): OfficialFace {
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
