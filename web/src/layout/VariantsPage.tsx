import { Eye, RotateCcw } from 'lucide-react';
import type { JsonValue } from '../base/api/types';
import { useWords } from '../base/i18n';
import { edit } from '../base/store/edits';
import { setEdition, useEdition, useGame } from '../base/store/store';
import { Button, Hint, IconButton, TextField } from '../base/ui';
import { asText, inWords, leavesOf, membersOf } from '../shell/settings/json';
import { Scope } from '../shell/settings/scope';
import { Entry } from './Entry';
import styles from './Layout.module.css';
import { Page } from './Page';
import { AddForm } from './settingFields';
import { words } from './words';

function Differences({ scope }: { scope: Scope }) {
  const t = useWords(words);
  const leaves = leavesOf(scope.own([]) ?? {});
  const known: Record<string, string> = {
    template_default: t.templates,
    template_by_type: t.templates,
    back_default: t.backs,
    back_by_type: t.backs,
    slot_overrides: t.slots,
    colors: t.colors,
    fonts: t.fonts,
    values: t.otherValues,
    keywords: t.keywords,
    tokens: t.tokens,
    name: t.gameName,
    decks: t.decks,
  };
  if (leaves.length === 0) return <Hint>{t.noDifferences}</Hint>;
  return (
    <ul className={styles.list} aria-label={t.differences}>
      {leaves.map(({ path, value }) => {
        const [first = '', ...rest] = path.filter((step) => step !== 'card_layout');
        const label = [known[first] ?? inWords(first), ...rest].join(' › ');
        return (
          <li key={path.join('/')}>
            <span>
              {label} {first !== 'decks' && <small>{[value].flat().join(', ')}</small>}
            </span>
            <IconButton
              icon={RotateCcw}
              label={t.reset(label)}
              onPress={() => edit(t.reset(label), scope.set(path, undefined))}
            />
          </li>
        );
      })}
    </ul>
  );
}

function DeckFilters({ scope }: { scope: Scope }) {
  const t = useWords(words);
  const sheets = new Map(
    useGame()
      .decks.filter(({ source }) => source !== 'decklist')
      .map(({ index, name }) => [index, name]),
  );
  return [...sheets].map(([index, name]) => (
    <TextField
      key={index}
      label={sheets.size > 1 ? t.onlyCardsOf(name) : t.onlyCards}
      labelPlace="beside"
      placeholder={t.onlyCardsExample}
      value={asText(scope.effective(['decks', index, 'where'])) ?? ''}
      onCommit={(text) => edit(t.change(t.onlyCards), scope.setInDeck(index, ['where'], text.trim() || undefined))}
    />
  ));
}

export function VariantsPage() {
  const t = useWords(words);
  const { settings } = useGame();
  const { language, variant: onView } = useEdition();
  const base = new Scope(settings);
  const variants = membersOf(base.own(['variants']));
  const names = variants.map(([name]) => name);
  const view = (variant?: string) => setEdition({ language, variant });

  async function add(name: string) {
    if (await edit(t.add(name), base.set(['variants', name], {}))) view(name);
  }

  /** Renames a variant, or deletes it. */
  async function move(label: string, name: string, json: JsonValue, to?: string) {
    if (name === onView) view();
    const isDone = await edit(label, [
      ...(to ? base.set(['variants', to], json) : []),
      ...base.set(['variants', name], undefined),
    ]);
    if (isDone && to && name === onView) view(to);
  }

  return (
    <Page title={t.variants} about={t.aboutVariants} isShared>
      <AddForm label={t.newVariant} button={t.addVariant} taken={names} onAdd={add} />
      <div className={styles.entries}>
        {variants.map(([name, json]) => (
          <Entry
            key={name}
            name={name}
            taken={names}
            onRename={(to) => move(t.rename(name), name, json, to)}
            onDelete={() => move(t.delete(name), name, json)}
            actions={
              <Button
                variant="quiet"
                icon={Eye}
                aria-pressed={name === onView}
                onPress={() => view(name === onView ? undefined : name)}
              >
                {t.viewAndEdit}
              </Button>
            }
          >
            <DeckFilters scope={new Scope(settings, name)} />
            <Differences scope={new Scope(settings, name)} />
          </Entry>
        ))}
      </div>
    </Page>
  );
}
