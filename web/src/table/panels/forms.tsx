import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CardView, TokenKind } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { Button, IconButton } from '../../base/ui/Button';
import type { Point } from '../felt/geometry';
import { useScreen } from '../state/screen';
import { send } from '../state/socket';
import { findCards, ownSeat, tableNow, useTable } from '../state/store';
import { closePanel, type Panel } from '../state/view';
import { giveName, useVisitor } from '../state/visitor';
import { words as tableWords } from '../words';
import { Dialog } from './Dialog';
import { Choices, Line, Stepper } from './fields';
import styles from './Panels.module.css';
import { words } from './words';

type FormProps = {
  title: string;
  button: string;
  /** If it returns false, the form stays open with what was typed. */
  onSubmit: () => unknown;
  children: ReactNode;
};

function Form({ title, button, onSubmit, children }: FormProps) {
  const footer = (
    <Button type="submit" variant="primary">
      {button}
    </Button>
  );
  return (
    <Dialog
      title={title}
      width={380}
      footer={footer}
      onSubmit={() => {
        if (onSubmit() !== false) closePanel();
      }}
    >
      {children}
    </Dialog>
  );
}

/** Whether a field should take the focus. A touch screen's keyboard would cover the buttons, which do the same job. */
const useHasKeyboard = () => useScreen(({ screen }) => screen === 'desktop');

export function NameForm() {
  const t = useWords(words);
  const [name, setName] = useState(() => {
    const seat = ownSeat(tableNow());
    return seat?.is_named ? seat.name : useVisitor.getState().name;
  });
  return (
    <Form title={t.yourName} button={t.ok} onSubmit={() => giveName(name.trim())}>
      <Line label={t.name} value={name} onChange={setName} maxLength={40} required autoFocus />
      <p className={styles.hint}>{t.nameHint}</p>
    </Form>
  );
}

export function NoteForm({ card }: { card: CardView }) {
  const t = useWords(words);
  const [text, setText] = useState('');
  return (
    <Form
      title={t.noteOn(card.name ?? '')}
      button={t.pin}
      onSubmit={() => send({ type: 'note', card: card.handle, key: card.key ?? undefined, text })}
    >
      <label className={styles.field}>
        {t.note}
        <textarea
          rows={4}
          maxLength={1000}
          required
          // biome-ignore lint/a11y/noAutofocus: it is the only field of a dialog opened to write in it.
          autoFocus
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <p className={styles.hint}>{t.noteHint}</p>
    </Form>
  );
}

export function NumberForm({ title, initial, least, most, run }: Extract<Panel, { kind: 'number' }>) {
  const t = useWords(words);
  const [value, setValue] = useState(String(initial));
  return (
    <Form title={title.replace('…', '')} button={t.ok} onSubmit={() => run(Number(value))}>
      <Stepper
        label={t.howMany}
        value={value}
        least={least}
        most={most}
        onChange={setValue}
        autoFocus={useHasKeyboard()}
      />
    </Form>
  );
}

export function DiceForm() {
  const t = useWords(words);
  const [count, setCount] = useState('3');
  const [sides, setSides] = useState('6');
  const roll = () => send({ type: 'roll', count: Number(count), sides: Number(sides) });
  return (
    <Form title={t.rollDice} button={t.roll} onSubmit={roll}>
      <Stepper label={t.dice} value={count} least={1} most={20} onChange={setCount} />
      <Stepper label={t.sides} value={sides} least={2} most={1000} onChange={setSides} />
    </Form>
  );
}

const KINDS: TokenKind[] = ['counter', 'marker', 'die'];
const COLORS = [
  ['gold', '#e5b94e'],
  ['red', '#e5534b'],
  ['blue', '#4c8dff'],
  ['green', '#46b36b'],
  ['purple', '#a371f7'],
  ['white', '#ececec'],
] as const;

export function TokenForm({ at }: { at: Point }) {
  const t = { ...useWords(tableWords), ...useWords(words) };
  const [kind, setKind] = useState<TokenKind>('counter');
  const [label, setLabel] = useState('');
  const [color, setColor] = useState<string>(COLORS[0][1]);
  const [start, setStart] = useState('0');
  const [sides, setSides] = useState('6');
  const value = Number({ counter: start, die: sides, marker: 0 }[kind]);
  const colors = COLORS.map(([name, value]) => ({ value, color: value, label: t[name] }));
  return (
    <Form
      title={t.addToken}
      button={t.add}
      onSubmit={() => send({ type: 'add_token', kind, ...at, label, color, value })}
    >
      <Choices
        label={t.kind}
        options={KINDS.map((value) => ({ value, label: t[value] }))}
        value={kind}
        onChange={setKind}
      />
      <Line label={t.label} value={label} onChange={setLabel} maxLength={24} />
      <Choices label={t.color} options={colors} value={color} onChange={setColor} />
      {kind === 'counter' && (
        <Stepper label={t.startsAt} value={start} least={-99_999} most={99_999} onChange={setStart} />
      )}
      {kind === 'die' && <Stepper label={t.sides} value={sides} least={2} most={1000} onChange={setSides} />}
    </Form>
  );
}

const MOST_SUGGESTIONS = 6;

/** Lists the counters that these cards have, then those in use elsewhere on the table. */
export function CountersForm({ handles }: { handles: string[] }) {
  const t = useWords(words);
  const table = useTable();
  const cards = findCards(table, handles).map(({ card }) => card);
  const namesOn = (some: CardView[]) => [...new Set(some.flatMap(({ counters }) => Object.keys(counters)))];
  const [listed, setListed] = useState(() =>
    namesOn([...table.piles.values()].flatMap((pile) => pile.cards)).slice(0, MOST_SUGGESTIONS),
  );
  const [draft, setDraft] = useState('');
  const hasKeyboard = useHasKeyboard();

  function count(name: string, by: number) {
    // A counter's row stays when it reaches 0, so that another button does not move under the finger.
    setListed([...new Set([...listed, ...namesOn(cards), name])]);
    for (const { handle } of cards) send({ type: 'count', card: handle, name, by });
  }
  function add() {
    count(draft.trim(), 1);
    setDraft('');
  }
  const valueOn = ({ counters }: CardView, name: string) => (Object.hasOwn(counters, name) ? counters[name] : 0);

  return (
    <Dialog title={t.counters} width={380} onSubmit={add}>
      {[...new Set([...listed, ...namesOn(cards)])].map((name) => (
        <div key={name} className={styles.stepper}>
          <span>{name}</span>
          <IconButton
            variant="normal"
            icon={Minus}
            label={t.fewer(name)}
            tooltip={undefined}
            onPress={() => count(name, -1)}
          />
          <output>{[...new Set(cards.map((card) => valueOn(card, name)))].join(', ')}</output>
          <IconButton
            variant="normal"
            icon={Plus}
            label={t.more(name)}
            tooltip={undefined}
            onPress={() => count(name, 1)}
          />
        </div>
      ))}
      <div className={styles.row}>
        <Line
          label={t.newCounter}
          placeholder={t.counterExample}
          value={draft}
          onChange={setDraft}
          maxLength={24}
          required
          autoFocus={hasKeyboard}
        />
        <Button type="submit" variant="primary">
          {t.add}
        </Button>
      </div>
    </Dialog>
  );
}
