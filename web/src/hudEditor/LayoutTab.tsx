import { useDocument } from '../api/useResource';
import { useWords } from '../i18n';
import { Split, Tabs } from '../ui';
import { Canvas } from './canvas/Canvas';
import { PreviewsTab } from './inspector/PreviewsTab';
import { StateTab } from './inspector/StateTab';
import { WidgetTab } from './inspector/WidgetTab';
import { LayoutContext, useLayoutEditor } from './model/context';
import type { Layout } from './model/layout';
import { PreviewProvider } from './model/PreviewProvider';
import type { HudLibrary, LayoutEntry } from './model/protocol';
import { useOpenLayout } from './model/useOpenLayout';
import { Outline } from './outline/Outline';
import { words } from './words';

type Props = { entry: LayoutEntry; library: HudLibrary };

export function LayoutTab(props: Props) {
  const document = useDocument(props.entry.file);
  return document?.json ? <Columns {...props} layout={document.json as Layout} /> : null;
}

const panes = [
  { id: 'outline', size: 272, min: 220, content: <Outline /> },
  { id: 'canvas', min: 320, content: <Canvas /> },
  { id: 'inspector', size: 340, min: 300, content: <Inspector /> },
];
const columns = <Split id="hud" panes={panes} />;

function Columns({ entry, library, layout }: Props & { layout: Layout }) {
  return (
    <LayoutContext value={useOpenLayout(entry, layout, library)}>
      <PreviewProvider>{columns}</PreviewProvider>
    </LayoutContext>
  );
}

function Inspector() {
  const t = useWords(words);
  const { subTab, setView } = useLayoutEditor();
  const tabs = (['widget', 'state', 'previews', 'problems', 'json'] as const).map((id) => ({ id, label: t[id] }));
  return (
    <Tabs label={t.inspector} value={subTab} tabs={tabs} onChange={(id) => setView({ subTab: id })}>
      {subTab === 'widget' && <WidgetTab />}
      {subTab === 'state' && <StateTab />}
      {subTab === 'previews' && <PreviewsTab />}
    </Tabs>
  );
}
