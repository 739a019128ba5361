import { ChevronLeft, ChevronRight, TextQuote } from 'lucide-react';
import { useWords } from '../../base/i18n';
import { reportFailure } from '../../base/problems/reportFailure';
import { selectCards } from '../../base/store/store';
import { Button, IconButton } from '../../base/ui';
import { useCommands } from '../../shell/navigation/commands';
import { useEditor } from '../context';
import { propertiesAt } from '../model/slots';
import { wordiest } from '../wordiest';
import { words } from '../words';
import styles from './StagePane.module.css';

export function CardStepper() {
  const t = useWords(words);
  const { cards, card, selection, template } = useEditor();

  const index = card ? cards.indexOf(card) : 0;
  const disabledReason = cards.length < 2 && t.onlyCard;
  const show = (next = card) => {
    if (next) selectCards([next.card.key]);
  };
  const stepper = (label: string, keys: string, by: number) => ({
    label,
    keys,
    disabledReason,
    run: () => show(cards.at((index + by) % cards.length)),
  });
  const previous = stepper(t.previousCard, 'PageUp', -1);
  const next = stepper(t.nextCard, 'PageDown', 1);
  const showLongest = () => wordiest(cards, propertiesAt(template.slots, selection[0] ?? [])).then(show, reportFailure);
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
            <span>{card.card.name}</span> <small>{t.nthOf(index + 1, cards.length)}</small>
          </>
        )}
      </output>
    </>
  );
}
