import { createContext, use } from 'react';
import type { Document } from '../../base/api/types';
import type { Target } from '../../shell/navigation/routes';

/** A layout's file, which is there even when the form cannot show it. */
export type Source = {
  id: string;
  /** The file as it is saved, without the unsaved edits. */
  document: Pick<Document, 'file' | 'text' | 'hash'>;
  /** The limit of its size, in bytes. */
  largest: number;
  /** The address that last led here, while this tab is in view. */
  target: Target | undefined;
};

export const SourceContext = createContext<Source | null>(null);

export function useSource(): Source {
  const source = use(SourceContext);
  if (!source) throw new Error('No layout is open');
  return source;
}
