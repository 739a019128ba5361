import { upload } from '../../base/api/client';
import type { CardView, Change, Edited } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { reportFailure } from '../../base/problems/reportFailure';
import { valueAt } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { chooseFiles, toast } from '../../base/ui';
import type { Framing } from './framing';
import { words } from './words';

export { zoomOf } from './framing';

type Match = { file: File; card: string; face?: number };

/** The kinds of picture that the server takes as art. */
export const pictureTypes = '.png,.jpg,.jpeg,.webp,.svg';
const isPicture = (file: File) => pictureTypes.split(',').some((type) => file.name.toLowerCase().endsWith(type));

async function changesFor(file: File, cards: Omit<Match, 'file'>[]): Promise<Change[]> {
  const { id, file: image } = await upload(file, 'art');
  return [{ op: 'place', upload: id }, ...cards.map(({ card, face }): Change => ({ op: 'art', card, face, image }))];
}

export async function setArt(card: string, file: File, face?: number): Promise<Edited | null> {
  const changes = await changesFor(file, [{ card, face }]).catch(reportFailure);
  return changes && edit(wordsNow(words).setArt, changes);
}

export function frameArt(card: string, face: number, framing: Framing, gesture?: string) {
  return edit(wordsNow(words).frameArt, [{ op: 'art', card, face, ...framing }], gesture);
}

const plain = (name: string) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
const stemOf = (path: string) => path.replace(/^.*[/\\]/, '').replace(/\.\w+$/, '');

/** Pairs pictures with cards by name or id, or by a file name that a cell holds, whatever the case and punctuation. */
function matchByName(files: File[], cards: CardView[]): Match[] {
  const byName = new Map<string, File>();
  // A name with a leading number, as in `012 Ember Fox`, yields to one that is exact.
  for (const file of files) byName.set(plain(stemOf(file.name).replace(/^\d+[\s._-]+/, '')), file);
  for (const file of files) byName.set(plain(stemOf(file.name)), file);
  byName.delete('');
  return cards.flatMap((card) => {
    const named = card.cells.filter((cell) => /\.(png|jpe?g|webp|gif|svg)$/i.test(cell)).map(stemOf);
    const artOf = (face: number) => stemOf(String(valueAt(card.proxy?.design, ['faces', face, 'art', 'image']) ?? ''));
    const faces = card.proxy?.face_names.map((name, face) => [artOf(face), name]) ?? [];
    faces[0] = [...named, card.name, card.id, ...(faces[0] ?? [])];
    return faces.flatMap((names, face) => {
      const file = names.map((name) => byName.get(plain(name))).find(Boolean);
      return file ? [{ file, card: card.key, face }] : [];
    });
  });
}

/** Gives each card the picture that has its name, in one step, and says which pictures are left over. */
export async function matchArt(files: File[], cards: CardView[]) {
  const t = wordsNow(words);
  const pictures = files.filter(isPicture);
  const matches = [...Map.groupBy(matchByName(pictures, cards), ({ file }) => file)];
  const unusable = files.filter((file) => file.type.startsWith('image/') && !isPicture(file));
  const names = (some: File[]) =>
    some
      .slice(0, 6)
      .map(({ name }) => name)
      .join(', ') + (some.length > 6 ? '…' : '');
  if (unusable.length > 0) toast(t.artUnusable(names(unusable)), { detail: t.artTypes, tone: 'error' });
  if (pictures.length === 0 && unusable.length > 0) return;
  if (matches.length === 0) return toast(t.noArtMatched, { detail: t.nameArtLikeCards, tone: 'error', id: 'art' });
  const changes: Change[] = [];
  const used = new Set<File>();
  for (const [index, [file, users]] of matches.entries()) {
    toast(t.addingArt(index + 1, matches.length), { id: 'art' });
    const own = await changesFor(file, users).catch(reportFailure);
    changes.push(...(own ?? []));
    if (own) used.add(file);
  }
  if (!(await edit(t.setArt, changes))) return;
  const left = pictures.filter((file) => !used.has(file));
  const detail = left.length > 0 ? t.artLeftOver(names(left)) : null;
  toast(t.artMatched(used.size, pictures.length), { detail, id: 'art' });
}

export async function matchFolder(cards: CardView[]) {
  const files = await chooseFiles({ folder: true });
  if (files.length > 0) await matchArt(files, cards);
}

/** One picture is for the card that it was dropped on. Several find their own cards. */
export function dropArt(files: File[], card: string, cards: CardView[], face?: number) {
  const [only] = files;
  return only && files.length === 1 ? setArt(card, only, face) : matchArt(files, cards);
}
