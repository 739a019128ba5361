import { ArrowLeft, LayoutTemplate } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useWords } from '../base/i18n';
import { useGame, useSelectedCard, useSelection } from '../base/store/store';
import { Button, EmptyState, Toolbar } from '../base/ui';
import { navigate, useRoute } from '../shell/navigation/routes';
import styles from './Editor.module.css';
import { TemplateEditor } from './TemplateEditor';
import { words } from './words';

const JsonFileEditor = lazy(async () => ({
  default: (await import('../shell/codeEditor/JsonFileEditor')).JsonFileEditor,
}));

/**
 * The template that the card in view had when the user arrived or selected it. The open template stays the same if the
 * card later changes to another.
 */
function useTemplateOfCard(): string | null | undefined {
  const { target } = useRoute();
  const selection = useSelection();
  const template = useSelectedCard()?.card.template;
  const [opened, setOpened] = useState({ target, selection, template });
  if (opened.target === target && opened.selection === selection) return opened.template ?? template;
  setOpened({ target, selection, template });
  return template;
}

/** Opens a template, or any other JSON file of the game. */
export function EditorScreen() {
  const t = useWords(words);
  const { templates } = useGame();
  const { target } = useRoute();
  const ofCard = useTemplateOfCard();

  const inFile = templates.find(({ file }) => file === target.file);
  if (target.file && !inFile) {
    return (
      <div className={styles.screen}>
        <Toolbar>
          <Button variant="quiet" icon={ArrowLeft} onPress={() => history.back()}>
            {t.back}
          </Button>
          <h2>{target.file}</h2>
        </Toolbar>
        <Suspense>
          <JsonFileEditor file={target.file} line={Number(target.line) || undefined} />
        </Suspense>
      </div>
    );
  }

  const named = (id: string | null | undefined) => templates.find((entry) => entry.id === id);
  const entry = inFile ?? named(target.template) ?? named(ofCard) ?? templates[0];
  if (entry) return <TemplateEditor key={entry.id} entry={entry} />;
  return (
    <EmptyState icon={LayoutTemplate} title={t.noTemplates}>
      <Button onPress={() => navigate('layout')}>{t.goToLayout}</Button>
    </EmptyState>
  );
}
