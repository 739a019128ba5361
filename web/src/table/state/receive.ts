import { flushSync } from 'react-dom';
import type { Entry, Message, Update } from '../../base/api/tableTypes';
import { wordsNow } from '../../base/i18n';
import { planFlights } from '../cards/flights';
import { doerOf, wordEntry } from '../chrome/wordEntry';
import { keepInSight } from '../felt/camera';
import { endLanding, isAnswer } from '../gestures/carry';
import { useHeadset } from '../headset/session';
import { words } from '../words';
import { notify } from './notices';
import { showMark } from './presence';
import { useScreen } from './screen';
import { applyUpdate, findCard, tableNow } from './store';
import { select, useView } from './view';
import { repeatName, useVisitor } from './visitor';

export function receive(message: Message) {
  if (message.type === 'update') update(message);
  else if (message.type === 'revealed') useView.setState({ revealed: message });
  else if (message.type === 'refused') {
    endLanding();
    // The name is forgotten, or it would be sent and refused again at every reconnection.
    if (message.reason === 'name_taken') useVisitor.setState({ name: '' });
    notify(message.detail ?? wordsNow(words)[message.reason], true);
  } else showMark(message);
}

function update(update: Update) {
  const fly = useHeadset.getState().isEntered ? undefined : planFlights(update);
  const hasLanded = isAnswer(update);
  // Flights end where the cards are drawn, so they are drawn at once.
  if (fly || hasLanded) flushSync(() => applyUpdate(update));
  else applyUpdate(update);
  fly?.();
  if (hasLanded) endLanding();
  if (!update.whole && update.piles.length > 0) keepInSight();

  const { selection } = useView.getState();
  const remaining = [...selection].filter((handle) => findCard(tableNow(), handle));
  if (remaining.length < selection.size) select(remaining);
  if (update.whole) repeatName();
  else update.log.forEach(announce);
}

/**
 * Shows a roll as a notice. Chat, undos and loads are shown too on a phone or a tablet, since only a desktop has the
 * feed in sight.
 */
function announce(entry: Entry) {
  const isChat = entry.deed === 'chat';
  const lacksFeed = useScreen.getState().screen !== 'desktop';
  if (useView.getState().panel?.kind === 'log') return;
  if (isChat && lacksFeed) useView.setState(({ unreadChat }) => ({ unreadChat: unreadChat + 1 }));
  if (entry.deed === 'rolled' || (lacksFeed && (isChat || entry.deed === 'undid' || entry.deed === 'loaded'))) {
    notify(`${doerOf(entry)}${isChat ? ':' : ''} ${wordEntry(entry, tableNow())}`.trim());
  }
}
