import {
  ArrowDownToLine,
  ArrowUpToLine,
  CirclePlus,
  CopyPlus,
  Eye,
  FlipHorizontal2,
  Hand,
  Layers,
  Megaphone,
  MoveRight,
  Play,
  RefreshCw,
  RotateCcw,
  RotateCw,
  SquareDashedMousePointer,
  StickyNote,
  Trash2,
  ZoomIn,
} from 'lucide-react';
import { wordsNow } from '../../base/i18n';
import { choiceActions, choicesWith } from '../choices/offer';
import type { Piece } from '../gestures/carry';
import { send } from '../state/socket';
import { handOf, isLoose, mayMoveFreely, type TableState } from '../state/store';
import { openPanel, stopSelecting, useView } from '../state/view';
import { type Action, offered } from './action';
import { discard, isDiscardPile, pileName, play, sendToPile, zonesOf } from './moves';
import { words } from './words';

const isPrivate = ({ pile }: Piece) => pile === null || pile.shape === 'hand';
const handlesOf = (pieces: Piece[]) => pieces.map(({ card }) => card.handle);

/** Makes a handler that moves the cards to a pile and ends the selection. */
function moving(pieces: Piece[], pile: string, index: number | null = null) {
  return () => {
    sendToPile(pieces, pile, index);
    stopSelecting();
  };
}

export function cardActions(pieces: Piece[], table: TableState): Action[] {
  const t = wordsNow(words);
  const [first] = pieces;
  if (!first) return [];
  const { card } = first;
  const isOneFaceUp = pieces.length === 1 && card.name !== null;
  const read = isOneFaceUp && { label: t.read, icon: ZoomIn, keys: 'V', run: () => openPanel({ kind: 'read', card }) };
  const note = isOneFaceUp &&
    !table.you.replay && {
      label: t.note,
      icon: StickyNote,
      keys: 'N',
      isFlatOnly: true,
      run: () => openPanel({ kind: 'note', card }),
    };
  if (!mayMoveFreely(table)) return offered([...choiceActions(choicesWith(table, card.handle)), read, note]);

  const hand = handOf(table, table.you.seat);
  const canDiscard = zonesOf(table).some(isDiscardPile) && !pieces.every(({ pile }) => isDiscardPile(pile));
  const discarding = () => {
    discard(pieces);
    stopSelecting();
  };
  const canCopy = isOneFaceUp && table.game?.is_magic && table.you.seat !== null;
  const copy = (count: number) => send({ type: 'copy', card: card.handle, count });
  const askCopies = () => openPanel({ kind: 'number', title: t.copies, initial: 1, least: 1, most: 50, run: copy });
  const isAllIn = (id: string) => pieces.every(({ pile }) => pile?.id === id);
  const twoFaced = pieces.filter((piece) => piece.card.other_face);
  const startSelecting = () => useView.setState({ isSelecting: true, selection: new Set([card.handle]) });
  return offered([
    ...(pieces.every(isPrivate) ? privateActions(pieces, table) : feltActions(pieces, first)),
    hand && !isAllIn(hand.id) && { label: t.toHand, icon: Hand, keys: 'H', run: moving(pieces, hand.id) },
    canDiscard && { label: t.discard, icon: Trash2, keys: 'X', run: discarding },
    canCopy && { label: t.copies, icon: CopyPlus, run: askCopies },
    twoFaced.length > 0 && {
      label: t.transform,
      icon: RefreshCw,
      keys: 'O',
      run: () => send({ type: 'transform', cards: handlesOf(twoFaced) }),
    },
    { label: t.moveTo, icon: MoveRight, more: destinations(pieces, table) },
    read,
    note,
    pieces.length === 1 && {
      label: t.selectMore,
      icon: SquareDashedMousePointer,
      isFlatOnly: true,
      run: startSelecting,
    },
  ]);
}

/** The actions for cards in the viewer's hand, or in a pile that the viewer is looking through. */
function privateActions(pieces: Piece[], table: TableState): Action[] {
  const t = wordsNow(words);
  const cards = handlesOf(pieces);
  const { look } = table.you;
  const peeked = look && !look.is_search && pieces.every(({ pile }) => pile === null) ? look.pile : null;
  const playing = (side: 'down' | null) => () => {
    play(pieces, side);
    stopSelecting();
  };
  const showing = (seat: string | null) => () => send({ type: 'reveal', cards, seat });
  const others = table.seats.filter(({ id }) => id !== table.you.seat);
  return offered([
    { label: t.play, icon: Play, keys: 'P', run: playing(null) },
    { label: t.playFaceDown, icon: FlipHorizontal2, keys: 'F', run: playing('down') },
    peeked !== null && { label: t.onTop, icon: ArrowUpToLine, run: moving(pieces, peeked) },
    peeked !== null && { label: t.onBottom, icon: ArrowDownToLine, keys: 'B', run: moving(pieces, peeked, 0) },
    {
      label: t.reveal,
      icon: Megaphone,
      more: [
        { label: t.everyone, icon: Megaphone, run: showing(null) },
        ...others.map(({ id, name, color }) => ({ label: name, color, run: showing(id) })),
      ],
    },
  ]);
}

function feltActions(pieces: Piece[], first: Piece): Action[] {
  const t = wordsNow(words);
  const handles = handlesOf(pieces);
  const { card, pile } = first;
  const turning = (by: number) => () => send({ type: 'turn', cards: handles, quarters: (card.quarters + by) % 4 });
  const isTurned = card.quarters !== 0;
  const base = pieces.find((piece) => isLoose(piece.pile));
  const rest = pieces.filter((piece) => piece !== base);
  return offered([
    base?.pile && rest.length > 0 && { label: t.stack, icon: Layers, keys: 'K', run: moving(rest, base.pile.id) },
    { label: t.flip, icon: FlipHorizontal2, keys: 'F', run: () => send({ type: 'flip', cards: handles }) },
    {
      label: isTurned ? t.straighten : t.turn,
      icon: isTurned ? RotateCcw : RotateCw,
      keys: 'T',
      run: turning(isTurned ? 4 - card.quarters : 1),
    },
    isTurned && { label: t.turnFurther, icon: RotateCw, keys: 'R', run: turning(1) },
    pieces.length === 1 &&
      card.name === null &&
      pile !== null && {
        label: t.peekCard,
        icon: Eye,
        keys: 'V',
        run: () => send({ type: 'peek_card', card: card.handle }),
      },
    { label: t.counters, icon: CirclePlus, keys: 'C', run: () => openPanel({ kind: 'counters', handles }) },
  ]);
}

export function destinations(pieces: Piece[], table: TableState): Action[] {
  const t = wordsNow(words);
  const zones = zonesOf(table).flatMap((zone): Action[] => {
    const name = pileName(table, zone, table.you.seat);
    const isThere = pieces.every(({ pile }) => pile?.id === zone.id);
    const isDeck = zone.shape === 'stack' && zone.cards.at(-1)?.name === null;
    return offered([
      !isThere && {
        label: isDeck ? t.topOf(name) : name,
        icon: isDeck ? ArrowUpToLine : Layers,
        run: moving(pieces, zone.id),
      },
      isDeck && { label: t.bottomOf(name), icon: ArrowDownToLine, run: moving(pieces, zone.id, 0) },
    ]);
  });
  const hands = table.seats.flatMap(({ id, color }) => {
    const hand = id === table.you.seat ? undefined : handOf(table, id);
    return hand ? { label: pileName(table, hand, null), color, run: moving(pieces, hand.id) } : [];
  });
  return [...zones, ...hands];
}
