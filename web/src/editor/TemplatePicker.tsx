import { useMemo } from 'react';
import type { TemplateEntry } from '../base/api/types';
import { useWords } from '../base/i18n';
import { useGame } from '../base/store/store';
import { Select } from '../base/ui';
import { useSteady } from '../base/ui/useSteady';
import { navigate } from '../shell/navigation/routes';
import styles from './Editor.module.css';
import { words } from './words';

export function TemplatePicker({ entry }: { entry: TemplateEntry }) {
  const t = useWords(words);
  const { templates, decks } = useGame();
  const used = new Set(decks.flatMap((deck) => deck.cards.map((card) => card.template)));
  const hasProxies = decks.some((deck) => deck.source === 'decklist');
  const rank = ({ id, file }: TemplateEntry) => {
    if (used.has(id)) return 0;
    return file ? 1 : 2;
  };
  const options = templates
    .filter((listed) => listed === entry || !listed.pack || hasProxies)
    .sort((a, b) => rank(a) - rank(b))
    .map((listed) => ({
      id: listed.id,
      label: listed.pack ? `${listed.name} (${listed.id})` : listed.name,
      detail: [t.inUse, t.inGame, t.builtIn][rank(listed)],
    }));
  const steady = useSteady(options);
  return useMemo(
    () => (
      <Select
        className={styles.picker}
        label={t.template}
        labelPlace="hidden"
        value={entry.id}
        options={steady}
        onChange={(template) => navigate('editor', { template })}
      />
    ),
    [t, entry.id, steady],
  );
}
