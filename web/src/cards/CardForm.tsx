import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useEffect, useRef } from 'react';
import { type CardInDeck, selectCards, useStudio } from '../api/store';
import type { CardView, ColumnView, ProblemView } from '../api/types';
import { useCommands } from '../app/commands';
import { useRoute } from '../app/navigation';
import { useLanguage, useWords } from '../i18n';
import { wordProblem } from '../problems/wording';
import { Button, Field, IconButton, Spacer, Toolbar } from '../ui';
import fields from '../ui/Field.module.css';
import { readOnlyReason, titleOf } from './actions';
import styles from './CardForm.module.css';
import { CellInput } from './CellInput';
import { ReadOnlyNote } from './SheetFooter';
import { finishTyping } from './typing';
import { useView } from './view';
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
    useView.setState({ isEditing: false });
    document.querySelector<HTMLElement>('main [role=listbox]')?.focus();
  }

  function step(by: number) {
    finishTyping();
    const next = shown.at((shown.findIndex(({ key }) => key === card.key) + by) % shown.length);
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
        {deck.columns.map((column) => {
          const problem = problems?.find((each) => each.column === column.key);
          const isRules = column.part === 'rules';
          return (
            <Field
              key={column.key}
              label={titleOf(column)}
              className={shortParts.includes(column.part) ? styles.short : undefined}
              hint={isRules && !isReadOnly ? t.iconHint : undefined}
              error={problem && wordProblem(problem, language).summary}
            >
              {(control) => (
                <CellInput
                  {...control}
                  {...{ deck, card, column }}
                  name={column.key}
                  data-part={column.part}
                  className={fields.input}
                  style={{ '--rows': isRules ? 4 : 1 } as CSSProperties}
                  readOnly={isReadOnly}
                  savesItself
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
