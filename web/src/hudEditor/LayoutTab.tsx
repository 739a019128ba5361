import { Component, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { createStore } from 'zustand';
import type { HudLibrary, JsonValue, LayoutEntry } from '../base/api/types';
import { useWords } from '../base/i18n';
import { useDocument } from '../base/store/useResource';
import { Split } from '../base/ui';
import type { Target } from '../shell/navigation/routes';
import { Canvas } from './canvas/Canvas';
import styles from './HudScreen.module.css';
import { Inspector } from './Inspector';
import { JsonTab } from './json/JsonTab';
import { LayoutContext } from './model/context';
import { useKept } from './model/kept';
import type { Layout } from './model/layout';
import { newPreviewer } from './model/previewer';
import { useLayoutProblems } from './model/problems';
import { asLayout } from './model/soundness';
import { SourceContext, useSource } from './model/source';
import { useOpenLayout } from './model/useOpenLayout';
import { usePreviewRequests } from './model/usePreviewRequests';
import { findWidget } from './model/widgets';
import { Outline } from './outline/Outline';
import { ProblemList } from './ProblemList';
import { StatusBar } from './StatusBar';
import { words } from './words';

type Props = { entry: LayoutEntry; library: HudLibrary; target: Target | undefined };

export function LayoutTab({ entry, library, target }: Props) {
  const { id, file } = entry;
  const { json = null, text = null, hash } = useDocument(file) ?? {};
  const largest = library.largest_layout;
  const source = useMemo(
    () => hash !== undefined && { id, document: { file, text, hash }, largest, target },
    [id, file, text, hash, largest, target],
  );
  const layout = useKept(useMemo(() => asLayout(json), [json]));
  if (!source) return null;
  return (
    <SourceContext value={source}>
      <FormGuard layout={layout}>{layout ? <Form {...{ library, layout, json }} /> : <TextOnly />}</FormGuard>
    </SourceContext>
  );
}

// Made once, so that a column is painted again only when something that it reads has changed.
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

function Form({ library, layout, json }: { library: HudLibrary; layout: Layout; json: JsonValue }) {
  const [previewer] = useState(newPreviewer);
  const editor = useOpenLayout(layout, json, useKept(library), previewer);
  const [stores] = useState(() => ({ editor: createStore(() => editor), preview: previewer.latest }));
  const { target } = useSource();
  useLayoutEffect(() => stores.editor.setState(editor, true), [stores, editor]);
  usePreviewRequests(previewer, editor, library);

  const arrive = useEffectEvent(({ slot, line, tab }: Target) => {
    const found = findWidget(layout, slot);
    if (found) editor.select(found.path);
    else if (line || tab === 'json') editor.setView({ subTab: 'json' });
  });
  useEffect(() => {
    if (target) arrive(target);
  }, [target]);

  return <LayoutContext value={stores}>{columns}</LayoutContext>;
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

/**
 * Falls back to the text editor if the form throws. A hand-written file can hold anything anywhere, and can still be
 * mended as text.
 */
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
