import { ChevronLeft, ChevronRight, LayoutGrid, SquareAsterisk } from 'lucide-react';
import { useMemo } from 'react';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { selectCards, useGame, useSelectedCard } from '../base/store/store';
import { Button, EmptyState, IconButton, Segmented, Spacer, Toolbar, useSize } from '../base/ui';
import { useCommands } from '../shell/navigation/commands';
import { navigate, useRoute } from '../shell/navigation/routes';
import { FacePicture } from '../shell/pictures/CardPicture';
import type { LiveDrawing } from '../shell/pictures/useDrawing';
import type { Face } from './assignments';
import styles from './Preview.module.css';
import { SlotOverlay } from './SlotOverlay';
import { words } from './words';

type PreviewPaneProps = { live: LiveDrawing; face: Face; withSlots: boolean; onTurn: (face: Face) => void };

/** The card in view, drawn again at every change. */
export function PreviewPane({ live: { drawing, redraw }, face, withSlots, onTurn }: PreviewPaneProps) {
  const t = useWords(words);
  const { decks } = useGame();
  const { tab } = useRoute().target;
  const card = useSelectedCard()?.card;
  const [measure, room] = useSize();
  const keys = useMemo(() => decks.flatMap((deck) => deck.cards.map(({ key }) => key)), [decks]);
  const position = keys.indexOf(card?.key ?? '');
  const step = (by: number) => {
    const key = keys.at((position + by) % keys.length);
    selectCards(key === undefined ? [] : [key]);
  };
  const previous = { label: t.previousCard, keys: '[', run: () => step(-1) };
  const next = { label: t.nextCard, keys: ']', run: () => step(1) };
  useCommands([
    previous,
    next,
    { label: t.turnCard, keys: 'F', run: () => onTurn(face === 'front' ? 'back' : 'front') },
  ]);

  if (!card) {
    return (
      <EmptyState icon={LayoutGrid} title={t.noCards} text={t.noCardsText}>
        <Button onPress={() => navigate('cards')}>{t.goToCards}</Button>
      </EmptyState>
    );
  }
  const shown = drawing?.[face];
  const lacksBack = face === 'back' && drawing?.front && !shown;
  const problems = new Map(
    drawing?.problems.filter(({ level }) => level !== 'note').map((problem) => [problem.summary, problem]),
  );
  const faces = [
    { id: 'front', label: t.front },
    { id: 'back', label: t.back },
  ] as const;
  return (
    <section className={styles.preview} aria-label={t.preview}>
      <Toolbar>
        <IconButton icon={ChevronLeft} label={previous.label} keys={previous.keys} onPress={previous.run} />
        <IconButton icon={ChevronRight} label={next.label} keys={next.keys} onPress={next.run} />
        <span className={styles.name}>
          {card.name} <small>{`${position + 1} / ${keys.length}`}</small>
        </span>
        <Spacer />
        <Segmented label={t.face} value={face} options={faces} onChange={onTurn} />
      </Toolbar>
      <div ref={measure} className={styles.stage}>
        {lacksBack ? (
          <EmptyState icon={SquareAsterisk} title={t.hasNoBack}>
            {tab !== 'backs' && <Button onPress={() => navigate('layout', { tab: 'backs' })}>{t.chooseBack}</Button>}
          </EmptyState>
        ) : (
          <FacePicture face={shown} alt={card.name} width={room.width} maxHeight={room.height} onMissing={redraw}>
            {withSlots && shown && <SlotOverlay face={shown} />}
          </FacePicture>
        )}
      </div>
      <ul className={styles.problems} aria-label={t.cardProblems} tabIndex={problems.size > 0 ? 0 : undefined}>
        {[...problems].map(([summary, problem]) => (
          <li key={summary}>
            <ProblemNote problem={problem} />
          </li>
        ))}
      </ul>
    </section>
  );
}
