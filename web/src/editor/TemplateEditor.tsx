import { lazy, Suspense, useMemo, useState } from 'react';
import type { TemplateEntry } from '../base/api/types';
import { ProblemNote } from '../base/problems/ProblemNote';
import { useGame, useSelectedCard } from '../base/store/store';
import { Split, Toolbar } from '../base/ui';
import { type Editor, EditorContext } from './context';
import styles from './Editor.module.css';
import { EditorToolbar, type Mode } from './EditorToolbar';
import { Inspector } from './inspector/Inspector';
import { cardsFor } from './model/cards';
import type { SlotPath } from './model/slots';
import { keysFor, transformed } from './model/transform';
import { exists, setKeys } from './model/writes';
import { Sidebar } from './sidebar/Sidebar';
import { StagePane } from './stage/StagePane';
import { TemplatePicker } from './TemplatePicker';
import { useArrival } from './useArrival';
import { useOpenTemplate } from './useOpenTemplate';
import { useRendering } from './useRendering';

const JsonPane = lazy(async () => ({ default: (await import('./JsonPane')).JsonPane }));

const USUAL_PICTURE_WIDTH = 750;

export function TemplateEditor({ entry }: { entry: TemplateEntry }) {
  const game = useGame();

  const { template, problem } = useOpenTemplate(entry.id);
  const { cards, isUsed } = useMemo(() => cardsFor(game, entry), [game, entry]);
  const selectedKey = useSelectedCard()?.card.key;
  const card = cards.find((inDeck) => inDeck.card.key === selectedKey) ?? cards[0];
  const [pictureWidth, setPictureWidth] = useState(USUAL_PICTURE_WIDTH);
  const rendering = useRendering(entry, card?.card.key, pictureWidth);
  const [chosen, select] = useState<SlotPath[]>([]);
  const [mode, setMode] = useState<Mode>('design');

  const showSlot = (path: SlotPath) => {
    select([path]);
    setMode('design');
  };
  useArrival(template?.slots, rendering, showSlot, () => setMode('json'));

  if (!template) {
    return (
      <div className={styles.screen}>
        <Toolbar>
          <TemplatePicker entry={entry} />
        </Toolbar>
        {problem && (
          <div className={styles.notice}>
            <ProblemNote problem={problem} />
          </div>
        )}
      </div>
    );
  }

  const editor: Editor = {
    template,
    rendering,
    cards,
    card,
    selection: chosen.filter((path) => exists(template, path)),
    select,
    transform: (label, transforms, gesture) => {
      const { face, picture, moved } = rendering;
      if (!face || !picture) return;
      const writes = transforms.flatMap((transform) =>
        setKeys(template, transform.path, keysFor(transform, template.slots, face)),
      );
      if (writes.length === 0) return;
      const shown = { from: moved?.from ?? picture, boxes: transformed(face.slots, transforms) };
      rendering.showMoved(shown, template.save(label, writes, gesture));
    },
  };

  const json = (
    <Suspense>
      <JsonPane />
    </Suspense>
  );
  return (
    <EditorContext value={editor}>
      <div className={styles.screen}>
        <EditorToolbar entry={entry} mode={mode} onMode={setMode} />
        <div className={styles.panes}>
          <Split
            id="editor"
            panes={[
              mode === 'design' && { id: 'layers', size: 232, min: 180, content: <Sidebar /> },
              {
                id: 'stage',
                min: 380,
                content: <StagePane isUsed={isUsed} isJsonShown={mode === 'json'} onPictureWidth={setPictureWidth} />,
              },
              mode === 'design' && { id: 'inspector', size: 288, min: 260, content: <Inspector /> },
              mode === 'json' && { id: 'json', size: '52%', min: 280, content: json },
            ]}
          />
        </div>
      </div>
    </EditorContext>
  );
}
