import { createContext, type ReactNode, use, useEffect, useMemo, useRef } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { Step } from '../../base/api/types';
import { useWords } from '../../base/i18n';
import { valueAt } from '../../base/store/changes';
import { type Schema, useSchema } from '../../shell/codeEditor/useSchema';
import { type LayoutEditor, useEditorStore, type Write } from '../model/context';
import styles from './Inspector.module.css';
import { type Maybe, tidied } from './json';
import { type Rules, rulesAt } from './schema';
import { words } from './words';

type Shared = { store: StoreApi<LayoutEditor>; schema: Schema };

const FormContext = createContext<Shared | null>(null);

/** Lets each field within listen to its own value, so that a keystroke repaints one field and not a hundred. */
export function Form({ children }: { children: ReactNode }) {
  const store = useEditorStore();
  const schema = useSchema('layout');
  const shared = useMemo(() => schema && { store, schema }, [store, schema]);
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // A press may select another widget before the field loses the focus, so the field is left first and its text goes
    // to this widget.
    function leaveField({ target }: PointerEvent) {
      const field = document.activeElement;
      const isOwn = (node: unknown) => node instanceof Node && element.current?.contains(node);
      if (field instanceof HTMLElement && field.matches(':read-write:not([aria-expanded=true])'))
        if (isOwn(field) && !isOwn(target)) field.blur();
    }
    addEventListener('pointerdown', leaveField, true);
    return () => removeEventListener('pointerdown', leaveField, true);
  }, []);

  return (
    <div ref={element} className={styles.form}>
      {shared && <FormContext value={shared}>{children}</FormContext>}
    </div>
  );
}

function useShared(): Shared {
  const shared = use(FormContext);
  if (!shared) throw new Error('A field needs a form around it');
  return shared;
}

/** Repaints the caller only when what it reads has changed. That must be plain JSON. */
export function useRead<T>(read: (editor: LayoutEditor) => T): T {
  const text: string | undefined = useStore(useShared().store, (editor) => JSON.stringify(read(editor)));
  return useMemo(() => (text === undefined ? undefined : JSON.parse(text)), [text]);
}

/** The value at a path in the layout. A null counts as no value, as it does in a file. */
export function useValue(path: Step[]): Maybe {
  return useRead(({ layout }) => valueAt(layout, path) ?? undefined);
}

export function useRules(path: Step[]): Rules {
  return rulesAt(useShared().schema, path);
}

/** Reads and writes the layout from event handlers. It never makes the caller render again. */
export function useForm() {
  const { store, schema } = useShared();
  const now = store.getState;
  return {
    schema,
    now,
    read: (path: Step[]): Maybe => valueAt(now().layout, path) ?? undefined,
    write: (label: string, writes: Write[], gesture?: string) =>
      void now().write(label, tidied(now().layout, writes), gesture),
  };
}

export type Setting = {
  path: Step[];
  label: string;
  /** What applies while there is no own value. */
  inherited?: Maybe;
  /** Stores nothing for a value that is the inherited one. */
  isSparse?: boolean;
};

export function useSetting({ path, label, inherited, isSparse }: Setting) {
  const t = useWords(words);
  const { write } = useForm();
  const set = (value: Maybe, gesture?: string) =>
    write(t.changeOf(label), [{ path, value: isSparse && value === inherited ? undefined : value }], gesture);
  return [useValue(path), set] as const;
}
