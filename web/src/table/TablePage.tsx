import { useEffect } from 'react';
import { useWords } from '../base/i18n';
import { ActionMenu } from './actions/ActionMenu';
import { HoverPreview } from './cards/HoverPreview';
import { Bar } from './choices/Bar';
import { Chrome } from './chrome/Chrome';
import { Notices, Overlays } from './chrome/Overlays';
import { Felt } from './felt/Felt';
import { Carried } from './gestures/Carried';
import { HudLayer } from './HudLayer';
import { InHeadset } from './headset/Headset';
import { useHeadset } from './headset/session';
import { OpenPanel } from './panels/OpenPanel';
import { useTable } from './state/store';
import { useView } from './state/view';
import { words } from './words';

export function TablePage() {
  const t = useWords(words);
  const game = useTable((table) => table.game);
  const isInHeadset = useHeadset(({ isEntered }) => isEntered);
  const name = game?.name;
  useEffect(() => {
    if (name) document.title = `${name} · Overhand`;
  }, [name]);

  if (isInHeadset) return <InHeadset />;
  return (
    <>
      {game ? (
        <main>
          <Felt game={game} />
          <HudLayer game={game} />
          <Chrome />
          <Bar />
          <Overlays />
          <HoverPreview />
          <Carried />
          <Opened />
        </main>
      ) : (
        <p>{t.connecting}</p>
      )}
      <Notices />
    </>
  );
}

function Opened() {
  const menu = useView((view) => view.menu);
  const panel = useView((view) => view.panel);
  return (
    <>
      {menu && <ActionMenu key={JSON.stringify(menu)} {...menu} />}
      {panel && <OpenPanel key={panel.kind} panel={panel} />}
    </>
  );
}
