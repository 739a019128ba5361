import {
  Eye,
  FlipVertical2,
  Hand,
  Layers,
  MoveRight,
  Play,
  RectangleVertical,
  Scissors,
  Search,
  Shuffle,
  SquareDashedMousePointer,
  Undo2,
  Users,
} from 'lucide-react';
import type { PileView, Request } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { send } from '../state/socket';
import { isLoose, mayMoveFreely, type TableState } from '../state/store';
import { openPanel, select } from '../state/view';
import { type Action, offered } from './action';
import { cardActions, destinations } from './cardActions';
import { play } from './moves';
import { words } from './words';

export function pileActions(pile: PileView, table: TableState): Action[] {
  const t = wordsNow(words);
  const { id } = pile;
  const card = pile.cards.at(-1);
  const top = card && pile.shape === 'stack' ? [{ card, pile, isWhole: false }] : [];
  if (!mayMoveFreely(table)) return cardActions(top, table);

  const doing = (type: 'shuffle' | 'cut' | 'recall' | 'search' | 'flip_pile') => () => send({ type, pile: id });
  const recall = !isLoose(pile) && pile.shape === 'stack' && { label: t.recall, icon: Undo2, run: doing('recall') };
  if (!card) return offered([recall]);

  const whole = { label: t.moveAll, icon: MoveRight, more: destinations([{ card, pile, isWhole: true }], table) };
  const shuffle = { label: t.shuffle, icon: Shuffle, keys: 'S', run: doing('shuffle') };
  const selectAll = () => select(pile.cards.map(({ handle }) => handle));
  if (pile.shape === 'row')
    return offered([
      { label: t.selectAll, icon: SquareDashedMousePointer, isFlatOnly: true, run: selectAll },
      shuffle,
      whole,
    ]);

  const asking = (title: string, initial: number, request: (count: number) => Request) => () =>
    openPanel({
      kind: 'number',
      title,
      initial: Math.min(initial, pile.count),
      least: 1,
      most: pile.count,
      run: (count) => send(request(count)),
    });
  const draw = (count: number): Request => ({ type: 'draw', pile: id, count });
  const deal = (count: number): Request => ({ type: 'deal', pile: id, count });
  const isSeated = table.you.seat !== null;
  return offered([
    isSeated && { label: t.draw, icon: Hand, keys: 'D', run: () => send(draw(1)) },
    isSeated && pile.count > 1 && { label: t.drawMany, icon: Layers, run: asking(t.drawMany, 2, draw) },
    // A seat's own deck is not dealt, as that would put its cards in every other hand.
    pile.seat === null && { label: t.deal, icon: Users, run: asking(t.dealEach, 5, deal) },
    shuffle,
    { label: t.search, icon: Search, keys: 'L', run: doing('search') },
    { label: t.peek, icon: Eye, run: asking(t.peek, 3, (count) => ({ type: 'peek', pile: id, count })) },
    { label: t.playTop, icon: Play, keys: 'P', run: () => play(top, 'up') },
    {
      label: t.topCard,
      icon: RectangleVertical,
      more: cardActions(top, table).flatMap((action) => action.more ?? action),
    },
    pile.count > 1 && { label: t.cut, icon: Scissors, run: doing('cut') },
    { label: t.flipPile, icon: FlipVertical2, run: doing('flip_pile') },
    whole,
    recall,
  ]);
}
