import { BookOpen } from 'lucide-react';
import { routes } from '../base/api/routes';
import type { Change, Document } from '../base/api/types';
import { useWords } from '../base/i18n';
import { ProblemNote } from '../base/problems/ProblemNote';
import { edit } from '../base/store/edits';
import { cardsInPlay, useEdition, useGame } from '../base/store/store';
import { useResource } from '../base/store/useResource';
import { Button, EmptyState } from '../base/ui';
import { Scope } from '../shell/settings/scope';
import { Desk } from './Desk';
import { cardMarkdown } from './inserting';
import { words } from './words';

const USUAL_FILE = 'rules.md';

/** The rules as text, beside their pages. */
export function RulebookScreen() {
  const { data: files } = useResource(routes.rulebookFile(useEdition()));
  const file = files && (files.file ?? USUAL_FILE);
  const { data: document, revision, problem } = useResource(file ? routes.document(file) : null);
  if (problem) return <ProblemNote problem={problem} />;
  if (!files || !document) return null;
  if (!files.file || document.text === null) return <Start document={document} isNamed={files.file !== null} />;
  return <Desk key={file} document={document} revision={revision} missingTranslation={files.missing_translation} />;
}

/** Offers to name the game's rules, and to write a first draft of them if their file does not exist. */
function Start({ document, isNamed }: { document: Document; isNamed: boolean }) {
  const t = useWords(words);
  const game = useGame();
  const { variant } = useEdition();
  const { file } = document;
  const exists = document.hash !== null;

  function start() {
    const [card] = game.decks.flatMap(cardsInPlay);
    const changes: Change[] = [];
    if (!exists) {
      const sample = card ? `${cardMarkdown(game.decks, card, t.starterCaption)}\n\n` : '';
      changes.push({ op: 'text', file, text: t.starter(game.name, sample), was: '' });
    }
    if (!isNamed) {
      // The rules are the whole game's, unless this variant has said that it does without them.
      const ofVariant = new Scope(game.settings, variant);
      const scope = ofVariant.own(['rulebook']) === undefined ? new Scope(game.settings) : ofVariant;
      changes.push(...scope.set(['rulebook'], file));
    }
    void edit(t.start, changes);
  }

  return (
    <EmptyState icon={BookOpen} title={isNamed && !exists ? t.missingFile(file) : t.noRules} text={t.noRulesText}>
      <Button variant="primary" onPress={start}>
        {exists ? t.useFile(file) : t.start}
      </Button>
    </EmptyState>
  );
}
