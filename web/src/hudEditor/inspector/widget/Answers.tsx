import type { Step } from '../../../base/api/types';
import { useWords } from '../../../base/i18n';
import { valueAt } from '../../../base/store/changes';
import { Hint, Section, Select } from '../../../base/ui';
import type { ButtonLook, ButtonState } from '../../model/layout';
import { freeId } from '../../outline/starters';
import { BoundText } from '../fields/BoundText';
import { Choice, Group, NameField, Quantity } from '../fields/basic';
import { ColourField } from '../fields/ColourField';
import { KeyCondition } from '../fields/ConditionField';
import { IconField } from '../fields/IconField';
import { ImageField } from '../fields/ImageField';
import { ItemList } from '../fields/Item';
import { type Setting, useForm, useRead, useValue } from '../form';
import { asList, asNumber, asObject, asText, type Maybe } from '../json';
import { valueWords } from '../valueWords';
import { words } from '../words';
import type { WidgetProps } from './kinds';
import { accentOf } from './platform';

const states: ButtonState[] = ['default', 'hover', 'pressed', 'active', 'disabled'];

/** A question's default answer follows the button or option that it names. */
function useDefaultAnswer(widget: Step[]) {
  const { read } = useForm();
  const path = [...widget, 'timing', 'default_answer'];
  return (id: string, value?: string) => (read(path) === id ? [{ path, value }] : []);
}

function AnswerId({ path, label }: { path: Step[]; label: string }) {
  const t = useWords(words);
  const { read, write } = useForm();
  const follow = useDefaultAnswer(path.slice(0, -2));
  const id = asText(useValue([...path, 'id']));
  const isTaken = (name: string) => asList(read(path.slice(0, -1))).some((other) => asObject(other).id === name);
  return (
    <NameField
      label={label}
      value={id}
      refusal={(name) => (name === '' ? t.idIsNeeded : isTaken(name) && t.idIsTaken(name))}
      onRename={(name) => write(t.changeOf(label), [{ path: [...path, 'id'], value: name }, ...follow(id, name)])}
    />
  );
}

export function Buttons({ path, kind }: WidgetProps) {
  const t = useWords(words);
  return (
    <Section title={t.buttons}>
      {kind === 'choice' && <Hint>{t.aboutChoiceButtons}</Hint>}
      <ItemList
        path={[...path, 'buttons']}
        nameOf={t.button}
        addLabel={t.addButton}
        make={(ids) => ({ id: freeId('action', ids), label: t.button(ids.length + 1) })}
        lastIsNeeded={kind === 'prompt' && t.promptNeedsButton}
        alsoRemoved={useDefaultAnswer(path)}
      >
        {(button) => <ButtonFields path={button} />}
      </ItemList>
    </Section>
  );
}

function ButtonFields({ path }: { path: Step[] }) {
  const t = useWords(words);
  const names = useWords(valueWords);
  const { now } = useForm();
  const state = useRead(({ buttonState }) => buttonState);
  const differing = Object.keys(asObject(useValue([...path, 'states'])));
  return (
    <>
      <AnswerId path={path} label={t.actionId} />
      <Select
        label={t.editedState}
        labelPlace="beside"
        value={state}
        options={states.map((id) => ({ id, label: names[id], detail: differing.includes(id) ? t.differs : undefined }))}
        hint={state === 'default' ? undefined : t.aboutStates}
        onChange={(buttonState) => now().setView({ buttonState })}
      />
      <Look key={state} path={path} state={state} />
      <KeyCondition path={[...path, 'enabled_when']} label={t.enabledWhen} unbound={t.always} />
      <KeyCondition path={[...path, 'active_when']} label={t.activeWhen} unbound={t.never} />
    </>
  );
}

function Look({ path, state }: { path: Step[]; state: ButtonState }) {
  const t = useWords(words);
  const isDefault = state === 'default';
  const own = isDefault ? path : [...path, 'states', state];
  const theme = asObject(useValue([...path.slice(0, -2), 'theme']));
  const id = useValue([...path, 'id']);
  const tone = useValue([...own, 'tone']);
  // The button's own look is only read while another state inherits it.
  const base = asObject(useRead(({ layout }) => (isDefault ? {} : { ...asObject(valueAt(layout, path)), states: {} })));
  const field = (key: keyof ButtonLook, label: string, otherwise?: Maybe): Setting => ({
    path: [...own, key],
    label,
    inherited: base[key] ?? otherwise,
    isSparse: !isDefault,
  });
  const ownTone = tone ?? base.tone;
  const accent = ownTone === undefined ? (theme.accent ?? accentOf(theme.tone)) : accentOf(ownTone);
  return (
    <>
      <BoundText {...field('label', t.label, id)} />
      <IconField {...field('icon', t.icon)} />
      <ImageField {...field('icon_image', t.iconImage)} />
      <ImageField {...field('image', t.backImage)} />
      <Choice {...field('tone', t.tone, theme.tone ?? 'neutral')} />
      <ColourField {...field('accent', t.accent, accent)} {...(tone !== undefined && { inherited: accent })} />
      <Choice {...field('emphasis', t.emphasis, 'normal')} />
    </>
  );
}

export function Options({ path }: WidgetProps) {
  const t = useWords(words);
  const least = asNumber(useValue([...path, 'min_picks']));
  const most = asNumber(useValue([...path, 'max_picks']));
  const isSearchOn = useValue([...path, 'search']) === 'on';
  return (
    <Section title={t.choices}>
      <ItemList
        path={[...path, 'options']}
        nameOf={t.option}
        addLabel={t.addOption}
        make={(ids) => ({ id: freeId('option', ids), label: t.option(ids.length + 1) })}
        alsoRemoved={useDefaultAnswer(path)}
      >
        {(option) => <OptionFields path={option} />}
      </ItemList>
      <Group title={t.picking}>
        <Quantity path={[...path, 'min_picks']} label={t.fewestPicks} inherited={1} max={most ?? 999} />
        <Quantity path={[...path, 'max_picks']} label={t.mostPicks} inherited={least || 1} min={least || 1} max={999} />
        <Choice path={[...path, 'search']} label={t.searchBox} usual="auto" hint={t.aboutSearch} />
        <BoundText
          path={[...path, 'search_placeholder']}
          label={t.searchPlaceholder}
          disabledReason={!isSearchOn && t.placeholderNeedsOn}
        />
      </Group>
    </Section>
  );
}

function OptionFields({ path }: { path: Step[] }) {
  const t = useWords(words);
  const id = useValue([...path, 'id']);
  return (
    <>
      <AnswerId path={path} label={t.optionId} />
      <BoundText path={[...path, 'label']} label={t.label} inherited={id} />
      <BoundText path={[...path, 'description']} label={t.description} />
      <IconField path={[...path, 'icon']} label={t.icon} />
      <ImageField path={[...path, 'icon_image']} label={t.iconImage} />
      <KeyCondition path={[...path, 'enabled_when']} label={t.enabledWhen} unbound={t.always} />
    </>
  );
}
