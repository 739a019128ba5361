import type { Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { Hint, Section } from '../../../base/ui';
import { BoundText } from '../fields/BoundText';
import { Choice, Flag, Group } from '../fields/basic';
import { CardField } from '../fields/CardField';
import { ColourField } from '../fields/ColourField';
import { KeyCondition } from '../fields/ConditionField';
import { IconField } from '../fields/IconField';
import { ImageField } from '../fields/ImageField';
import { ItemList } from '../fields/Item';
import { useValue } from '../form';
import { words } from '../words';
import type { WidgetProps } from './kinds';

type List = 'counters' | 'badges' | 'stats';

function ChipList({ path, list }: { path: Step[]; list: List }) {
  const t = useWords(words);
  const nameOf = { counters: t.counter, badges: t.badge, stats: t.stat }[list];
  const addLabel = { counters: t.addCounter, badges: t.addBadge, stats: t.addStat }[list];
  return (
    <ItemList
      path={[...path, list]}
      nameOf={nameOf}
      addLabel={addLabel}
      make={({ length }) => ({ label: nameOf(length + 1), ...(list !== 'badges' && { value: 0 }) })}
    >
      {(chip) => <ChipFields path={chip} />}
    </ItemList>
  );
}

function ChipFields({ path }: { path: Step[] }) {
  const t = useWords(words);
  const symbols = [useValue([...path, 'icon']), useValue([...path, 'icon_image'])];
  const hint = symbols.some(Boolean) ? t.labelIsTooltip : undefined;
  return (
    <>
      <BoundText path={[...path, 'label']} label={t.label} hint={hint} />
      <BoundText path={[...path, 'value']} label={t.value} isAmount />
      <Choice path={[...path, 'change']} label={t.change} usual="same" />
      <IconField path={[...path, 'icon']} label={t.icon} />
      <ImageField path={[...path, 'icon_image']} label={t.iconImage} />
      <ColourField path={[...path, 'accent']} label={t.accent} />
      <KeyCondition path={[...path, 'when']} label={t.shownWhen} unbound={t.always} />
    </>
  );
}

export function Chips({ path, list }: { path: Step[]; list: 'counters' | 'badges' }) {
  const t = useWords(words);
  return (
    <Section title={t[list]}>
      <ChipList path={path} list={list} />
    </Section>
  );
}

export function Spotlight({ path }: WidgetProps) {
  const t = useWords(words);
  return (
    <Section title={t.card}>
      <BoundText path={[...path, 'entity']} label={t.entityId} isAmount />
      <CardField path={[...path, 'card']} label={t.cardId} />
      <Hint>{t.aboutSpotlight}</Hint>
      <BoundText path={[...path, 'card_label']} label={t.cardLabel} ifEmpty={t.cardLabelIsNeeded} />
      <Flag path={[...path, 'show_counters']} label={t.showCounters} />
      <Group title={t.stats}>
        <ChipList path={path} list="stats" />
      </Group>
    </Section>
  );
}
