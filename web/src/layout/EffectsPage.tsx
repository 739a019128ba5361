import { ClipboardCopy, FileWarning, Hash } from 'lucide-react';
import { useState } from 'react';
import { get } from '../base/api/client';
import { routes } from '../base/api/routes';
import type { Change, Document, JsonValue, Step } from '../base/api/types';
import { useWords } from '../base/i18n';
import { reportFailure } from '../base/problems/reportFailure';
import { isObject, setChange, valueAt } from '../base/store/changes';
import { edit } from '../base/store/edits';
import { useGame } from '../base/store/store';
import { useDocument } from '../base/store/useResource';
import { Button, EmptyState, Hint, IconButton, TextField } from '../base/ui';
import { navigate } from '../shell/navigation/routes';
import { asText, keysOf, membersOf } from '../shell/settings/json';
import { isEditable } from '../shell/sheet/editable';
import { copyCode } from './clipboard';
import { Entry, TranslateInto, Uses, useTranslation } from './Entry';
import { callOf, effectsFile, formsOf, parametersOf, renderOf, renderPath } from './effects';
import styles from './Layout.module.css';
import { Page } from './Page';
import { AddForm } from './settingFields';
import { words } from './words';

const changeIn = (book: Document, path: Step[], value: JsonValue | undefined) =>
  setChange(book.file, book.json, path, value);

type SentencesProps = {
  book: Document;
  name: string;
  label: string;
  language: string;
  autoFocus?: boolean;
  original?: JsonValue;
};

/**
 * The fields for an effect's sentence in one language. A translation has an `original`, and is removed when it is
 * emptied.
 */
function Sentences({ book, name, label, language, autoFocus, original }: SentencesProps) {
  const t = useWords(words);
  const effect = valueAt(book.json, [name]);
  const render = renderOf(effect);
  const path = [name, ...renderPath(effect)];
  const set = (at: Step[], text: string | undefined, gesture: string) =>
    edit(t.change(name), [changeIn(book, at, text)], gesture);
  const shared = {
    labelPlace: 'beside',
    rows: 1,
    placeholder: original === undefined ? t.sentenceExample : t.notTranslated,
  } as const;

  if (!isObject(render ?? renderOf(original))) {
    const onChange = (text: string, gesture: string) =>
      set(path, text || original === undefined ? text : undefined, gesture);
    return (
      <TextField {...shared} label={label} autoFocus={autoFocus} value={asText(render) ?? ''} onChange={onChange} />
    );
  }
  const names: Record<string, string> = {
    zero: t.formZero,
    one: t.formOne,
    two: t.formTwo,
    few: t.formFew,
    many: t.formMany,
    other: t.formOther,
  };
  return formsOf(render, language).map((form) => (
    <TextField
      {...shared}
      key={form}
      label={`${label}: ${names[form] ?? form}`}
      value={asText(valueAt(render, [form])) ?? ''}
      onChange={(text, gesture) =>
        set([...path, form], text || (form === 'other' && original === undefined) ? text : undefined, gesture)
      }
    />
  ));
}

function Defaults({ book, name }: { book: Document; name: string }) {
  const t = useWords(words);
  const effect = valueAt(book.json, [name]);

  function set(key: string, text: string, gesture: string) {
    const change =
      renderPath(effect).length === 0
        ? changeIn(book, [name], { render: effect ?? '', defaults: { [key]: text } })
        : changeIn(book, [name, 'defaults', key], text || undefined);
    void edit(t.change(name), [change], gesture);
  }

  return parametersOf(effect).map((key) => (
    <TextField
      key={key}
      label={t.defaultOf(key)}
      labelPlace="beside"
      placeholder={t.eachCardGivesIt}
      value={String(valueAt(effect, ['defaults', key]) ?? '')}
      onChange={(text, gesture) => set(key, text, gesture)}
    />
  ));
}

function ColumnOffer() {
  const t = useWords(words);
  const { decks } = useGame();
  const deck = decks.find((candidate) => isEditable(candidate) && candidate.has_header);
  const hasColumn = decks.some(({ columns }) =>
    columns.some(({ part, key }) => part === 'effects' || key === 'effects'),
  );
  if (hasColumn) return null;
  return (
    <div className={styles.row}>
      <div>{t.needsEffectsColumn}</div>
      {deck && (
        <Button onPress={() => edit(t.addEffectsColumn, [{ op: 'add_column', deck: deck.id, header: 'Effects' }])}>
          {t.addEffectsColumn}
        </Button>
      )}
    </div>
  );
}

export function EffectsPage() {
  const t = useWords(words);
  const { files, languages } = useGame();
  const { own, other } = useTranslation();
  const book = useDocument(effectsFile(files, own.code, true));
  const translated = useDocument(other && effectsFile(files, other.code, false));
  const [added, setAdded] = useState<string>();
  const broken = [book, translated].find((document) => document && document.text !== null && !isObject(document.json));
  const names = keysOf(book?.json);

  /** Renames an effect in every language, or deletes it. */
  async function move(label: string, name: string, to?: string) {
    const otherFiles = languages
      .map((code) => effectsFile(files, code, false))
      .filter((file) => files.includes(file) && file !== book?.file);
    const others = await Promise.all(otherFiles.map((file) => get(routes.document(file)))).catch(reportFailure);
    if (!others || !book) return;
    const changes = [book, ...others].flatMap((document): Change[] => {
      const effect = valueAt(document.json, [name]);
      return effect === undefined
        ? []
        : [...(to ? [changeIn(document, [to], effect)] : []), changeIn(document, [name], undefined)];
    });
    void edit(label, changes);
  }

  if (broken) {
    return (
      <EmptyState icon={FileWarning} title={t.cannotRead(broken.file)}>
        <Button onPress={() => navigate('editor', { file: broken.file })}>{t.openFile}</Button>
      </EmptyState>
    );
  }
  return (
    <Page title={t.effects} about={t.aboutEffects} actions={<TranslateInto />} isShared>
      {book && (
        <AddForm
          label={t.newEffect}
          button={t.addEffect}
          taken={names}
          onAdd={(typed) => {
            const name = typed.replace(/\s+/g, '_');
            setAdded(name);
            if (!names.includes(name)) void edit(t.add(name), [changeIn(book, [name], { render: '' })]);
          }}
        />
      )}
      {names.length > 0 && <ColumnOffer />}
      <div className={styles.entries}>
        {book &&
          membersOf(book.json).map(([name, effect]) => {
            const render = renderOf(effect) ?? '';
            const toggled = isObject(render) ? (render.other ?? '') : { one: render, other: render };
            const actions = (
              <>
                <Uses text={name} part="effects" />
                <IconButton
                  icon={Hash}
                  label={t.sentenceByNumber}
                  isSelected={isObject(render)}
                  onPress={() => edit(t.change(name), [changeIn(book, [name, ...renderPath(effect)], toggled)])}
                />
                <IconButton
                  icon={ClipboardCopy}
                  label={t.copy(callOf(name, effect))}
                  onPress={() => copyCode(callOf(name, effect))}
                />
              </>
            );
            return (
              <Entry
                key={name}
                name={name}
                taken={names}
                actions={actions}
                onRename={(to) => move(t.rename(name), name, to)}
                onDelete={() => move(t.delete(name), name)}
              >
                <Sentences book={book} name={name} label={t.sentence} language={own.code} autoFocus={name === added} />
                {other && translated && (
                  <Sentences book={translated} name={name} label={other.name} language={other.code} original={effect} />
                )}
                <Defaults book={book} name={name} />
              </Entry>
            );
          })}
        <Hint>{t.effectExample}</Hint>
      </div>
    </Page>
  );
}
