import { ImageOff, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import type { ProblemView } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { ProblemNote } from '../../base/problems/ProblemNote';
import { undo } from '../../base/store/edits';
import { useGame } from '../../base/store/store';
import { Button, EmptyState } from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import { useEditor } from '../context';
import { words } from '../words';
import { CardStepper } from './CardStepper';
import { Stage } from './Stage';
import styles from './StagePane.module.css';
import { useViewport } from './useViewport';
import { ViewControls } from './ViewControls';

const POKER = { width: 750, height: 1050 };
// There are few widths, so that zooming seldom asks for a new picture.
const PICTURE_WIDTHS = [750, 1000, 1500, 2250];

/** Shows an error over the last good picture. */
function Failure({ error }: { error: ProblemView }) {
  const t = useWords(words);
  const { history } = useGame();
  const { file, line } = error;
  return (
    <div className={styles.banner} role="alert">
      <ProblemNote problem={error} />
      {file?.endsWith('.json') && (
        <Button onPress={() => navigate('editor', { file, line: String(line ?? 1) })}>{t.showInJson}</Button>
      )}
      {history.undo && (
        <Button icon={Undo2} tooltip={history.undo} onPress={undo}>
          {t.undo}
        </Button>
      )}
    </div>
  );
}

type Props = { isUsed: boolean; isJsonShown: boolean; onPictureWidth: (width: number) => void };

export function StagePane({ isUsed, isJsonShown, onPictureWidth }: Props) {
  const t = useWords(words);

  const { rendering, template, card, selection } = useEditor();
  const { face, picture } = rendering;
  const viewport = useViewport(face ?? POKER);
  const shownWidth = (face?.width ?? 0) * viewport.view.zoom;
  const pictureWidth = PICTURE_WIDTHS.find((width) => width >= shownWidth) ?? Math.max(...PICTURE_WIDTHS);
  useEffect(() => onPictureWidth(pictureWidth), [onPictureWidth, pictureWidth]);

  const isInPack = Boolean(card?.card.proxy);
  const error = template.view.problem ?? rendering.problems.find(({ level }) => level === 'error');
  return (
    <>
      {card && !isUsed && (
        <div className={styles.strip}>
          <span>{isInPack ? t.unusedInPack : t.unused}</span>
          {!isInPack && <Button onPress={() => navigate('layout', { tab: 'templates' })}>{t.goToLayout}</Button>}
        </div>
      )}
      {isUsed && template.variant !== undefined && (
        <div className={styles.strip}>
          <span>{t.inVariant(template.variant)}</span>
          {!isInPack && (
            <Button
              onPress={() => navigate('layout', { tab: 'slots', slot: selection[0]?.at(-1), card: card?.card.key })}
            >
              {t.onlyForVariant}
            </Button>
          )}
        </div>
      )}
      <div ref={viewport.ref} className={styles.room}>
        {face && picture && viewport.room.width > 0 && <Stage face={face} picture={picture} viewport={viewport} />}
        {card && error && !face && <EmptyState icon={ImageOff} title={t.notDrawn} />}
        {!card && (
          <EmptyState icon={ImageOff} title={t.noCards} text={t.noCardsHint}>
            <Button onPress={() => navigate('cards')}>{t.goToCards}</Button>
          </EmptyState>
        )}
        {error && !(isJsonShown && error.file === template.view.document.file) && <Failure error={error} />}
      </div>
      <div className={styles.bar}>
        <CardStepper />
        <ViewControls viewport={viewport} />
      </div>
    </>
  );
}
