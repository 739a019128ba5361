import type { Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { gameNow } from '../../../base/store/store';
import { Hint, type Option, Section, Select } from '../../../base/ui';
import { isQuestion } from '../../outline/kinds';
import { GRID, regionOf } from '../../outline/regions';
import { regionWords } from '../../outline/words';
import { Choice, Flag, Quantity } from '../fields/basic';
import { CardField } from '../fields/CardField';
import { useForm, useRead, useValue } from '../form';
import { asObject, asString, type Maybe } from '../json';
import { valueWords } from '../valueWords';
import { words } from '../words';
import { isInner, screens, type WidgetProps } from './kinds';

const anchors = ['seat', 'card', 'zone'] as const;

function useRegionOptions(): Option[] {
  const names = useWords(regionWords);
  return GRID.map((id) => ({ id, label: names[id] }));
}

export function Placement({ path, kind }: WidgetProps) {
  const t = useWords(words);
  const isFree = !isInner(path) && !isQuestion(kind);
  return (
    <Section title={t.placement}>
      {isFree ? <Region path={path} /> : <Hint>{isInner(path) ? t.staysInPanel : t.staysInSheet}</Hint>}
      <Quantity path={[...path, 'order']} label={t.order} inherited={0} min={-9999} max={9999} isSparse />
      {isFree && <Attachment path={path} />}
    </Section>
  );
}

function Region({ path }: { path: Step[] }) {
  const t = useWords(words);
  const names = useWords(regionWords);
  const { write } = useForm();
  const region = useRead(({ selected }) => selected && regionOf(selected.widget));
  const move = (to: string) =>
    write(t.changeOf(t.region), [
      { path: [...path, 'region'], value: to },
      { path: [...path, 'attach'], value: to === 'attached' ? { seat: 'each' } : undefined },
    ]);
  return (
    <Select
      label={t.region}
      labelPlace="beside"
      value={region}
      options={[...useRegionOptions(), { id: 'attached', label: names.attached }]}
      onChange={(to) => {
        if (to !== region) move(to);
      }}
    />
  );
}

function Attachment({ path }: { path: Step[] }) {
  const t = useWords(words);
  const { write, read } = useForm();
  const at = [...path, 'attach'];
  const attach = asObject(useValue(at));
  const anchor = anchors.find((candidate) => attach[candidate] !== undefined) ?? '';
  const seats = useRead(({ library }) => library.seats.map(({ id, name }): Option => ({ id, label: name })));
  const zones = useRead(({ library }) => library.zones.map(({ id, name }): Option => ({ id, label: name })));

  function attachTo(next: typeof anchor) {
    const card = gameNow().decks.flatMap((deck) => deck.cards)[0];
    const first = { seat: 'each', card: card?.id ?? '', zone: zones[0]?.id ?? '' };
    const region = read([...path, 'region']);
    write(t.changeOf(t.attachTo), [
      { path: at, value: next ? { [next]: first[next] } : undefined },
      { path: [...path, 'region'], value: !next && region === 'attached' ? undefined : region },
    ]);
  }

  return (
    <>
      <Select<typeof anchor>
        label={t.attachTo}
        labelPlace="beside"
        value={anchor}
        options={[{ id: '', label: t.nothing }, ...anchors.map((id) => ({ id, label: t[id] }))]}
        onChange={(next) => {
          if (next !== anchor) attachTo(next);
        }}
      />
      {anchor === 'seat' && (
        <Choice
          path={[...at, 'seat']}
          label={t.seat}
          options={[{ id: 'each', label: t.eachSeat }, ...seats]}
          isRequired
        />
      )}
      {anchor === 'card' && <CardField path={[...at, 'card']} label={t.card} hint={t.aboutAttachedCard} isRequired />}
      {anchor === 'zone' && <Choice path={[...at, 'zone']} label={t.zone} options={zones} isRequired />}
    </>
  );
}

export function PerDevice({ path, kind }: WidgetProps) {
  const t = useWords(words);
  return (
    <Section title={t.perDevice}>
      {isQuestion(kind) ? (
        <Hint>{t.neverHidden}</Hint>
      ) : (
        screens.map((screen) => <OnScreen key={screen} path={path} kind={kind} screen={screen} />)
      )}
    </Section>
  );
}

function OnScreen({ path, kind, screen }: WidgetProps & { screen: (typeof screens)[number] }) {
  const t = useWords(words);
  const name = useWords(valueWords)[screen];
  const { write } = useForm();
  const at = [...path, 'devices', screen];
  const region = asString(useValue([...at, 'region']));
  const isHidden = useValue([...at, 'hidden']) === true;
  const regions = useRegionOptions();
  const place = (value: Maybe, hidden: Maybe) =>
    write(t.changeOf(name), [
      { path: [...at, 'region'], value },
      { path: [...at, 'hidden'], value: hidden },
    ]);
  return (
    <>
      <Select
        label={name}
        labelPlace="beside"
        value={isHidden ? 'hidden' : region}
        placeholder={t.samePlace}
        options={[{ id: 'hidden', label: t.hidden }, ...(isInner(path) ? [] : regions)]}
        onChange={(id) => (id === 'hidden' ? place(undefined, true) : place(id, undefined))}
        onReset={(isHidden || region !== undefined) && (() => place(undefined, undefined))}
      />
      {kind === 'actions' && !isHidden && <Flag path={[...at, 'menu']} label={t.foldOn(name)} />}
    </>
  );
}
