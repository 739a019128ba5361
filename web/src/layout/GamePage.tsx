import { Eye, Trash2 } from 'lucide-react';
import { languageName, useLanguage, useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { setEdition, useEdition, useGame } from '../base/store/store';
import { Button, Hint, IconButton, Select, TextField } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { asText } from '../shell/settings/json';
import { Scope, useScope } from '../shell/settings/scope';
import styles from './Layout.module.css';
import { LeftToTranslate } from './LeftToTranslate';
import { addLanguage, LANGUAGES, removeLanguage, translatedCells } from './languages';
import { Group, Page } from './Page';
import { settingAt } from './settingFields';
import { words } from './words';

function Translation({ code, name }: { code: string; name: string }) {
  const t = useWords(words);
  const game = useGame();
  const edition = useEdition();
  const { done, total } = translatedCells(game, code);
  const removal = removeLanguage(game, code);
  const isOnView = edition.language === code;
  const view = (language: string | undefined) => setEdition({ ...edition, language });

  function remove() {
    if (isOnView) view(undefined);
    void edit(t.delete(name), removal);
  }

  return (
    <li>
      <span>
        {name} {total > 0 && <small>{t.cellsTranslated(done, total)}</small>}
      </span>
      <Button
        variant="quiet"
        onPress={() => {
          view(code);
          navigate('cards');
        }}
      >
        {t.translateCards}
      </Button>
      <IconButton
        icon={Eye}
        label={t.previewIn(name)}
        isSelected={isOnView}
        onPress={() => view(isOnView ? undefined : code)}
      />
      <IconButton
        icon={Trash2}
        label={t.delete(name)}
        disabledReason={removal.length === 0 && t.languageIsElsewhere}
        onPress={remove}
      />
    </li>
  );
}

export function GamePage() {
  const t = useWords(words);
  const studioLanguage = useLanguage();
  const game = useGame();
  const edition = useEdition();
  const name = settingAt(useScope(), ['name'], t.gameName, game.name, t.change(t.gameName));
  const option = (id: string) => ({ id, label: languageName(id, studioLanguage), detail: id });
  const options = [...new Set([...LANGUAGES, game.language])]
    .map(option)
    .sort((a, b) => a.label.localeCompare(b.label));
  const others = game.languages.filter((code) => code !== game.language);
  const languageToTranslate = others.find((code) => code === edition.language) ?? others[0];

  async function add(code: string) {
    if (await edit(t.add(option(code).label), addLanguage(game, code))) setEdition({ ...edition, language: code });
  }

  return (
    <Page title={t.game} about={t.aboutGame}>
      <div className={styles.form}>
        <TextField
          label={t.gameName}
          labelPlace="beside"
          placeholder={game.name}
          value={asText(name.own) ?? ''}
          onReset={edition.variant !== undefined && name.onReset}
          onChange={(text, gesture) => name.set(text || undefined, gesture)}
        />
        <Select
          label={t.writtenIn}
          labelPlace="beside"
          hint={t.writtenInHint}
          value={game.language}
          options={options}
          onChange={(code) => edit(t.change(t.writtenIn), new Scope(game.settings).set(['language'], code))}
        />
      </div>
      <Group title={t.translations}>
        {others.length > 0 && (
          <ul className={styles.list}>
            {others.map((code) => (
              <Translation key={code} code={code} name={option(code).label} />
            ))}
          </ul>
        )}
        <div className={styles.form}>
          <Select
            label={t.addLanguage}
            labelPlace="beside"
            value={undefined}
            options={options.filter(({ id }) => id !== game.language && !others.includes(id))}
            onChange={add}
          />
          <Hint>
            {game.decks.some(({ source }) => source === 'workbook' || source === 'link')
              ? t.translateInWorkbook
              : t.addLanguageText}
          </Hint>
        </div>
      </Group>
      {languageToTranslate && <LeftToTranslate code={languageToTranslate} name={option(languageToTranslate).label} />}
    </Page>
  );
}
