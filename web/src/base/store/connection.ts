// Loads the game, and loads it again whenever the server reports a change.

import { get, openSocket, Unreachable } from '../api/client';
import { routes } from '../api/routes';
import type { EditionName } from '../api/types';
import { reportFailure } from '../problems/reportFailure';
import { withDepartures } from './departed';
import { oneAtATime } from './oneAtATime';
import { changesSince, foreseeGame } from './optimism';
import { followFocus, followRevisions } from './queries';
import { forgetSavedEdits, resumeEdits } from './queue';
import { nothingDeparted, setEdition, standInOf, useStudio } from './store';

const reconnectMilliseconds = 500;

/** The edition that was last requested. It is undefined when the game must be read again regardless of its revision. */
let loadedEdition: EditionName | undefined;

/** The edition that the page shows. */
let shownEdition: EditionName | undefined;
let isListening = true;

/** Reads the game again, even if its revision has not changed. */
export function reloadGame() {
  loadedEdition = undefined;
  catchUp();
}

/** Reads the game if the page's copy is older than the newest revision, or is of another edition. */
const catchUp = oneAtATime(async () => {
  const { edition, revision, opening: old } = useStudio.getState();
  if (edition === loadedEdition && old?.state === 'open' && old.revision >= revision) return;
  loadedEdition = edition;
  const wasListening = isListening;
  try {
    const opening = await get(routes.game(edition));
    if (opening.state !== 'open') return useStudio.setState({ opening });
    const isSameEdition = edition === shownEdition;
    shownEdition = edition;
    useStudio.setState(({ pending, revision, game, departed, selection, standIn }) => ({
      standIn: standInOf(opening, { game, selection, standIn }),
      departed: game && isSameEdition ? withDepartures(departed, game, opening) : nothingDeparted,
      isOutOfSync: !wasListening || !isListening,
      opening,
      game: foreseeGame(opening, changesSince(pending, opening.revision)),
      revision: Math.max(revision, opening.revision),
    }));

    if (edition.variant && !opening.variants.includes(edition.variant)) setEdition({ language: edition.language });
    const hasOnlySheets = opening.decks.every((deck) => deck.source !== 'decklist');
    if (edition.language && hasOnlySheets && !opening.languages.includes(edition.language))
      setEdition({ variant: edition.variant });
  } catch (error) {
    loadedEdition = undefined;
    if (error instanceof Unreachable) useStudio.setState({ isConnected: false });
    else if (edition.language || edition.variant) setEdition({});
    else reportFailure(error);
  }
});

const reloadProblems = oneAtATime(async () => {
  const { edition, opening } = useStudio.getState();
  if (opening?.state !== 'open') return;
  // A failure here also makes reading the game fail, and the user is told of that one.
  const checked = await get(routes.problems(edition)).catch(() => null);
  if (checked) useStudio.setState({ checked });
});

/** Follows the server's events, and connects again whenever the socket closes. */
function listen(isFirst: boolean) {
  let checks: number | undefined;
  const socket = openSocket(routes.events(), (pulse) => {
    const isReconnection = checks === undefined && !isFirst;
    isListening = true;
    if (isReconnection) forgetSavedEdits();
    const revision = isReconnection ? pulse.revision : Math.max(pulse.revision, useStudio.getState().revision);
    useStudio.setState({ revision, activity: pulse.activity, isStopped: pulse.is_stopped, isConnected: true });
    if (isReconnection) reloadGame();
    if (pulse.checks !== checks) reloadProblems();
    checks = pulse.checks;
  });
  socket.onclose = () => {
    isListening = false;
    useStudio.setState({ isConnected: false, isOutOfSync: true, activity: null });
    setTimeout(() => listen(false), reconnectMilliseconds);
  };
}

/** Loads the game, and keeps it up to date for as long as the page is open. */
export function connect() {
  useStudio.subscribe((now, before) => {
    if (now.edition !== before.edition || now.revision !== before.revision) catchUp();
    if (now.opening !== before.opening) reloadProblems();
  });
  followRevisions();
  followFocus();
  reloadGame();
  listen(true);
  resumeEdits();
}
