import type { WidgetKind } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { gameNow } from '../../base/store/store';
import type { Widget } from '../model/layout';
import { starterWords } from './words';

type Content = Omit<Widget, 'id' | 'kind'>;

/** What a new widget of each kind holds. None reads a key that would need declaring, so each shows at once. */
function starters(): Record<WidgetKind, Content> {
  const t = wordsNow(starterWords);
  const card = gameNow().decks.flatMap((deck) => deck.cards)[0];
  return {
    status: { text: t.status, theme: { icon: 'hourglass' } },
    actions: { buttons: [{ id: 'end_turn', label: t.endTurn, icon: 'next' }] },
    player_panel: { counters: [{ label: t.hand, value: '{seat.hand}', icon: 'cards' }] },
    counter: { title: t.score, value: 0, theme: { icon: 'star' } },
    meter: { title: t.energy, value: 3, max: 5, theme: { icon: 'bolt' } },
    log: { title: t.log, theme: { icon: 'scroll' } },
    hint: { text: t.hint, theme: { icon: 'info' } },
    panel: { title: t.goal, text: t.goalText, theme: { icon: 'flag' } },
    banner: { title: t.yourTurn, theme: { icon: 'sparkles' } },
    prompt: {
      title: t.keepHand,
      buttons: [
        { id: 'yes', label: t.yes, emphasis: 'strong' },
        { id: 'no', label: t.no },
      ],
    },
    choice: {
      title: t.reward,
      options: [
        { id: 'card', label: t.card, icon: 'cards' },
        { id: 'coins', label: t.coins, icon: 'coins' },
        { id: 'life', label: t.life, icon: 'heart' },
      ],
    },
    result: { title: t.gameOver, text: t.thanks, theme: { icon: 'trophy' } },
    timer: { title: t.timeLeft, seconds: 30, theme: { icon: 'clock' } },
    card_spotlight: { card_label: t.featured, ...(card && { card: card.id }) },
  };
}

/** `hint`, or else `hint_2`, `hint_3` and so on. */
export function freeId(wanted: string, taken: Iterable<string>): string {
  const used = new Set(taken);
  const stem = wanted.replace(/_\d+$/, '');
  let id = wanted;
  for (let number = 2; used.has(id); number++) id = `${stem}_${number}`;
  return id;
}

export function newWidget(kind: WidgetKind, takenIds: Iterable<string>): Widget {
  return { id: freeId(kind, takenIds), kind, ...starters()[kind] };
}

/** Copies a widget under a free id. The widgets inside a panel get new ids too. */
export function copyOf(original: Widget, takenIds: Iterable<string>): Widget {
  const taken = new Set(takenIds);
  function renamed(widget: Widget): Widget {
    const id = freeId(String(widget.id), taken);
    taken.add(id);
    return { ...widget, id, ...(Array.isArray(widget.widgets) && { widgets: widget.widgets.map(renamed) }) };
  }
  return renamed(original);
}
