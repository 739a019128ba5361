import { ChevronLeft, ChevronRight, TextQuote } from 'lucide-react';
import { post } from '../../api/client';
import { selectCards, useEdition } from '../../api/store';
import type { Drawing, DrawRequest } from '../../api/types';
import { useCommands } from '../../app/commands';
import { useWords } from '../../i18n';
import { reportFailure } from '../../problems/reportFailure';
import { Button, IconButton } from '../../ui';
import { useEditor } from '../context';
import { fullest, wordiest } from '../model/cards';
import { boxAt, propertiesAt } from '../model/slots';
import { words } from '../words';
import styles from './StagePane.module.css';

/** As many as the server draws at once. */
const MOST_DRAWN = 256;

export function CardStepper() {
  const t = useWords(words);
  const { cards, card, selection, template } = useEditor();
  const edition = useEdition();
  const index = card ? cards.indexOf(card) : 0;
  const disabledReason = cards.length < 2 && t.onlyCard;
  const show = (next = card) => next && selectCards([next.card.key]);
  const stepper = (label: string, keys: string, by: number) => ({
    label,
    keys,
    disabledReason,
    run: () => show(cards.at((index + by) % cards.length)),
  });
  const [previous, next] = [stepper(t.previousCard, 'PageUp', -1), stepper(t.nextCard, 'PageDown', 1)];

  async function showLongest() {
    const [path = []] = selection;
    if (!card?.card.proxy) return show(wordiest(cards, propertiesAt(template.slots, path)));
    // A proxy has no cells to count, so the engine is asked how its text came out.
    const requests = cards
      .slice(0, MOST_DRAWN)
      .map(({ card }): DrawRequest => ({ card: card.key, edition, template: template.id, with_slots: true }));
    const drawings = (await post<Drawing[]>('draw', requests).catch(reportFailure)) ?? [];
    const boxes = drawings.map(({ front }) => {
      const texts = front?.slots.filter(({ size }) => size !== null) ?? [];
      return boxAt(texts, path) ?? texts.sort((a, b) => b.rect[2] * b.rect[3] - a.rect[2] * a.rect[3])[0];
    });
    return show(cards[fullest(boxes)]);
  }

  useCommands([previous, next, { label: t.longestText, keys: 'L', disabledReason, run: showLongest }]);

  return (
    <>
      <IconButton
        icon={ChevronLeft}
        label={previous.label}
        keys={previous.keys}
        disabledReason={disabledReason}
        onPress={previous.run}
      />
      <IconButton
        icon={ChevronRight}
        label={next.label}
        keys={next.keys}
        disabledReason={disabledReason}
        onPress={next.run}
      />
      <Button
        variant="quiet"
        icon={TextQuote}
        tooltip={t.longestHint}
        keys="L"
        disabledReason={disabledReason}
        onPress={showLongest}
      >
        {t.longestText}
      </Button>
      <output className={styles.cardName} aria-label={t.cardInView}>
        {card && (
          <>
            {card.card.name} <small>{t.nthOf(index + 1, cards.length)}</small>
          </>
        )}
      </output>
    </>
  );
}
