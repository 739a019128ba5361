import type { Entry } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { usePreferences } from '../../base/i18n/preferences';
import { pileName, seatName } from '../actions/moves';
import { withCardName } from '../choices/offer';
import { wordWinners } from '../choices/status';
import type { TableState } from '../state/store';
import { logWords } from './logWords';

/** Who a line is about. A script's own lines are about nobody. */
export function doerOf({ name, deed, is_spectator }: Entry): string {
  if (is_spectator) return wordsNow(logWords).spectator(name);
  return name || (['said', 'started', 'finished'].includes(deed) ? '' : wordsNow(logWords).script);
}

/** The text of a line of the log, which follows the name from `doerOf`. */
export function wordEntry(entry: Entry, table: TableState): string {
  const t = wordsNow(logWords);
  const { deed, count, text, from, to } = entry;
  const place = (id: string | null, otherwise: string) => {
    const pile = table.piles.get(id ?? '');
    if (!pile) return otherwise;
    if (pile.shape !== 'hand') return pileName(table, pile, entry.seat);
    return pile.seat === entry.seat ? t.ownHand : t.handOf(seatName(table, pile.seat));
  };
  const pile = place(from ?? to, t.pile);
  const cards = (total: number) => {
    if (entry.cards.length === 0) return t.some(total);
    const unnamed = total - entry.cards.length;
    const names = unnamed > 0 ? [...entry.cards, t.more(unnamed)] : entry.cards;
    return new Intl.ListFormat(usePreferences.getState().language).format(names);
  };

  switch (deed) {
    case 'said':
    case 'chat':
      return text;
    case 'started':
      return entry.name ? t.started : t.newGame;
    case 'sat':
      return text ? t.sat : t.stood;
    case 'undid':
      return t[deed];
    case 'chose':
      return text ? t.chose(withCardName(text, entry.cards[0])) : t.choseHidden;
    case 'finished':
      return wordWinners(table, text ? text.split(' ') : []);
    case 'added_bot':
    case 'removed_bot':
      return t[deed](seatName(table, text));
    case 'moved':
      if (from === to) return t.movedWithin(cards(count));
      if (from === `${entry.seat}.hand` && ['area', 'row', undefined].includes(table.piles.get(to ?? '')?.shape)) {
        return t.played(cards(count));
      }
      return t.moved(cards(count), place(from, t.felt), place(to, t.felt));
    case 'drew':
      return t.drew(cards(count), place(from, t.felt));
    case 'dealt':
      return count === 0 ? t.dealtUnevenly(cards(entry.total)) : t.dealt(cards(count));
    case 'flipped':
      return t.flipped(cards(count));
    case 'copied':
      return t.copied(count, cards(1));
    case 'mulliganed':
      return t.mulliganed(count);
    case 'renewed':
      return t.renewed(text ? seatName(table, text) : t.spectators);
    case 'shuffled':
    case 'cut':
    case 'recalled':
    case 'searched':
      return t[deed](pile);
    case 'turned': {
      // The lines of an older save have no total.
      const turned = cards(entry.total || 1);
      return count === 0 ? t.straightened(turned) : t.turned(turned);
    }
    case 'counted':
      if (entry.cards.length === 0) return t.counted(count > 0 ? `+${count}` : `−${-count}`, text);
      return t[count > 0 ? 'added' : 'removed'](Math.abs(count), text, cards(1));
    case 'peeked':
      return t.peeked(cards(count), pile);
    case 'revealed':
      return t.revealed(cards(count), text ? seatName(table, text) : t.everyone);
    case 'rolled': {
      const { rolls } = entry;
      if (rolls.length === 1) return t.rolled(`d${count}`, rolls.join());
      return t.rolled(
        `${rolls.length}d${count}`,
        `${rolls.join(' + ')} = ${rolls.reduce((sum, roll) => sum + roll, 0)}`,
      );
    }
    case 'noted':
      return t.noted(cards(1));
    case 'saved':
    case 'loaded':
      return t[deed](text);
  }
}
