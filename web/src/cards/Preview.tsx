import { Copy, Ellipsis, ImageDown, Pencil, PenTool, Rotate3d, SquareDashed, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { CardInDeck } from '../api/store';
import type { CardView, FaceView, ProblemView } from '../api/types';
import { useDrawing } from '../api/useDrawing';
import { useCommands } from '../app/commands';
import { navigate } from '../app/navigation';
import { useWords } from '../i18n';
import { ProblemLink } from '../problems/ProblemLink';
import { Button, FileDrop, IconButton, Menu, pixelsPer, Toolbar, useSize, widthToFit } from '../ui';
import { ArtControls } from './ArtControls';
import { ArtFramer } from './ArtFramer';
import { allCards, deleteCards, duplicateCards, editCard, readOnlyReason, useChosenCards } from './actions';
import { dropArt, frameArt } from './art';
import styles from './Preview.module.css';
import { useUnsavedCells } from './typing';
import { useLook, useView } from './view';
import { words } from './words';

const bleedShown = Math.round(3 * pixelsPer.mm);

type PreviewProps = CardInDeck & { shown: CardView[]; problems: ProblemView[] | undefined };

export function Preview({ card, shown, problems: checked }: PreviewProps) {
  const t = useWords(words);
  const look = useLook();
  const isEditing = useView((view) => view.isEditing);
  const chosen = useChosenCards();
  const [wantsBack, setWantsBack] = useState(false);
  const [measure, room] = useSize();
  const cells = useUnsavedCells(card.key);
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
  const width = widthToFit(face && { width: face.width + 2 * bleed, height: face.height + 2 * bleed }, room);
  // While a cell is typed in, the drawing knows sooner than the check whether the text fits.
  const problems = request?.cells ? drawing?.problems.filter(({ level }) => level !== 'note') : checked;

  const flip = {
    label: t.flip,
    keys: 'F',
    run: () => setWantsBack(!isBack),
    disabledReason: drawing?.back === null && t.noBack,
  };
  const guides = (['trim', 'bleed', 'safe'] as const).map((guide) => ({
    label: t[guide],
    isChecked: look[guide],
    run: () => useLook.setState({ [guide]: !look[guide] }),
  }));
  const disabledReason = chosen.map(({ deck }) => readOnlyReason(deck)).find(Boolean);
  const duplicate = { label: t.duplicateCards, keys: 'Mod+D', run: () => duplicateCards(chosen), disabledReason };
  const remove = {
    label: t.deleteCards,
    keys: ['Delete', 'Backspace'],
    run: () => deleteCards(chosen, shown),
    disabledReason,
  };
  const template = {
    label: t.editTemplate,
    run: () => navigate('editor', { card: card.key, template: face?.template }),
  };
  useCommands([
    { label: t.editCard, keys: 'E', run: () => editCard(card) },
    flip,
    duplicate,
    remove,
    template,
    ...guides,
  ]);

  return (
    <section className={styles.preview} aria-label={t.preview}>
      <Toolbar>
        <h2>{chosen.length > 1 ? t.cards(chosen.length) : card.name}</h2>
        <div className={styles.tools}>
          <IconButton
            icon={Rotate3d}
            label={t.flip}
            keys="F"
            isSelected={isBack}
            disabledReason={flip.disabledReason}
            onPress={flip.run}
          />
          <Menu items={guides}>
            <IconButton icon={SquareDashed} label={t.guides} />
          </Menu>
          <Menu
            items={[
              { ...template, icon: PenTool },
              { label: t.renderCards, icon: ImageDown, run: () => useView.setState({ isRendering: 'selected' }) },
              'separator',
              { ...duplicate, label: t.duplicate, icon: Copy },
              { ...remove, label: t.delete, icon: Trash2, isDanger: true },
            ]}
          >
            <IconButton icon={Ellipsis} label={t.cardActions} />
          </Menu>
        </div>
        {!isEditing && (
          <Button icon={Pencil} onPress={() => editCard(card)} aria-label={t.editCard}>
            {t.edit}
          </Button>
        )}
      </Toolbar>
      <FileDrop label={t.dropOnCard} className={styles.stage} onFiles={(files) => dropArt(files, card.key, allCards())}>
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
        {problems && problems.length > 0 && (
          <div className={styles.problems}>
            {problems.map((problem) => (
              <ProblemLink key={`${problem.slot} ${problem.at} ${problem.summary}`} problem={problem} />
            ))}
          </div>
        )}
      </FileDrop>
      <ArtControls card={card} face={isBack && card.proxy?.is_two_sided ? 1 : 0} layers={face?.art[0]} />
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
