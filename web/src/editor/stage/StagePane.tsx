import { ImageOff, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { undo } from '../../api/edits';
import { useGame } from '../../api/store';
import { navigate } from '../../app/navigation';
import { useWords } from '../../i18n';
import { ProblemNote } from '../../problems/ProblemNote';
import { Button, EmptyState } from '../../ui';
import { useEditor } from '../context';
import { words } from '../words';
import { CardStepper } from './CardStepper';
import { Stage } from './Stage';
import styles from './StagePane.module.css';
import { useViewport } from './useViewport';
import { ViewControls } from './ViewControls';

const POKER = { width: 750, height: 1050 };
// Few, so that zooming seldom asks for a new picture.
const PICTURE_WIDTHS = [750, 1000, 1500, 2250];

type Props = { isUsed: boolean; onPictureWidth: (width: number) => void };

export function StagePane({ isUsed, onPictureWidth }: Props) {
  const t = useWords(words);
  const { history } = useGame();
  const { rendering, template, card } = useEditor();
  const { face, picture } = rendering;
  const viewport = useViewport(face ?? POKER);
  const shownWidth = (face?.width ?? 0) * viewport.view.zoom;
  const pictureWidth = PICTURE_WIDTHS.find((width) => width >= shownWidth) ?? Math.max(...PICTURE_WIDTHS);
  useEffect(() => onPictureWidth(pictureWidth), [onPictureWidth, pictureWidth]);

  const error = template.view.problem ?? rendering.problems.find(({ level }) => level === 'error');
  return (
    <>
      <div ref={viewport.ref} className={styles.room}>
        {face && picture && viewport.room.width > 0 && <Stage face={face} picture={picture} viewport={viewport} />}
        {!card && (
          <EmptyState icon={ImageOff} title={t.noCards} text={t.noCardsHint}>
            <Button onPress={() => navigate('cards')}>{t.goToCards}</Button>
          </EmptyState>
        )}
        {error ? (
          <div className={styles.banner} role="alert">
            <ProblemNote problem={error} />
            {error.file?.endsWith('.json') && (
              <Button onPress={() => navigate('editor', { file: error.file ?? '', line: String(error.line ?? 1) })}>
                {t.showInJson}
              </Button>
            )}
            {history.undo && (
              <Button icon={Undo2} tooltip={history.undo} onPress={undo}>
                {t.undo}
              </Button>
            )}
          </div>
        ) : (
          card &&
          !isUsed && (
            <div className={styles.banner}>
              <span>{t.unused}</span>
              <Button onPress={() => navigate('layout', { template: template.id })}>{t.goToLayout}</Button>
            </div>
          )
        )}
      </div>
      <div className={styles.bar}>
        <CardStepper />
        <ViewControls viewport={viewport} />
      </div>
    </>
  );
}
