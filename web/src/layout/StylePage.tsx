import { useState } from 'react';
import { iconUrl } from '../base/api/client';
import { useWords } from '../base/i18n';
import { valueAt } from '../base/store/changes';
import { edit } from '../base/store/edits';
import { useIconSearch } from '../base/store/useIconSearch';
import { useTemplate } from '../base/store/useResource';
import { Button, ComboBox, Hint, Section, TextField } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { asLength, asText, inWords, keysOf, overlaid } from '../shell/settings/json';
import { useScope } from '../shell/settings/scope';
import icons from './Icons.module.css';
import { LabelField } from './LabelField';
import styles from './Layout.module.css';
import { Group, Page, type PageProps } from './Page';
import { AddForm, ColorSetting, FontSetting, isWorkedOut, type Setting, settingAt } from './settingFields';
import { words } from './words';

function EmblemSetting({ setting: { label, own, shown, set, onReset } }: { setting: Setting }) {
  const t = useWords(words);
  const [search, setSearch] = useState('');
  const options = useIconSearch(search.trim())
    ?.slice(0, 40)
    .map((id) => ({ id, label: id, picture: <img className={icons.small} src={iconUrl(id)} alt="" /> }));
  return (
    <ComboBox
      label={label}
      labelPlace="beside"
      placeholder={asText(shown) || t.automatic}
      value={asText(own) ?? ''}
      options={options ?? []}
      onSearch={setSearch}
      onReset={onReset}
      onChange={(icon) => set(icon || undefined)}
    />
  );
}

function ValueSetting({ setting: { label, own, shown, set, onReset } }: { setting: Setting }) {
  const isNumber = (text: string) => typeof (own ?? shown) === 'number' && Number.isFinite(Number(text));
  return (
    <TextField
      label={label}
      labelPlace="beside"
      placeholder={String(shown ?? '')}
      value={String(own ?? '')}
      onReset={onReset}
      onCommit={(text) => {
        if (text === '') set(undefined);
        else set(isNumber(text) ? Number(text) : text);
      }}
    />
  );
}

/** The colours, fonts, values and words that the card's two templates have named. */
export function StylePage({ drawing, onTurn }: PageProps) {
  const t = useWords(words);
  const scope = useScope();
  const front = useTemplate(drawing?.front?.template);
  const back = useTemplate(drawing?.back?.template);
  // The front's names are listed first, and its values override the back's.
  const merged = [back?.merged, front?.merged, scope.effective(['card_layout'])].reduce(
    (below, top) => overlaid(below, top ?? {}),
    front?.merged,
  );
  const namesIn = (section: string) => keysOf(valueAt(merged, [section]));
  const known: Record<string, string> = {
    'fonts.display': t.names,
    'fonts.body': t.rules,
    'colors.ink': t.ink,
    'colors.back': t.back,
    'values.emblem': t.emblem,
  };

  /** The setting for a named value. Changing it turns the card to the face that shows it. */
  function at(section: string, name: string): Setting {
    const label = known[`${section}.${name}`] ?? inWords(name);
    const setting = settingAt(
      scope,
      ['card_layout', section, name],
      label,
      valueAt(merged, [section, name]),
      t.change(label),
    );
    const isOnFront = valueAt(front?.merged, [section, name]) !== undefined;
    const isOnBack = valueAt(back?.merged, [section, name]) !== undefined;
    function set(...change: Parameters<Setting['set']>) {
      if (isOnBack && (!isOnFront || name === 'back' || name === 'emblem')) onTurn('back');
      else if (!isOnBack) onTurn('front');
      setting.set(...change);
    }
    return { ...setting, set };
  }

  const add = (section: string, value: string) => (name: string) =>
    edit(t.add(name), scope.set(['card_layout', section, name], value));
  const isPlain = (name: string) =>
    asLength(valueAt(merged, ['values', name])) !== undefined && !isWorkedOut(valueAt(merged, ['values', name]));
  const values = namesIn('values').filter(isPlain);
  const labels = namesIn('labels');

  return (
    <Page title={t.style} about={t.aboutStyle}>
      <Group title={t.fonts}>
        <div className={styles.fields}>
          {namesIn('fonts').map((name) => (
            <FontSetting key={name} setting={at('fonts', name)} template={undefined} />
          ))}
        </div>
        {front && namesIn('fonts').length === 0 && <Hint>{t.noNamedFonts}</Hint>}
      </Group>
      <Group title={t.colors}>
        <div className={styles.fields}>
          {namesIn('colors').map((name) => (
            <ColorSetting key={name} setting={at('colors', name)} template={merged} />
          ))}
        </div>
        {front && <Hint>{namesIn('colors').length === 0 ? t.noNamedColors : t.automaticColors}</Hint>}
      </Group>
      {values.length + labels.length > 0 && (
        <Group title={t.otherValues}>
          <div className={styles.fields}>
            {values.map((name) => {
              const Field = name === 'emblem' ? EmblemSetting : ValueSetting;
              return <Field key={name} setting={at('values', name)} />;
            })}
            {labels.map((name) => (
              <LabelField
                key={name}
                name={name}
                label={inWords(name)}
                labelPlace="beside"
                usual={valueAt(merged, ['labels', name])}
              />
            ))}
          </div>
        </Group>
      )}
      <div className={styles.folded}>
        <Section title={t.nameYourOwn} isFolded>
          <Hint>{t.nameYourOwnText}</Hint>
          <AddForm label={t.newColor} button={t.addColor} taken={namesIn('colors')} onAdd={add('colors', '#808080')} />
          <AddForm label={t.newFont} button={t.addNamedFont} taken={namesIn('fonts')} onAdd={add('fonts', 'sans')} />
          <div className={styles.row}>
            <Button onPress={() => navigate('layout', { tab: 'fonts' })}>{t.getMoreFonts}</Button>
          </div>
        </Section>
      </div>
    </Page>
  );
}
