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

/** The edition that was last read, unless it has to be read again whatever its revision. */
let loaded: EditionName | undefined;

/** The edition that the page shows. */
let shown: EditionName | undefined;
let isListening = true;

export function reloadGame() {
  loaded = undefined;
  catchUp();
}

const catchUp = oneAtATime(async () => {
  const { edition, revision, opening: old } = useStudio.getState();
  if (edition === loaded && old?.state === 'open' && old.revision >= revision) return;
  loaded = edition;
  const wasListening = isListening;
  try {
    const opening = await get(routes.game(edition));
    if (opening.state !== 'open') return useStudio.setState({ opening });
    const isSameEdition = edition === shown;
    shown = edition;
    useStudio.setState(({ pending, revision, game, departed, selection, standIn }) => ({
      standIn: standInOf(opening, { game, selection, standIn }),
      departed: game && isSameEdition ? withDepartures(departed, game, opening) : nothingDeparted,
      isAdrift: !wasListening || !isListening,
      opening,
      game: foreseeGame(opening, changesSince(pending, opening.revision)),
      revision: Math.max(revision, opening.revision),
    }));

    if (edition.variant && !opening.variants.includes(edition.variant)) setEdition({ language: edition.language });
    const isOfSheets = opening.decks.every((deck) => deck.source !== 'decklist');
    if (edition.language && isOfSheets && !opening.languages.includes(edition.language))
      setEdition({ variant: edition.variant });
  } catch (error) {
    loaded = undefined;
    if (error instanceof Unreachable) useStudio.setState({ isConnected: false });
    else if (edition.language || edition.variant) setEdition({});
    else reportFailure(error);
  }
});

const reloadProblems = oneAtATime(async () => {
  const { edition, opening } = useStudio.getState();
  if (opening?.state !== 'open') return;
  // Whatever makes this fail makes the game fail too, which says so.
  const checked = await get(routes.problems(edition)).catch(() => null);
  if (checked) useStudio.setState({ checked });
});

function listen(isFirst: boolean) {
  let checks: number | undefined;
  const socket = openSocket(routes.events(), (pulse) => {
    const isReturn = checks === undefined && !isFirst;
    isListening = true;
    if (isReturn) forgetSavedEdits();
    const revision = isReturn ? pulse.revision : Math.max(pulse.revision, useStudio.getState().revision);
    useStudio.setState({ revision, activity: pulse.activity, isStopped: pulse.is_stopped, isConnected: true });
    if (isReturn) reloadGame();
    if (pulse.checks !== checks) reloadProblems();
    checks = pulse.checks;
  });
  socket.onclose = () => {
    isListening = false;
    useStudio.setState({ isConnected: false, isAdrift: true, activity: null });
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
