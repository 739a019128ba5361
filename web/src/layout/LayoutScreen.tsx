import { useState } from 'react';
import { useGame, useSelectedCard } from '../base/store/store';
import { Split } from '../base/ui';
import { useRoute } from '../shell/navigation/routes';
import { useDrawing } from '../shell/pictures/useDrawing';
import type { Face } from './assignments';
import styles from './Layout.module.css';
import { PageList } from './PageList';
import { PreviewPane } from './PreviewPane';
import { pageCalled } from './pages';

export function LayoutScreen() {
  const page = pageCalled(useGame(), useRoute().target.tab);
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
