// Says which decks have a sheet that the studio can write.

import type { DeckView } from '../../base/api/types';

export const isEditable = ({ source }: DeckView) => source === 'csv' || source === 'worksheet';

/** Names a deck's sheet. Two decks may read one sheet, and one file may hold several. */
export const sheetOf = ({ file, worksheet, table }: DeckView) => JSON.stringify([file, worksheet, table]);
