import { type ReactNode, useEffect } from 'react';
import { post, Refusal } from '../../api/client';
import { useEdition } from '../../api/store';
import type { HudLibrary, HudPreview, HudRequest } from '../../api/types';
import { useLatest } from '../../api/useLatest';
import { type LayoutEditor, PreviewContext, useLayoutEditor } from './context';
import { waitsForScript } from './widgets';

function shownBy({ layout, moments, selected }: LayoutEditor): string[] {
  const isShown = (index: number) => moments === 'all' || (moments === 'selected' && selected?.path[1] === index);
  return (layout.widgets ?? [])
    .filter((widget, index) => waitsForScript(widget) && isShown(index) && typeof widget.id === 'string')
    .map(({ id }) => id);
}

function valuesOf({ layout, fixture, values }: LayoutEditor): Pick<HudRequest, 'state' | 'seats'> {
  const saved = fixture === undefined ? undefined : layout.previews?.[fixture];
  const seats = Object.keys({ ...saved?.seats, ...values.seats });
  return {
    state: { ...saved?.state, ...values.state },
    seats: Object.fromEntries(seats.map((seat) => [seat, { ...saved?.seats?.[seat], ...values.seats?.[seat] }])),
  };
}

async function ask(question: string): Promise<HudPreview | undefined> {
  try {
    return await post<HudPreview>('hud/preview', JSON.parse(question));
  } catch (error) {
    return error instanceof Refusal ? { widgets: [], problems: [error.problem] } : undefined;
  }
}

/** Has the server resolve the layout as the page has it, without waiting for it to be saved. */
export function PreviewProvider({ library, children }: { library: HudLibrary; children: ReactNode }) {
  const editor = useLayoutEditor();
  const { id, layout, viewer } = editor;
  const request: HudRequest = {
    edition: useEdition(),
    id,
    layout,
    viewer,
    shown: shownBy(editor),
    ...valuesOf(editor),
  };
  const [answer, refresh] = useLatest(JSON.stringify(request), ask);
  // The server draws among the files that it last read for the library.
  useEffect(() => void (library && refresh()), [library, refresh]);
  return <PreviewContext value={answer?.value}>{children}</PreviewContext>;
}
