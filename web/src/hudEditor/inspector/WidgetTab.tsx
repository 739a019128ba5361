import { MousePointerClick } from 'lucide-react';
import { memo } from 'react';
import { useWords } from '../../base/i18n';
import { EmptyState, Hint, Section } from '../../base/ui';
import { Choice, Quantity } from './fields/basic';
import { ConditionRows, KeyCondition } from './fields/ConditionField';
import { Form, useRead, useValue } from './form';
import { asList } from './json';
import { readableKeys } from './keys';
import { Buttons, Options } from './widget/Answers';
import { Chips, Spotlight } from './widget/Chips';
import { Identity } from './widget/Identity';
import { Jumps, Stop } from './widget/Jumps';
import { uses, type WidgetProps } from './widget/kinds';
import { PanelWidgets } from './widget/PanelWidgets';
import { PerDevice, Placement } from './widget/Placement';
import { StyleSection } from './widget/StyleSection';
import { TextSection } from './widget/TextSection';
import { Theme } from './widget/Theme';
import { Timing } from './widget/Timing';
import { words } from './words';

const lists = ['buttons', 'counters', 'badges'] as const;

export const WidgetTab = memo(() => (
  <Form>
    <Selected />
  </Form>
));

function Selected() {
  const t = useWords(words);
  const widget = useRead(({ selected }) => selected && { path: selected.path, kind: selected.widget.kind });
  // A widget of any kind draws these lists if its file has them, so they must then be editable too.
  const filled = useRead(({ selected }) => lists.filter((list) => asList(selected?.widget[list]).length > 0));
  if (!widget) return <EmptyState icon={MousePointerClick} title={t.noWidget} text={t.aboutNoWidget} />;
  const { path, kind } = widget;
  const has = (list: (typeof lists)[number]) => uses(kind, list) || filled.includes(list);
  return (
    <>
      <Jumps />
      <Stop at="content" />
      <Identity {...widget} />
      <TextSection {...widget} />
      {kind === 'panel' && <PanelWidgets {...widget} />}
      {kind === 'choice' && <Options {...widget} />}
      {kind === 'card_spotlight' && <Spotlight {...widget} />}
      {kind === 'player_panel' && <Players {...widget} />}
      {kind === 'log' && <Log {...widget} />}
      {has('buttons') && <Buttons {...widget} />}
      {has('counters') && <Chips path={path} list="counters" />}
      {has('badges') && <Chips path={path} list="badges" />}
      <Stop at="placement" />
      <Placement {...widget} />
      <PerDevice {...widget} />
      <Stop at="condition" />
      <Condition {...widget} />
      <Timing {...widget} />
      <Stop at="theme" />
      <Theme {...widget} />
      <Stop at="style" />
      <StyleSection {...widget} />
    </>
  );
}

function Condition({ path }: WidgetProps) {
  const t = useWords(words);
  const at = [...path, 'when'];
  const hint = useValue(at) === undefined ? t.noCondition : t.aboutCondition;
  return (
    <Section title={t.condition}>
      <Hint>{hint}</Hint>
      <ConditionRows path={at} label={t.condition} />
    </Section>
  );
}

function Players({ path }: WidgetProps) {
  const t = useWords(words);
  return (
    <Section title={t.players}>
      <KeyCondition path={[...path, 'active_when']} label={t.activeWhen} unbound={t.never} />
      <Hint>{t.aboutPlayers}</Hint>
    </Section>
  );
}

function Log({ path }: WidgetProps) {
  const t = useWords(words);
  const keys = useRead((editor) => readableKeys(editor).filter(({ type }) => (type ?? 'list') === 'list'));
  const options = [
    { id: '', label: t.whatScriptsSay },
    ...keys.map(({ binding }) => ({ id: binding, label: binding })),
  ];
  return (
    <Section title={t.log}>
      <Choice path={[...path, 'source']} label={t.source} options={options} usual="" hint={t.aboutSource} />
      <Quantity path={[...path, 'lines']} label={t.logLength} unit={t.lines} inherited={5} />
    </Section>
  );
}
