import { Component, type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { HudLibrary, LayoutEntry } from '../api/types';
import { useDocument } from '../api/useResource';
import type { Target } from '../app/navigation';
import { useSteady } from '../editor/useSteady';
import { useWords } from '../i18n';
import { Split } from '../ui';
import { Canvas } from './canvas/Canvas';
import styles from './HudScreen.module.css';
import { Inspector } from './Inspector';
import { JsonTab } from './json/JsonTab';
import { LayoutContext } from './model/context';
import type { Layout } from './model/layout';
import { PreviewProvider } from './model/PreviewProvider';
import { newPreviewer } from './model/previewer';
import { useLayoutProblems } from './model/problems';
import { asLayout } from './model/soundness';
import { SourceContext, useSource } from './model/source';
import { useOpenLayout } from './model/useOpenLayout';
import { findWidget } from './model/widgets';
import { Outline } from './outline/Outline';
import { ProblemList } from './ProblemList';
import { StatusBar } from './StatusBar';
import { words } from './words';

type Props = { entry: LayoutEntry; library: HudLibrary; target: Target | undefined };

export function LayoutTab({ entry, library, target }: Props) {
  const document = useDocument(entry.file);
  const { id } = entry;
  const largest = library.largest_layout;
  const source = useMemo(() => document && { id, document, largest, target }, [id, document, largest, target]);
  const layout = useSteady(useMemo(() => asLayout(document?.json ?? null), [document]));
  if (!source) return null;
  return (
    <SourceContext value={source}>
      <FormGuard layout={layout}>{layout ? <Form library={library} layout={layout} /> : <TextOnly />}</FormGuard>
    </SourceContext>
  );
}

// Made once, so that a column is painted again only when a context that it reads has changed.
const columns = (
  <>
    <div className={styles.columns}>
      <Split
        id="hud"
        panes={[
          { id: 'outline', size: 272, min: 220, content: <Outline /> },
          { id: 'canvas', min: 320, content: <Canvas /> },
          { id: 'inspector', size: 340, min: 300, content: <Inspector /> },
        ]}
      />
    </div>
    <LayoutStatus />
  </>
);

function Form({ library, layout }: { library: HudLibrary; layout: Layout }) {
  const [previewer] = useState(newPreviewer);
  const editor = useOpenLayout(layout, useSteady(library), previewer);
  const { target } = useSource();

  const arrive = useEffectEvent(({ slot, line, tab }: Target) => {
    const found = findWidget(layout, slot);
    if (found) editor.select(found.path);
    else if (line || tab === 'json') editor.setView({ subTab: 'json' });
  });
  useEffect(() => target && arrive(target), [target]);

  return (
    <LayoutContext value={editor}>
      <PreviewProvider previewer={previewer} library={library}>
        {columns}
      </PreviewProvider>
    </LayoutContext>
  );
}

function LayoutStatus() {
  const t = useWords(words);
  const { document, largest } = useSource();
  const size = useMemo(() => new TextEncoder().encode(document.text ?? '').length, [document.text]);
  return (
    <StatusBar file={document.file}>
      <span data-near={size > 0.9 * largest || undefined}>{t.size(Math.ceil(size / 1024), largest / 1024)}</span>
    </StatusBar>
  );
}

function TextOnly() {
  const t = useWords(words);
  const { file } = useSource().document;
  return (
    <>
      <div className={styles.textOnly}>
        <section aria-label={t.problems}>
          <h2>{t.unsound}</h2>
          <p>{t.unsoundText}</p>
          <ProblemList problems={useLayoutProblems(file)} file={file} />
        </section>
        <JsonTab />
      </div>
      <LayoutStatus />
    </>
  );
}

type GuardProps = { layout: Layout | undefined; children: ReactNode };
type GuardState = { layout: Layout | undefined; hasFailed: boolean };

/** A file that is written by hand can hold anything anywhere. What the form fails on can still be mended as text. */
class FormGuard extends Component<GuardProps, GuardState> {
  state = { layout: this.props.layout, hasFailed: false };

  static getDerivedStateFromProps({ layout }: GuardProps, state: GuardState) {
    return layout === state.layout ? null : { layout, hasFailed: false };
  }

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  render() {
    return this.state.hasFailed ? <TextOnly /> : this.props.children;
  }
}
