import { useWords } from '../../base/i18n';
import { cellChange } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import type { CardInDeck } from '../../base/store/store';
import { Button, Hint, NumberField, TextField } from '../../base/ui';
import { navigate } from '../../shell/navigation/routes';
import styles from './Cards.module.css';
import { useLabChoices } from './useLab';
import { words } from './words';

/** These parts may hold numbers, which have no bearing on play. */
const NOT_PLAYED = ['id', 'name', 'focus', 'zoom', 'footer', 'translation', 'art', 'back'];

/** The card's cost, stats and copies. A change is an ordinary edit of the sheet. */
export function CardNumbers({ deck, card }: CardInDeck) {
  const t = useWords(words);
  const columns = deck.columns.flatMap((column, at) => {
    const isNumeric = column.part === 'cost' || deck.cards.some(({ numbers }) => typeof numbers[at] === 'number');
    // A formula's cell cannot be typed in.
    const isFixed = card.fixed?.some((cell) => cell.column === column.id);
    return isNumeric && !isFixed && !NOT_PLAYED.includes(column.part)
      ? [{ ...column, text: card.cells[at] ?? '' }]
      : [];
  });
  const isEditable = deck.source === 'csv' || deck.source === 'worksheet';

  function write(column: { id: string; header: string }, text: string, gesture?: string) {
    // The card stays in view, wherever the next run sorts it.
    useLabChoices.setState({ card: card.key });
    void edit(t.changeCell(column.header, card.name), [cellChange(deck, card, column.id, text)], gesture);
  }

  return (
    <>
      {isEditable && (
        <div className={styles.numbers}>
          {columns.map((column) => {
            const label = column.header || column.key;
            // A cost such as `fire: 2, sun: 1` or `X` is edited as it is written.
            return /^(-?\d+)?$/.test(column.text) ? (
              <NumberField
                key={column.id}
                label={label}
                value={column.text === '' ? undefined : Number(column.text)}
                min={column.part === 'copies' ? 0 : undefined}
                onChange={(value, gesture) => write(column, String(value ?? ''), gesture)}
              />
            ) : (
              <TextField
                key={column.id}
                className={styles.wide}
                label={label}
                value={column.text}
                onCommit={(text) => write(column, text)}
              />
            );
          })}
        </div>
      )}
      {!isEditable && <Hint>{t.editElsewhere}</Hint>}
      <Button variant="quiet" onPress={() => navigate('cards', { card: card.key })}>
        {t.openCard}
      </Button>
    </>
  );
}
