import { type MouseEvent, useMemo, useState, useSyncExternalStore } from 'react';
import type { ArtLayers, DrawRequest, FaceView, ProblemView } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { LevelIcon, ProblemNote } from '../base/problems/ProblemNote';
import { wordProblem } from '../base/problems/wording';
import { useStudio } from '../base/store/store';
import { Button, Flyout, useSize, widthToFit } from '../base/ui';
import { ArtFramer } from '../shell/art/ArtFramer';
import { frameArt } from '../shell/art/art';
import { isTextField } from '../shell/navigation/commands';
import { useDrawing } from '../shell/pictures/useDrawing';
import { TextHandles, unturned } from './look/TextHandles';
import styles from './magic.module.css';
import { facesOf, type ProxyCard, sideOf } from './model/cards';
import { useHeldChanges, useTypedCard } from './model/gestures';
import type { Subject } from './model/inheritance';
import { shownName } from './parts';
import { words } from './words';

/**
 * A request that draws a design with its unsaved changes. While an upload is still to be placed, the design may name a
 * missing file, so the saved one is drawn.
 */
export function useLiveRequest(card: ProxyCard): DrawRequest {
  const isPlacing = useStudio(({ pending }) =>
    pending.some(({ edit, savedAt }) => savedAt === undefined && edit.changes.some(({ op }) => op === 'place')),
  );
  return { card: card.key, design: isPlacing ? undefined : card.proxy.design };
}

function watchFocus(onChange: () => void) {
  addEventListener('focusin', onChange);
  return () => removeEventListener('focusin', onChange);
}

const useIsInTextField = () => useSyncExternalStore(watchFocus, () => isTextField(document.activeElement));

/** Split cards and rooms are read sideways. */
const turnOf = (view?: FaceView | null) => (view && /\.(split|room)\b/.test(view.template) ? 90 : 0);

/** How far a point of the card lies outside a window of art. */
function distanceTo({ matrix, window: [left, top, width, height] }: ArtLayers, x: number, y: number): number {
  const point = new DOMMatrix(matrix).inverse().transformPoint({ x, y });
  const across = Math.max(left - point.x, 0, point.x - left - width);
  const down = Math.max(top - point.y, 0, point.y - top - height);
  return Math.hypot(across, down);
}

/** The face whose art is nearest to a point, if that is within `reach`. Of two that cover it, the upper one wins. */
function faceNear({ art }: FaceView, x: number, y: number, reach: number): number | undefined {
  const [nearest] = art.toReversed().toSorted((one, other) => distanceTo(one, x, y) - distanceTo(other, x, y));
  return nearest && distanceTo(nearest, x, y) <= reach ? nearest.face : undefined;
}

type StageProps = {
  card: ProxyCard;
  face: number;
  request: DrawRequest;
  /** The subject whose text offsets a drag changes. Without it, a drag moves the art. */
  tuned?: Subject;
  isArtFixed?: boolean;
  /** Called when the art of a face is pressed, or has a file dropped on it. */
  onPoint?: (face: number) => void;
};

/** Shows one side of a card, as large as fits. */
export function Stage({ card, face, request, tuned, isArtFixed, onPoint }: StageProps) {
  const side = sideOf(card, face);
  const [measure, room] = useSize();
  // The art's layers are three more pictures to paint, so they are not requested while the user types, unless the
  // pointer is over the card.
  const [isHovered, setHovered] = useState(false);
  const isTyping = useIsInTextField() && !isHovered;
  const typed = useTypedCard(card);
  const isHeld = useHeldChanges().length > 0;
  const canFrame = !tuned && !isArtFixed && !isTyping && !isHeld;
  // A card with halves always asks where their art lies, since a file may be dropped on either half at any moment.
  const hasHalves = facesOf(card).length > 1 && !card.proxy.is_two_sided;
  const {
    drawing,
    card: drawn,
    redraw,
  } = useDrawing({
    ...request,
    design: request.design && typed.proxy.design,
    with_back: side === 'back',
    with_slots: Boolean(tuned),
    with_art: canFrame || hasHalves,
  });
  const view = drawing?.[side];
  const framed = useMemo(
    () => (view && hasHalves && !canFrame ? { ...view, art: [] } : view),
    [view, hasHalves, canFrame],
  );
  const width = widthToFit(view, turnOf(view) ? { width: room.height, height: room.width } : room);
  // The card is turned only once its picture has loaded.
  const [turn, setTurn] = useState(0);

  function point({ currentTarget, clientX, clientY }: MouseEvent, reach: number) {
    const picture = currentTarget.querySelector('img')?.getBoundingClientRect();
    if (!view || !picture) return;
    const [x, y] = unturned([clientX - picture.x - picture.width / 2, clientY - picture.y - picture.height / 2], turn);
    const pointed = faceNear(view, view.width * (x / width + 0.5), (y * view.width) / width + view.height / 2, reach);
    if (pointed !== undefined) onPoint?.(pointed);
  }

  return (
    <div
      ref={measure}
      className={styles.stage}
      onPointerDownCapture={(event) => {
        if (!tuned) point(event, 0);
      }}
      onDropCapture={(event) => {
        if (hasHalves) point(event, Number.POSITIVE_INFINITY);
      }}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <div style={{ rotate: `${turn}deg` }} onLoadCapture={() => setTurn(turnOf(view))}>
        <ArtFramer
          face={framed}
          alt={shownName(card)}
          width={width}
          turn={turn}
          onMissing={redraw}
          onChange={(layers, framing, gesture) => frameArt(drawn ?? card.key, layers.face, framing, gesture)}
        >
          {tuned && view && <TextHandles face={view} subject={tuned} turn={turn} />}
        </ArtFramer>
      </div>
      <Remarks problems={drawing?.problems ?? []} />
    </div>
  );
}

/** Shows the gravest problem on one line, so that the card never moves to make room. A flyout lists them all. */
function Remarks({ problems }: { problems: ProblemView[] }) {
  const t = useWords(words);
  const language = useLanguage();
  const distinct = [...new Map(problems.map((problem) => [problem.summary, problem])).values()];
  const first = distinct.find(({ level }) => level === 'error') ?? distinct[0];
  if (!first) return null;
  const trigger = (
    <Button variant="quiet">
      <LevelIcon level={first.level} />
      <span className={styles.cut}>{wordProblem(first, language).summary}</span>
      {distinct.length > 1 && <b>+{distinct.length - 1}</b>}
    </Button>
  );
  return (
    <div className={styles.stageNotes}>
      <Flyout label={t.remarks} trigger={trigger} width={380}>
        {distinct.map((problem) => (
          <ProblemNote key={problem.summary} problem={problem} />
        ))}
      </Flyout>
    </div>
  );
}
