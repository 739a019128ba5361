import { Minus, Plus, RefreshCw, RotateCw } from 'lucide-react';
import { useState } from 'react';
import type { CardView } from '../../base/api/tableTypes';
import { useWords } from '../../base/i18n';
import { clamp } from '../../table/felt/geometry';
import { words as panelWords } from '../../table/panels/words';
import { send } from '../../table/state/socket';
import { findCard, findCards, useTable } from '../../table/state/store';
import { closePanel, type Panel } from '../../table/state/view';
import { words } from '../../table/words';
import { COLORS } from '../colors';
import { CardImage } from '../panels/CardImage';
import { Container } from '../panels/kit';
import { Label } from '../panels/Label';
import { Row } from '../panels/Panel';
import { Button } from '../panels/Pressable';
import { Sheet } from './Sheet';

const MOST_COUNTERS = 6;

/** Those of the flat table's dialogs that need no keyboard. */
export function Dialog({ panel }: { panel: Panel }) {
  if (panel.kind === 'read') return <Reader card={panel.card} />;
  if (panel.kind === 'number') return <HowMany {...panel} />;
  return panel.kind === 'counters' && <Counters handles={panel.handles} />;
}

function Reader({ card: opened }: { card: CardView }) {
  const t = useWords(words);
  const card = useTable((table) => findCard(table, opened.handle)?.card) ?? opened;
  const [showsOther, setShowsOther] = useState(false);
  const [quarters, setQuarters] = useState(0);
  const picture = (showsOther && card.other_face) || card.picture;
  const counters = Object.entries(card.counters).map(([name, value]) => `${value} ${name}`);
  const remarks = [card.is_deleted && t.deletedHint, counters.join(' · '), ...new Set(card.notes)].filter(Boolean);
  return (
    <Sheet
      title={card.name ?? t.faceDown}
      room={230}
      beside={<CardImage {...{ picture, quarters }} size={500} />}
      onClose={closePanel}
    >
      {remarks.length > 0 && <Label text={remarks.join('\n')} color={COLORS.quiet} maxLines={16} />}
      {card.other_face && <Button label={t.otherFace} icon={RefreshCw} onPress={() => setShowsOther(!showsOther)} />}
      <Button label={t.turn} icon={RotateCw} onPress={() => setQuarters(quarters + 1)} />
    </Sheet>
  );
}

function Stepper({ name, value, onStep }: { name: string; value: string; onStep: (by: number) => void }) {
  const t = useWords(panelWords);
  return (
    <Row flexWrap="no-wrap">
      <Button label={t.fewer(name)} icon={Minus} isIconOnly onPress={() => onStep(-1)} />
      <Container minWidth={56} justifyContent="center">
        <Label text={value} size={20} isBold />
      </Container>
      <Button label={t.more(name)} icon={Plus} isIconOnly onPress={() => onStep(1)} />
    </Row>
  );
}

function HowMany({ title, initial, least, most, run }: Extract<Panel, { kind: 'number' }>) {
  const t = useWords(panelWords);
  const [value, setValue] = useState(initial);
  const step = (by: number) => setValue(clamp(value + by, least, most));
  function confirm() {
    closePanel();
    run(value);
  }
  return (
    <Sheet title={title.replace('…', '')} room={320} onClose={closePanel}>
      <Row justifyContent="space-between" flexWrap="no-wrap">
        <Button label="−5" onPress={() => step(-5)} />
        <Stepper name={t.howMany} value={String(value)} onStep={step} />
        <Button label="+5" onPress={() => step(5)} />
      </Row>
      <Button label={t.ok} emphasis="strong" onPress={confirm} />
    </Sheet>
  );
}

/** Offers the counters on these cards, then those in use elsewhere, or else a plain one. */
function Counters({ handles }: { handles: string[] }) {
  const t = { ...useWords(words), ...useWords(panelWords) };
  const table = useTable();
  const cards = findCards(table, handles).map(({ card }) => card);
  const [names] = useState(() => {
    const inUse = [...cards, ...[...table.piles.values()].flatMap((pile) => pile.cards)];
    return [...new Set([...inUse.flatMap(({ counters }) => Object.keys(counters)), t.counter])].slice(0, MOST_COUNTERS);
  });
  const valueOn = ({ counters }: CardView, name: string) => (Object.hasOwn(counters, name) ? counters[name] : 0);
  function count(name: string, by: number) {
    for (const { handle } of cards) send({ type: 'count', card: handle, name, by });
  }
  return (
    <Sheet title={t.counters} room={340} onClose={closePanel}>
      {names.map((name) => (
        <Row key={name} justifyContent="space-between" flexWrap="no-wrap" paddingLeft={4}>
          <Label text={name} room={140} />
          <Stepper
            name={name}
            value={cards.map((card) => valueOn(card, name)).join(', ')}
            onStep={(by) => count(name, by)}
          />
        </Row>
      ))}
    </Sheet>
  );
}
