import { Plus } from 'lucide-react';
import { type ComponentType, useMemo, useState } from 'react';
import type { JsonValue } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { useGame } from '../base/store/store';
import { Button, Hint, TextField } from '../base/ui';
import { membersOf } from '../shell/settings/json';
import { useScope } from '../shell/settings/scope';
import { Entry, TranslateInto, Uses, useTranslation } from './Entry';
import { suggestKeywords } from './keywordSuggestions';
import styles from './Layout.module.css';
import { Page } from './Page';
import { AddForm } from './settingFields';
import { readKeyword, readToken, withText, writeKeyword, writeToken } from './vocabulary';
import { words } from './words';

type FieldsProps = {
  name: string;
  json: JsonValue;
  isNew: boolean;
  onChange: (json: JsonValue, gesture: string) => void;
};

function KeywordFields({ name, json, isNew, onChange }: FieldsProps) {
  const t = useWords(words);
  const { own, other } = useTranslation();
  const keyword = readKeyword(json, own.code);
  const field = (key: 'names' | 'reminders', code: string) => ({
    labelPlace: 'beside' as const,
    value: keyword[key][code] ?? '',
    onChange: (text: string, gesture: string) =>
      onChange(writeKeyword({ ...keyword, [key]: withText(keyword[key], code, text, own.code) }, own.code), gesture),
  });
  return (
    <>
      <TextField
        label={t.reminder}
        rows={1}
        placeholder={t.onlyBold}
        autoFocus={isNew}
        {...field('reminders', own.code)}
      />
      {other && (
        <>
          <TextField label={t.nameIn(other.name)} placeholder={name} {...field('names', other.code)} />
          <TextField
            label={t.reminderIn(other.name)}
            rows={1}
            placeholder={t.notTranslated}
            {...field('reminders', other.code)}
          />
        </>
      )}
    </>
  );
}

function TokenFields({ json, isNew, onChange }: FieldsProps) {
  const t = useWords(words);
  const { own, other } = useTranslation();
  const texts = readToken(json, own.code);
  const field = (code: string) => ({
    labelPlace: 'beside' as const,
    value: texts[code] ?? '',
    onChange: (text: string, gesture: string) =>
      onChange(writeToken(withText(texts, code, text, own.code), own.code), gesture),
  });
  return (
    <>
      <TextField label={t.standsFor} placeholder="{icon:gold}" autoFocus={isNew} {...field(own.code)} />
      {other && <TextField label={other.name} placeholder={texts[own.code]} {...field(other.code)} />}
    </>
  );
}

function SuggestedKeywords({ taken, onAdd }: { taken: string[]; onAdd: (name: string, json: JsonValue) => void }) {
  const t = useWords(words);
  const { decks, language } = useGame();
  const suggestions = useMemo(() => suggestKeywords(decks), [decks]).filter(({ word }) => !taken.includes(word));
  if (suggestions.length === 0) return null;
  return (
    <div className={styles.suggestions}>
      <Hint>{t.seenOnCards}</Hint>
      {suggestions.map(({ word, names }) => (
        <Button key={word} icon={Plus} onPress={() => onAdd(word, writeKeyword({ names, reminders: {} }, language))}>
          {word}
        </Button>
      ))}
    </div>
  );
}

type TermsProps = {
  section: 'keywords' | 'tokens';
  newLabel: string;
  addLabel: string;
  example: string;
  Fields: ComponentType<FieldsProps>;
};

function Terms({ section, newLabel, addLabel, example, Fields }: TermsProps) {
  const t = useWords(words);
  const scope = useScope();
  const [added, setAdded] = useState<string>();
  const terms = membersOf(scope.effective([section]));
  const names = terms.map(([name]) => name);

  function add(name: string, json: JsonValue = '') {
    setAdded(name);
    void edit(t.add(name), scope.set([section, name], json));
  }

  return (
    <>
      <AddForm label={newLabel} button={addLabel} taken={names} onAdd={add} />
      {section === 'keywords' && <SuggestedKeywords taken={names} onAdd={add} />}
      <div className={styles.entries}>
        {terms.map(([name, json]) => {
          const path = [section, name];
          const isInherited = scope.inherited(path) !== undefined;
          const rename = (to: string) =>
            edit(t.rename(name), [...scope.set([section, to], json), scope.change(path, undefined)]);
          return (
            <Entry
              key={name}
              name={name}
              taken={names}
              isOverride={isInherited}
              onRename={isInherited ? undefined : rename}
              onDelete={scope.own(path) !== undefined && (() => edit(t.delete(name), scope.set(path, undefined)))}
              actions={<Uses text={name} />}
            >
              <Fields
                name={name}
                json={json}
                isNew={name === added}
                onChange={(value, gesture) => edit(t.change(name), scope.set(path, value), gesture)}
              />
            </Entry>
          );
        })}
        <Hint>{example}</Hint>
      </div>
    </>
  );
}

export function KeywordsPage() {
  const t = useWords(words);
  return (
    <Page title={t.keywords} about={t.aboutKeywords} actions={<TranslateInto />}>
      <Terms
        section="keywords"
        newLabel={t.newKeyword}
        addLabel={t.addKeyword}
        example={t.keywordExample}
        Fields={KeywordFields}
      />
    </Page>
  );
}

export function TokensPage() {
  const t = useWords(words);
  return (
    <Page title={t.tokens} about={t.aboutTokens} actions={<TranslateInto />}>
      <Terms
        section="tokens"
        newLabel={t.newToken}
        addLabel={t.addToken}
        example={t.tokenExample}
        Fields={TokenFields}
      />
    </Page>
  );
}
