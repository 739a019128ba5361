import { useEffect, useLayoutEffect } from 'react';
import type { HudLibrary, HudRequest } from '../../base/api/types';
import { useEdition } from '../../base/store/store';
import type { LayoutEditor } from './context';
import type { Previewer } from './previewer';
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

/** Has the server resolve the layout as the page has it, without waiting for it to be saved. */
export function usePreviewRequests(previewer: Previewer, editor: LayoutEditor, library: HudLibrary) {
  const { id, layout, viewer } = editor;
  const request: HudRequest = {
    edition: useEdition(),
    id,
    layout,
    viewer,
    shown: shownBy(editor),
    ...valuesOf(editor),
  };
  useLayoutEffect(() => previewer.show(request));
  // The server resolves a preview against the files that it last read for the library, so a new library needs a new
  // preview.
  useEffect(() => {
    if (library) previewer.refresh();
  }, [library, previewer]);
}
