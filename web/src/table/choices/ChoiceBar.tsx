import { Armchair, List } from 'lucide-react';
import { type CSSProperties, useEffect, useRef } from 'react';
import type { RulesView } from '../../base/api/tableTypes';
import { useWords, wordsNow } from '../../base/i18n';
import { Button } from '../../base/ui/Button';
import { words as actionWords } from '../actions/words';
import { doerOf, wordEntry } from '../chrome/wordEntry';
import { useScreen } from '../state/screen';
import { handOf, type TableState, useTable } from '../state/store';
import { openMenuAt, openPanel, useView } from '../state/view';
import styles from './Bar.module.css';
import { ChoiceButton } from './ChoiceButton';
import { actionOf, offerOf } from './offer';
import { statusOf, waysOn, wordScores } from './status';
import { words } from './words';

/** With more buttons than this, the bar shows only the first few, and opens a list of them all. */
const MOST_BUTTONS = 12;
const FEW_BUTTONS = 5;

/** The line under the status: the scores, the last choice, or else how to make the first. */
function detailOf(table: TableState, rules: RulesView, hasMouse: boolean): string {
  const t = wordsNow(words);
  const scores = rules.ending && wordScores(table, rules.ending);
  if (scores) return scores;
  if (rules.has_chosen) return t.hasChosen;
  if (rules.is_stuck) return t.stuckHint;
  const last = table.log.findLast(({ deed }) => ['chose', 'started', 'undid', 'loaded'].includes(deed));
  if (last && last.deed !== 'started') return `${doerOf(last)} ${wordEntry(last, table)}`;
  if (offerOf(table).byCard.size === 0) return '';
  return hasMouse ? t.clickHint : t.tapHint;
}

/** Says whose move it is, and has a button for each choice that is not made with a card on the screen. */
export function ChoiceBar({ rules }: { rules: RulesView }) {
  const t = { ...useWords(actionWords), ...useWords(words) };
  const table = useTable();
  const hasMouse = useScreen(({ screen }) => screen === 'desktop');
  const bar = useRef<HTMLElement>(null);
  const { all } = offerOf(table);
  const buttons = all.filter(({ card }) => card === null);
  const shown = buttons.length > MOST_BUTTONS ? buttons.slice(0, FEW_BUTTONS) : buttons;
  const ways = waysOn(table);
  const { seat, is_host } = table.you;
  const maySit = is_host && seat === null && table.seats.some(({ is_present }) => !is_present);
  const marked = rules.ending?.winners ?? rules.waiting_for;
  const detail = detailOf(table, rules, hasMouse);

  // A phone's hand starts shut, and would hide the cards that the first choice depends on.
  const needsHand = all.length > 0 && Boolean(handOf(table, seat)?.count);
  useEffect(() => {
    if (needsHand) useView.setState(({ isHandOpen }) => ({ isHandOpen: isHandOpen ?? true }));
  }, [needsHand]);

  return (
    <section
      ref={bar}
      className={styles.bar}
      aria-label={t.choices}
      tabIndex={-1}
      data-yours={all.length > 0 || undefined}
    >
      <div className={styles.status} role="status">
        <h2>
          {table.seats
            .filter(({ id }) => marked.includes(id))
            .map(({ id, color }) => (
              <i key={id} style={{ '--seat': color } as CSSProperties} />
            ))}
          {statusOf(table)}
        </h2>
        {detail && <p title={detail}>{detail}</p>}
      </div>
      <div className={styles.buttons}>
        {/* The button that was pressed goes, so the bar takes the focus, and Tab leads to the next choices. */}
        {shown.map((choice) => (
          <ChoiceButton
            key={`${choice.offer} ${choice.number}`}
            action={actionOf(choice)}
            onChosen={() => bar.current?.focus()}
          />
        ))}
        {shown.length < buttons.length && (
          <Button icon={List} onPress={() => openPanel({ kind: 'choices' })}>
            {t.all(all.length)}
          </Button>
        )}
        {ways.map((way) => (
          <ChoiceButton key={way.label} action={way} onChosen={() => bar.current?.focus()} />
        ))}
        {maySit && ways.length === 0 && (
          <Button icon={Armchair} onPress={({ target }) => openMenuAt({ kind: 'seats' }, target)}>
            {t.takeSeat}
          </Button>
        )}
      </div>
    </section>
  );
}
