// Says in words how a game with rules stands, and what can be done about it besides choosing.

import { Armchair, Bot, RotateCcw } from 'lucide-react';
import type { Ending } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { usePreferences } from '../../base/i18n/preferences';
import { type Action, offered } from '../actions/action';
import { seatName } from '../actions/moves';
import { send } from '../state/socket';
import { mayPlay, ownSeat, type TableState } from '../state/store';
import { words } from './words';

function namesOf(table: TableState, seats: string[]): string {
  const names = seats.map((seat) => seatName(table, seat));
  return new Intl.ListFormat(usePreferences.getState().language).format(names);
}

export function wordWinners(table: TableState, winners: string[]): string {
  const t = wordsNow(words);
  return winners.length === 0 ? t.nobodyWins : t.wins(namesOf(table, winners), winners.length);
}

export function wordScores(table: TableState, { scores }: Ending): string {
  const format = new Intl.NumberFormat(usePreferences.getState().language);
  const scored = table.seats.filter(({ id }) => scores[id] !== undefined);
  return scored.map(({ id, name }) => `${name} ${format.format(scores[id] ?? 0)}`).join(' · ');
}

/** Whose move it is, or how the game has ended. */
export function statusOf(table: TableState): string {
  const t = wordsNow(words);
  const { rules, seat } = table.you;
  if (!rules) return '';
  if (rules.ending) {
    const { winners } = rules.ending;
    const winsAlone = winners.length === 1 && winners[0] === seat && !ownSeat(table)?.bot;
    return winsAlone ? t.youWin : wordWinners(table, winners);
  }
  if (rules.choices.length > 0) return t.yourMove;
  if (rules.is_stuck) return t.stuck;
  const [first, ...others] = table.seats.filter(({ id }) => rules.waiting_for.includes(id));
  if (first?.bot && others.length === 0) return t.thinking(first.name);
  return t.waitingFor(namesOf(table, rules.waiting_for));
}

/** The ways to get the game going again, when it has ended or waits for a seat that nobody is at. */
export function waysOn(table: TableState): Action[] {
  const t = wordsNow(words);
  const { rules, is_host } = table.you;
  if (!rules || !mayPlay(table) || rules.choices.length > 0) return [];
  if (rules.ending) return [{ label: t.playAgain, icon: RotateCcw, run: () => send({ type: 'play_again' }) }];
  const own = ownSeat(table);
  const empty = table.seats.find(({ id, is_present, bot }) => rules.waiting_for.includes(id) && !is_present && !bot);
  return offered([
    own?.bot && { label: t.takeOver, icon: Armchair, run: () => send({ type: 'seat_bot', seat: own.id, bot: null }) },
    is_host &&
      empty && { label: t.playAs(empty.name), icon: Armchair, run: () => send({ type: 'sit', seat: empty.id }) },
    is_host &&
      empty && { label: t.letBotPlay, icon: Bot, run: () => send({ type: 'seat_bot', seat: empty.id, bot: 'search' }) },
  ]);
}
