// Decides which refusals are temporary, and which files an edit writes, so that later edits of those files wait too.

import { Refusal } from '../api/client';
import type { Change } from '../api/types';
import { lastSeen } from './departed';
import { useStudio } from './store';

const lockedStatus = 423;

/** Whether the same edit may well be saved later, once a file is back, unlocked or mended, or the disk has room. */
export function isWorthWaitingFor(error: unknown): boolean {
  if (!(error instanceof Refusal)) return false;
  const { kind, args } = error.problem;
  // A frame pack whose name is taken is refused as a file that cannot be written, and waiting would not help it.
  return error.status === lockedStatus || (kind === 'cannot_write' && args.pack === undefined);
}

function fileOfCard(key: string): string {
  const found = lastSeen(key);
  return found?.card.proxy?.file ?? found?.deck.file ?? key;
}

function filesOfChange(change: Change): string[] {
  if ('file' in change) return [change.file];
  if ('card' in change && change.card) return [fileOfCard(change.card)];
  if ('cards' in change) return change.cards.map(fileOfCard);
  if ('deck' in change) {
    const deck = useStudio.getState().game?.decks.find(({ id }) => id === change.deck);
    return [deck?.file ?? change.deck];
  }
  if ('table' in change || change.op === 'accept_reading') return ['game.json'];
  if (change.op === 'layout') return [`ui/${change.id}.layout.json`];
  // The other changes create files, and are always sent together with a change that uses the new file.
  return [];
}

/** The files that the changes are aimed at. Edits of one file are saved in the order in which they were made. */
export function filesOf(changes: Change[]): string[] {
  return [...new Set(changes.flatMap(filesOfChange))];
}
