import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { JsonValue, Step } from '../base/api/types';
import { useWords } from '../base/i18n';
import { valueAt } from '../base/store/changes';
import { edit } from '../base/store/edits';
import { Button, ColorField, type Option, Select, TextField } from '../base/ui';
import { asText, keysOf } from '../shell/settings/json';
import type { Scope } from '../shell/settings/scope';
import { familyOf, useFamilies } from './families';
import styles from './Layout.module.css';
import { words } from './words';

/** A value in `game.json` that is laid over a template's. `shown` is what holds while the game has none of its own. */
export type Setting = {
  label: string;
  own: JsonValue | undefined;
  shown: JsonValue | undefined;
  set: (value: JsonValue | undefined, gesture?: string) => void;
  onReset: (() => void) | false;
};

export function settingAt(
  scope: Scope,
  path: Step[],
  label: string,
  shown: JsonValue | undefined,
  step: string,
): Setting {
  const own = scope.own(path);
  const set: Setting['set'] = (value, gesture) => void edit(step, scope.set(path, value), gesture);
  return { label, own, shown, set, onReset: own !== undefined && (() => set(undefined)) };
}

export const isWorkedOut = (json: JsonValue | undefined) => JSON.stringify(json ?? '').includes('{{');

type SettingFieldProps = { setting: Setting; template: JsonValue | undefined };

export function ColorSetting({ setting: { label, own, shown, set, onReset }, template }: SettingFieldProps) {
  const t = useWords(words);
  const value = own ?? shown;

  function describeValue(): string {
    if (value === undefined) return t.none;
    if (typeof value !== 'string') return t.gradient;
    return isWorkedOut(value) ? t.automatic : value;
  }

  const inherited = describeValue();
  return (
    <ColorField
      label={label}
      labelPlace="beside"
      value={asText(own)}
      inherited={inherited}
      resolved={asText(valueAt(template, ['colors', asText(value) ?? '']))}
      onReset={onReset}
      onChange={set}
    />
  );
}

const familiesIn = (json: JsonValue | undefined) => [json ?? []].flat().map(String).map(familyOf).join(', ');

/** A choice of font. With a `template`, its named fonts are offered before the families. */
export function FontSetting({ setting: { label, own, shown, set, onReset }, template }: SettingFieldProps) {
  const t = useWords(words);
  const fonts = useFamilies();
  const named = keysOf(valueAt(template, ['fonts'])).map((id) => ({
    id,
    label: id,
    detail: familiesIn(valueAt(template, ['fonts', id])),
  }));
  const options: Option[] = [
    ...named,
    ...fonts.filter((id) => named.every((option) => option.id !== id)).map((id) => ({ id, label: id })),
  ];
  return (
    <Select
      label={label}
      labelPlace="beside"
      value={own === undefined ? undefined : familiesIn(own)}
      placeholder={isWorkedOut(shown) ? t.automatic : familiesIn(shown ?? 'sans')}
      options={options}
      onReset={onReset}
      onChange={(font) => set(font)}
    />
  );
}

type AddFormProps = { label: string; button: string; taken: string[]; onAdd: (name: string) => void };

/** Asks for a name that is not yet taken. */
export function AddForm({ label, button, taken, onAdd }: AddFormProps) {
  const t = useWords(words);
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const isTaken = taken.includes(name);
  return (
    <form
      className={styles.row}
      onSubmit={(event) => {
        event.preventDefault();
        if (!name || isTaken) return;
        onAdd(name);
        setTyped('');
      }}
    >
      <TextField
        label={label}
        labelPlace="hidden"
        placeholder={label}
        error={isTaken && t.nameTaken(name)}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" icon={Plus} disabledReason={(!name && t.typeNameFirst) || (isTaken && t.nameTaken(name))}>
        {button}
      </Button>
    </form>
  );
}
