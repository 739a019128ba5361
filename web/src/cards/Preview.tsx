import { useState } from 'react';
import type { CardView, FaceView, ProblemView } from '../base/api/types';
import { useWords } from '../base/i18n';
import type { CardInDeck } from '../base/store/store';
import { FileDrop, pixelsPer, useSize, widthToFit } from '../base/ui';
import { ArtFramer } from '../shell/art/ArtFramer';
import { dropArt, frameArt } from '../shell/art/art';
import { useDrawing } from '../shell/pictures/useDrawing';
import { ArtControls } from './ArtControls';
import { allCards } from './actions';
import { CardProblems } from './CardProblems';
import { FurtherCards } from './FurtherCards';
import styles from './Preview.module.css';
import { PreviewBar } from './PreviewBar';
import { useUnsavedCells } from './typing';
import { useLook } from './view';
import { words } from './words';

const bleedShown = Math.round(3 * pixelsPer.mm);

type PreviewProps = CardInDeck & { shown: CardView[]; problems: ProblemView[] | undefined };

export function Preview({ card, deck, shown, problems: checked }: PreviewProps) {
  const t = useWords(words);
  const look = useLook();

  const [wantsBack, setWantsBack] = useState(false);
  const [measure, room] = useSize();
  const cells = useUnsavedCells({ card, deck });
  const { drawing, request, redraw } = useDrawing({
    card: card.key,
    cells,
    with_back: true,
    with_art: !cells,
    bleed: look.bleed ? bleedShown : 0,
  });
  const bleed = request?.bleed ?? 0;
  const isBack = wantsBack && Boolean(drawing?.back);
  const face = isBack ? drawing?.back : drawing?.front;
  // Typing asks for no layers, and the controls of the art should keep still meanwhile.
  const [layers, setLayers] = useState(face?.art[0]);
  if (!request?.cells && layers !== face?.art[0]) setLayers(face?.art[0]);
  const faceNumber = isBack && card.proxy?.is_two_sided ? 1 : 0;
  const width = widthToFit(face && { width: face.width + 2 * bleed, height: face.height + 2 * bleed }, room);
  // While a cell is typed in, the drawing knows sooner than the check whether the text fits.
  const problems = request?.cells ? drawing?.problems.filter(({ level }) => level !== 'note') : checked;

  return (
    <section className={styles.preview} aria-label={t.preview}>
      <PreviewBar
        card={card}
        shown={shown}
        templateId={face?.template}
        hasBack={drawing?.back !== null}
        isBack={isBack}
        onFlip={setWantsBack}
      />
      <FileDrop
        label={t.dropOnCard}
        labelForMany={t.dropToMatch}
        className={styles.stage}
        onFiles={(files) => dropArt(files, card.key, allCards(), faceNumber)}
      >
        <div ref={measure} className={styles.room}>
          <ArtFramer
            face={face}
            width={width}
            bleed={bleed}
            alt={isBack ? t.back : t.front}
            onMissing={redraw}
            onChange={(layers, framing, gesture) => frameArt(request?.card ?? card.key, layers.face, framing, gesture)}
          >
            {face && <Guides face={face} bleed={bleed} />}
          </ArtFramer>
        </div>
        <FurtherCards faces={drawing?.further ?? []} />
        <CardProblems problems={problems ?? []} />
      </FileDrop>
      <ArtControls card={card} face={faceNumber} layers={layers} isStale={request?.card !== card.key} />
    </section>
  );
}

function Guides({ face: { width, height, cut, safe }, bleed }: { face: FaceView; bleed: number }) {
  const look = useLook();
  const whole = `M${-bleed} ${-bleed}H${width + bleed}V${height + bleed}H${-bleed}Z`;
  // The safe zone has the cut's shape, whether that is a card, a disc or a hexagon.
  const inset = `translate(${safe} ${safe}) scale(${1 - (2 * safe) / width} ${1 - (2 * safe) / height})`;
  return (
    <svg
      className={styles.guides}
      viewBox={`${-bleed} ${-bleed} ${width + 2 * bleed} ${height + 2 * bleed}`}
      aria-hidden="true"
    >
      {bleed > 0 && <path data-guide="bleed" d={`${whole} ${cut}`} />}
      {look.trim && <path data-guide="trim" d={cut} />}
      {look.safe && <path data-guide="safe" d={cut} transform={inset} />}
    </svg>
  );
}
