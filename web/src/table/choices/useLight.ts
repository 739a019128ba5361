// The attributes that light a card which can be played, and a zone which would take one.

import { useWords } from '../../base/i18n';
import { useCarry } from '../gestures/carry';
import { useTable } from '../state/store';
import { isLit, isZoneLit } from './offer';
import { words } from './words';

export function useLight(handle: string) {
  const t = useWords(words);
  const isOn = useTable((table) => isLit(table, handle));
  return isOn ? { 'data-lit': true, 'aria-description': t.canBePlayed } : {};
}

export function useZoneLight(zone: string) {
  const carried = useCarry(({ liftedCards }) => liftedCards);
  const isOn = useTable((table) => isZoneLit(table, zone, carried));
  return isOn ? { 'data-lit': true } : {};
}
