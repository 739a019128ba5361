import { type MouseEvent, memo, useLayoutEffect } from 'react';
import type { CardView, ProblemView } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { LevelIcon } from '../base/problems/ProblemNote';
import { wordProblem } from '../base/problems/wording';
import { FileDrop } from '../base/ui';
import { dropArt } from '../shell/art/art';
import { FacePicture } from '../shell/pictures/CardPicture';
import { useDrawing } from '../shell/pictures/useDrawing';
import { allCards, editCard } from './actions';
import styles from './Gallery.module.css';
import { worstLevel } from './view';
import { words } from './words';

export const tileId = (card: string) => `tile-${encodeURIComponent(card)}`;

type TileProps = Record<'left' | 'top' | 'width' | 'pictureHeight' | 'position' | 'count', number> & {
  card: CardView;
  deck: string;
  isSelected: boolean;
  problems: ProblemView[] | undefined;
  onClick: (card: CardView, event: MouseEvent) => void;
  /** Called with the card's height divided by its width, once it has been drawn. */
  onShape: (deck: string, shape: number) => void;
};

export const Tile = memo(function Tile(props: TileProps) {
  const { card, deck, left, top, width, pictureHeight, problems, onShape } = props;
  const t = useWords(words);
  const language = useLanguage();
  const { drawing, redraw } = useDrawing({ card: card.key });
  const shape = drawing?.front && drawing.front.height / drawing.front.width;
  useLayoutEffect(() => {
    if (shape && drawing) onShape(deck, shape);
  }, [deck, shape, drawing, onShape]);

  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the gallery keeps the focus, and names its active option.
    // biome-ignore lint/a11y/useKeyWithClickEvents: the gallery handles the keys.
    <div
      id={tileId(card.key)}
      role="option"
      aria-selected={props.isSelected}
      aria-posinset={props.position}
      aria-setsize={props.count}
      className={styles.tile}
      style={{ left, top, width }}
      onClick={(event) => props.onClick(card, event)}
      onDoubleClick={() => editCard(card)}
    >
      <FileDrop
        label={t.dropOnCard}
        labelForMany={t.dropToMatch}
        onFiles={(files) => dropArt(files, card.key, allCards())}
      >
        <div className={styles.picture} style={{ height: pictureHeight }} data-left-out={card.is_left_out || undefined}>
          <FacePicture
            face={drawing?.front}
            alt={card.name}
            width={width}
            maxHeight={pictureHeight}
            onMissing={redraw}
          />
        </div>
      </FileDrop>
      <div className={styles.caption}>
        <span>{card.name}</span>
        {card.is_left_out && <small title={t.leftOutHint}>{t.leftOut}</small>}
        {!card.is_left_out && card.copies !== 1 && <small title={t.copies(card.copies)}>×{card.copies}</small>}
        {problems && (
          <b
            role="img"
            aria-label={t.problems(problems.length)}
            data-level={worstLevel(problems)}
            title={problems.map((problem) => wordProblem(problem, language).summary).join('\n')}
          >
            <LevelIcon level={worstLevel(problems)} />
            {problems.length}
          </b>
        )}
      </div>
    </div>
  );
});
