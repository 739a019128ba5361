// Names the types of cards for people to read.

import type { CardInDeck } from '../../base/store/store';
import { inWords } from '../settings/json';

/** The form in which the names of types are compared. */
export const fold = (text: string) => text.trim().toLowerCase().replace(/[ -]/g, '_');

/** A card's type as the sheet spells it, where its cell holds that alone. */
export function typeName({ deck, card }: CardInDeck, part: 'type' | 'subtype'): string {
  const known = part === 'type' ? card.kind : card.subkind;
  const cell = card.cells[deck.columns.findIndex((column) => column.part === part)]?.trim() ?? '';
  return fold(cell) === fold(known) ? cell : inWords(known);
}
