import {
  ArrowDownAZ,
  CirclePlus,
  Dices,
  Minus,
  PencilLine,
  Plus,
  Radar,
  SquareDashedMousePointer,
  Trash2,
} from 'lucide-react';
import type { Token } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { choiceActions, choicesWith, offerOf } from '../choices/offer';
import { statusOf, waysOn } from '../choices/status';
import { useScreen } from '../state/screen';
import { send } from '../state/socket';
import { findCard, findCards, handOf, mayMoveFreely, type TableState } from '../state/store';
import { openPanel, type Subject, select } from '../state/view';
import { words as tableWords } from '../words';
import { type Action, type Menu, offered } from './action';
import { cardActions } from './cardActions';
import { piecesOf, pileName } from './moves';
import { pileActions } from './pileActions';
import { diceActions, tableActions } from './tableActions';
import { words } from './words';

/** The menu for a subject, or undefined once the subject has gone. */
export function menuOf(subject: Subject, table: TableState): Menu | undefined {
  const t = { ...wordsNow(tableWords), ...wordsNow(words) };
  const all = tableActions(table);
  switch (subject.kind) {
    case 'cards': {
      const pieces = piecesOf(findCards(table, subject.handles));
      const card = pieces.length === 1 ? pieces[0]?.card : undefined;
      const title = card ? (card.name ?? t.faceDown) : t.selected(pieces.length);
      return pieces.length > 0 ? { title, card, actions: cardActions(pieces, table) } : undefined;
    }
    case 'pile': {
      const pile = table.piles.get(subject.id);
      if (!pile) return undefined;
      const title = `${pileName(table, pile, table.you.seat)} · ${t.cards(pile.count)}`;
      return { title, card: pile.shape === 'stack' ? pile.cards.at(-1) : undefined, actions: pileActions(pile, table) };
    }
    case 'token': {
      const token = table.tokens.find(({ id }) => id === subject.id);
      return token && { title: tokenName(token), actions: mayMoveFreely(table) ? tokenActions(token) : [] };
    }
    case 'felt': {
      const { at } = subject;
      const ping = { label: t.ping, icon: Radar, run: () => send({ type: 'ping', ...at }) };
      const token = {
        label: t.addToken,
        icon: CirclePlus,
        isFlatOnly: true,
        run: () => openPanel({ kind: 'token', at }),
      };
      return {
        title: t.table,
        actions: offered([all.untap, ping, mayMoveFreely(table) && token, all.select, all.fit]),
      };
    }
    case 'choices': {
      if (subject.card === undefined) {
        return { title: statusOf(table), actions: [...choiceActions(offerOf(table).all), ...waysOn(table)] };
      }
      const card = findCard(table, subject.card)?.card;
      const choices = choicesWith(table, subject.card).filter(({ to }) => to === subject.to);
      return { title: card?.name ?? t.faceDown, card, actions: choiceActions(choices) };
    }
    case 'hand':
      return { title: t.yourHand, actions: handActions(table) };
    case 'dice':
      return { title: t.rollDice, actions: diceActions() };
    case 'seats':
      return all.sit ? { title: t.takeSeat, actions: all.sit.more ?? [] } : undefined;
    case 'table': {
      const inToolbar = [
        all.faults,
        all.rules,
        all.invite,
        all.undo,
        all.log,
        all.fit,
        all.select,
        all.token,
        all.dice,
      ];
      const rest = [
        all.choices,
        all.untap,
        all.newHand,
        all.name,
        all.players,
        all.sit,
        all.saves,
        all.restart,
        all.vr,
        all.help,
        all.language,
      ];
      const hasToolbar = useScreen.getState().screen === 'desktop';
      return { title: table.game?.name ?? t.table, actions: offered(hasToolbar ? rest : [...inToolbar, ...rest]) };
    }
  }
}

function handActions(table: TableState): Action[] {
  const t = wordsNow(words);
  const handles = handOf(table, table.you.seat)?.cards.map(({ handle }) => handle) ?? [];
  const disabledReason = handles.length === 0 && t.emptyHand;
  const forAll = cardActions(piecesOf(findCards(table, handles)), table).filter(({ more }) => more);
  const { draw, newHand, untap } = tableActions(table);
  return offered([
    draw,
    newHand,
    untap,
    { label: t.sortHand, icon: ArrowDownAZ, disabledReason, run: () => send({ type: 'sort_hand' }) },
    mayMoveFreely(table) && {
      label: t.selectAll,
      icon: SquareDashedMousePointer,
      disabledReason,
      isFlatOnly: true,
      run: () => select(handles),
    },
    ...forAll,
  ]);
}

export function tokenName({ kind, label, value, sides }: Token): string {
  const name = label || (kind === 'die' ? `d${sides}` : wordsNow(tableWords)[kind]);
  return kind === 'marker' ? name : `${name}: ${value}`;
}

function tokenActions({ id: token, kind, value }: Token): Action[] {
  const t = wordsNow(words);
  const counting = (by: number, keys?: string) => ({
    label: by > 0 ? t.add(by) : t.subtract(-by),
    icon: by > 0 ? Plus : Minus,
    keys,
    keepsOpen: true,
    run: () => send({ type: 'count_token', token, by }),
  });
  const setTo = (wanted: number) => send({ type: 'count_token', token, by: wanted - value });
  const ask = () =>
    openPanel({ kind: 'number', title: t.setTo, initial: value, least: -99_999, most: 99_999, run: setTo });
  const forCounter = [
    counting(-1, '-'),
    counting(1, '+'),
    counting(-5),
    counting(5),
    { label: t.setTo, icon: PencilLine, run: ask },
  ];
  return offered([
    ...(kind === 'counter' ? forCounter : []),
    kind === 'die' && { label: t.roll, icon: Dices, keys: 'R', run: () => send({ type: 'roll_token', token }) },
    { label: t.remove, icon: Trash2, keys: 'Delete', run: () => send({ type: 'remove_token', token }) },
  ]);
}
