import { useEffect, useMemo, useRef } from 'react';
import { isLit, isZoneLit } from '../table/choices/offer';
import { seen } from '../table/felt/geometry';
import { handOf, type TableState } from '../table/state/store';
import { Card } from './felt/Card';
import { Seat, TokenPiece, Zone } from './felt/Furniture';
import { feltOf, type Laid, layFelt, layHand, poseAt, poseOnFelt } from './felt/layout';
import { Room } from './felt/Room';
import { Hud } from './hud/Hud';

type Props = {
  table: TableState;
  /** How far the floor is below the eyes, in metres. */
  floor: number;
  /** The pile that would take what is being carried, and a card being carried off the top of its stack. */
  target?: string | null;
  taken?: string;
};

/** The table and its HUD, as a headset and the editor's frame both draw them. */
export function Scene({ table, floor, target, taken }: Props) {
  const { game, seats, piles, you } = table;
  const felt = useMemo(() => feltOf({ game, seats, you }), [game, seats, you]);
  const hand = handOf(table, you.seat);
  const laid = useMemo(() => [...layFelt(piles, felt), ...layHand(hand)], [piles, felt, hand]);
  const before = useRef<TableState['piles']>(undefined);
  useEffect(() => {
    before.current = piles;
  });

  /**
   * Where a card's animation starts. A card that has joined a pile comes from the one that it left, and one that was
   * only uncovered does not move.
   */
  function startOf({ card, pile }: Laid) {
    const from = before.current?.get(card.from ?? '');
    const hasJoined = pile.count > (before.current?.get(pile.id)?.count ?? 0);
    if (!from || !hasJoined || from.id === hand?.id) return undefined;
    const seat = from.shape === 'hand' ? seats.find(({ id }) => id === from.seat) : undefined;
    return poseOnFelt(felt, seen(seat ?? from, felt.isFar), 25);
  }

  return (
    <>
      <Room felt={felt} floor={floor} />
      {[...piles.values()]
        .filter(({ name, shape }) => name !== null && shape !== 'hand')
        .map((zone) => (
          <Zone
            key={zone.id}
            {...{ felt, zone }}
            color={seats.find(({ id }) => id === zone.seat)?.color}
            isTarget={target === zone.id || isZoneLit(table, zone.id, new Set())}
          />
        ))}
      {laid.map((laidCard) => (
        <Card
          key={laidCard.card.handle}
          {...laidCard}
          start={startOf(laidCard)}
          leavesStack={laidCard.card.handle === taken}
          isTarget={(target === laidCard.pile.id && laidCard.pile.name === null) || isLit(table, laidCard.card.handle)}
        />
      ))}
      {table.tokens.map((token) => (
        <TokenPiece key={token.id} felt={felt} token={token} />
      ))}
      {seats
        .filter(({ id }) => id !== you.seat)
        .map((seat) => {
          const held = handOf(table, seat.id);
          return (
            <Seat key={seat.id} {...{ felt, seat }} held={held?.count ?? 0} isTarget={!!held && target === held.id} />
          );
        })}
      <Hud widgets={table.widgets} poseAt={(anchor) => poseAt(table, felt, laid, anchor)} />
    </>
  );
}
