import { createContext, type ReactNode, use, useEffect, useId, useRef } from 'react';
import { createStore, type StoreApi } from 'zustand';
import type { WidgetView } from '../../base/api/tableTypes';
import { plain } from '../../hud/parts';

// A canvas says nothing to a screen reader and takes no keys, so the editor's frame also lists what it draws.

type ListedButton = { name: string; isEnabled: boolean; isActive: boolean };
type Item = { widget: string; text: string } | (ListedButton & { within: string; press: () => void });
export type Listing = StoreApi<Record<string, Item>>;

export const createListing = (): Listing => createStore(() => ({}));
export const ListingContext = createContext<Listing | null>(null);
const WithinContext = createContext('');

function useItem(id: string, item: Item) {
  const listing = use(ListingContext);
  useEffect(() => {
    if (listing && JSON.stringify(listing.getState()[id]) !== JSON.stringify(item)) listing.setState({ [id]: item });
  });
  useEffect(() => () => listing?.setState(({ [id]: _, ...rest }) => rest, true), [listing, id]);
}

export function ListedWidget({ widget, children }: { widget: WidgetView; children: ReactNode }) {
  const id = useId();
  const text = [plain(widget.title), plain(widget.text), widget.value, widget.spotlight?.label, ...widget.lines];
  useItem(id, { widget: widget.id, text: text.filter(Boolean).join(' ') });
  return <WithinContext value={id}>{children}</WithinContext>;
}

export function useListed(button: ListedButton, press: () => void) {
  const latest = useRef(press);
  latest.current = press;
  useItem(useId(), { ...button, within: use(WithinContext), press: () => latest.current() });
}
