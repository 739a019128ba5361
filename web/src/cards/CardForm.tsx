import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { CardView, ColumnView, ProblemView } from '../base/api/types';
import { useLanguage, useWords } from '../base/i18n';
import { wordProblem } from '../base/problems/wording';
import { withDepartedColumn } from '../base/store/departed';
import { type CardInDeck, selectCards, useStudio } from '../base/store/store';
import { Button, Field, IconButton, Spacer, Toolbar } from '../base/ui';
import fields from '../base/ui/Field.module.css';
import { useCardForm } from '../shell/navigation/cardForm';
import { useCommands } from '../shell/navigation/commands';
import { useRoute } from '../shell/navigation/routes';
import { fixedBy, readOnlyReason, titleOf } from './actions';
import styles from './CardForm.module.css';
import { CellInput } from './CellInput';
import { decidingColumns } from './deckFilter';
import { alignedTo } from './openCard';
import { ReadOnlyNote } from './SheetFooter';
import { finishTyping } from './typing';
import { words } from './words';

const shortParts = ['id', 'type', 'subtype', 'cost', 'color', 'copies', 'stat', 'tag', 'focus', 'zoom'];
const oneLineParts = [...shortParts, 'name', 'art', 'icon'];

type CardFormProps = CardInDeck & { shown: CardView[]; problems: ProblemView[] | undefined };

/** A labelled field for each of a card's cells. */
export function CardForm({ card, deck, shown, problems }: CardFormProps) {
  const t = useWords(words);
  const language = useLanguage();
  const form = useRef<HTMLDivElement>(null);
  const { target } = useRoute();
  const isReadOnly = Boolean(readOnlyReason(deck));
  // The field that has the caret stays if its column is deleted, or the keys that follow would run commands.
  const [focused, setFocused] = useState<ColumnView>();
  const departed = useStudio((studio) => studio.departed);
  const columns = withDepartedColumn(deck.columns, deck.id, focused?.id, departed);
  const inForm = { deck: { ...deck, columns }, card: alignedTo(columns, { card, deck }) };
  // A half-typed value in one of these columns would take the card out of the deck, so they are saved only on leaving
  // the field.
  const deciding = decidingColumns(deck);

  // When a card of another deck comes into view, the fields are replaced, and the focus moves to the field of the same
  // name.
  const deckShown = useRef(deck.id);
  useLayoutEffect(() => {
    if (deckShown.current === deck.id) return;
    deckShown.current = deck.id;
    if (!focused || document.activeElement !== document.body) return;
    const same = form.current?.querySelector<HTMLElement>(`[name="${CSS.escape(focused.key)}"]`);
    (same ?? form.current?.querySelector('textarea'))?.focus();
  });

  useEffect(() => {
    const wanted =
      target.column && target.card === useStudio.getState().selection.at(-1)
        ? `[name="${CSS.escape(target.column)}"]`
        : '[data-part=name]';
    const field = form.current?.querySelector<HTMLTextAreaElement>(wanted) ?? form.current?.querySelector('textarea');
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }, [target]);

  function close() {
    useCardForm.setState({ isOpen: false });
    document.querySelector<HTMLElement>('main [role=listbox]')?.focus();
  }

  function step(by: number) {
    finishTyping();
    const position = shown.findIndex(({ key }) => key === card.key);
    const next = position < 0 ? shown[0] : shown.at((position + by) % shown.length);
    if (next) selectCards([next.key]);
  }

  useCommands([
    { label: t.done, keys: 'Escape', whileTyping: true, run: close },
    { label: t.previous, keys: 'PageUp', whileTyping: true, run: () => step(-1) },
    { label: t.next, keys: 'PageDown', whileTyping: true, run: () => step(1) },
  ]);

  function onKeyDown(event: KeyboardEvent, column: ColumnView) {
    if (event.key !== 'Enter' || event.shiftKey || !oneLineParts.includes(column.part)) return;
    event.preventDefault();
    finishTyping();
  }

  return (
    <section className={styles.form} aria-label={t.fields}>
      <Toolbar>
        <IconButton icon={ChevronLeft} label={t.previous} keys="PageUp" onPress={() => step(-1)} />
        <IconButton icon={ChevronRight} label={t.next} keys="PageDown" onPress={() => step(1)} />
        <Spacer />
        <Button keys="Escape" tooltip={t.done} onPress={close}>
          {t.done}
        </Button>
      </Toolbar>
      <div ref={form} className={styles.fields}>
        {isReadOnly && <ReadOnlyNote deck={deck} />}
        {columns.map((column) => {
          const problem = problems?.find((candidate) => candidate.column === column.key);
          const isRules = column.part === 'rules';
          const fixed = fixedBy(card, column);
          const usualHint = isRules && !isReadOnly ? t.iconHint : undefined;
          return (
            <Field
              key={`${deck.id} ${column.id}`}
              label={titleOf(column)}
              className={shortParts.includes(column.part) ? styles.short : undefined}
              hint={fixed ? t.fixed(fixed) : usualHint}
              error={
                deck.columns.includes(column) ? problem && wordProblem(problem, language).summary : t.columnHasGone
              }
            >
              {(control) => (
                <CellInput
                  {...control}
                  {...inForm}
                  column={column}
                  name={column.key}
                  data-part={column.part}
                  className={fields.input}
                  style={{ '--rows': isRules ? 4 : 1 } as CSSProperties}
                  readOnly={isReadOnly || Boolean(fixed)}
                  savesItself={!deciding.includes(column)}
                  onFocus={() => setFocused(column)}
                  onKeyDown={(event) => onKeyDown(event, column)}
                />
              )}
            </Field>
          );
        })}
      </div>
    </section>
  );
}
