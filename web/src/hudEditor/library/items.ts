import { FileCode2, PanelsTopLeft } from 'lucide-react';
import type { HudLibrary } from '../../base/api/types';
import type { List } from './attachments';

/** A layout or a script. `key` is what game.json's list calls it. */
export type Item = { list: List; key: string; file: string; name: string };

export const listIcons = { ui: PanelsTopLeft, scripts: FileCode2 };

export const layoutFile = (id: string) => `ui/${id}.layout.json`;
export const fileName = (file: string) => file.slice(file.lastIndexOf('/') + 1);

const collator = new Intl.Collator(undefined, { numeric: true });

export function itemsOf(library: HudLibrary, list: List): Item[] {
  const items =
    list === 'ui'
      ? library.layouts.map(({ id, file, name }) => ({ list, key: id, file, name }))
      : library.scripts.map(({ file }) => ({ list, key: file, file, name: fileName(file) }));
  return items.sort((a, b) => collator.compare(a.name, b.name));
}

/** Turns a name into the stem of a file's name, or gives `fallback` if it has no usable letters. */
export function stemOf(name: string, fallback: string): string {
  const letters = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return (
    letters
      .match(/[a-z0-9_]+/g)
      ?.join('-')
      .slice(0, 48) ?? fallback
  );
}

/** The first of `hud`, `hud-2` and so on whose file is free, even on a disk that ignores letter case. */
export function freeStem(stem: string, fileOf: (stem: string) => string, others: Item[]): string {
  const taken = new Set(others.map(({ file }) => file.toLowerCase()));
  let free = stem;
  for (let number = 2; taken.has(fileOf(free).toLowerCase()); number += 1) free = `${stem}-${number}`;
  return free;
}
