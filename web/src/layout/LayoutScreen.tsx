import { useState } from 'react';
import { useGame, useSelectedCard } from '../base/store/store';
import { Split } from '../base/ui';
import { useRoute } from '../shell/navigation/routes';
import { useDrawing } from '../shell/pictures/useDrawing';
import type { Face } from './assignments';
import styles from './Layout.module.css';
import { PageList } from './PageList';
import { PreviewPane } from './PreviewPane';
import { type PageEntry, pageCalled } from './pages';
import { ReadingPage } from './reading/ReadingPage';

export function LayoutScreen() {
  const { tab, id } = useRoute().target;
  const page = pageCalled(useGame(), tab);
  if (page.id !== 'columns') return <PageWithPreview page={page} />;
  // This page has cards of its own. Right after a drop, it also stands alone.
  return (
    <div className={styles.editing}>
      {id !== 'new' && <PageList current={page} />}
      <ReadingPage />
    </div>
  );
}

function PageWithPreview({ page }: { page: PageEntry }) {
  const card = useSelectedCard()?.card;
  const live = useDrawing(card && { card: card.key, with_back: true, with_slots: true });
  const [turned, setTurned] = useState<{ on: string; to: Face }>();
  const usualFace = page.id === 'backs' ? 'back' : 'front';
  const face = turned?.on === page.id ? turned.to : usualFace;
  const turn = (to: Face) => setTurned({ on: page.id, to });

  const editing = (
    <div className={styles.editing}>
      <PageList current={page} />
      <page.View key={page.id} drawing={live.drawing} face={face} onTurn={turn} />
    </div>
  );
  const preview = <PreviewPane live={live} face={face} withSlots={page.id === 'slots'} onTurn={turn} />;
  return (
    <Split
      id="layout"
      panes={[
        { id: 'editing', min: 600, content: editing },
        { id: 'preview', size: '36%', min: 260, content: preview },
      ]}
    />
  );
}
