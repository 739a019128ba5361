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
export const pictureTypes = '.png,.jpg,.jpeg,.jfif,.webp,.tif,.tiff,.gif,.svg';
const isPicture = (file: File) => pictureTypes.split(',').some((type) => file.name.toLowerCase().endsWith(type));

/** Uploads a picture, and gives the changes that make it the art of the cards. */
async function changesFor(file: File, cards: Omit<Match, 'file'>[]): Promise<Change[]> {
  const { id, file: image } = await upload(file, 'art');
  return [{ op: 'place', upload: id }, ...cards.map(({ card, face }): Change => ({ op: 'art', card, face, image }))];
}

/** Uploads a picture and makes it a card's art. It gives null after a failure, which the user is told of. */
export async function setArt(card: string, file: File, face?: number): Promise<Edited | null> {
  const changes = await changesFor(file, [{ card, face }]).catch(reportFailure);
  return changes && edit(wordsNow(words).setArt, changes);
}

/** Saves the framing of the art on one face of a card. */
export function frameArt(card: string, face: number, framing: Framing, gesture?: string) {
  return edit(wordsNow(words).frameArt, [{ op: 'art', card, face, ...framing }], gesture);
}

const comparableName = (name: string) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
const stemOf = (path: string) => path.replace(/^.*[/\\]/, '').replace(/\.\w+$/, '');

/** Pairs pictures with cards by name or id, or by a file name that a cell holds, whatever the case and punctuation. */
function matchByName(files: File[], cards: CardView[]): Match[] {
  const byName = new Map<string, File>();
  // A name with a leading number, as in `012 Ember Fox`, matches too, but an exact name takes precedence.
  for (const file of files) byName.set(comparableName(stemOf(file.name).replace(/^\d+[\s._-]+/, '')), file);
  for (const file of files) byName.set(comparableName(stemOf(file.name)), file);
  byName.delete('');
  return cards.flatMap((card) => {
    const named = card.cells.filter((cell) => /\.(png|jpe?g|jfif|webp|tiff?|gif|svg)$/i.test(cell)).map(stemOf);
    const artOf = (face: number) => stemOf(String(valueAt(card.proxy?.design, ['faces', face, 'art', 'image']) ?? ''));
    const faces = card.proxy?.face_names.map((name, face) => [artOf(face), name]) ?? [];
    faces[0] = [...named, card.name, card.id, ...(faces[0] ?? [])];
    return faces.flatMap((names, face) => {
      const file = names.map((name) => byName.get(comparableName(name))).find(Boolean);
      return file ? [{ file, card: card.key, face }] : [];
    });
  });
}

const namesListed = 6;

/** The names of the first few files, for a toast. */
function listNames(files: File[]): string {
  const names = files.slice(0, namesListed).map(({ name }) => name);
  return names.join(', ') + (files.length > namesListed ? '…' : '');
}

/** Gives each card the picture that has its name, in one step, and says which pictures are left over. */
export async function matchArt(files: File[], cards: CardView[]) {
  const t = wordsNow(words);
  const pictures = files.filter(isPicture);
  const matches = [...Map.groupBy(matchByName(pictures, cards), ({ file }) => file)];
  const unusable = files.filter((file) => file.type.startsWith('image/') && !isPicture(file));

  if (unusable.length > 0) toast(t.artUnusable(listNames(unusable)), { detail: t.artTypes, tone: 'error' });
  if (pictures.length === 0 && unusable.length > 0) return;
  if (matches.length === 0) return toast(t.noArtMatched, { detail: t.nameArtLikeCards, tone: 'error', id: 'art' });
  const changes: Change[] = [];
  const used = new Set<File>();
  for (const [index, [file, users]] of matches.entries()) {
    toast(t.addingArt(index + 1, matches.length), { id: 'art' });
    const fileChanges = await changesFor(file, users).catch(reportFailure);
    changes.push(...(fileChanges ?? []));
    if (fileChanges) used.add(file);
  }
  if (!(await edit(t.setArt, changes))) return;
  const unused = pictures.filter((file) => !used.has(file));
  const detail = unused.length > 0 ? t.artLeftOver(listNames(unused)) : null;
  toast(t.artMatched(used.size, pictures.length), { detail, id: 'art' });
}

/** Asks for a folder, and gives each card the picture in it that has its name. */
export async function matchFolder(cards: CardView[]) {
  const files = await chooseFiles({ folder: true });
  if (files.length > 0) await matchArt(files, cards);
}

/** Gives a single picture to the card that it was dropped on. Several pictures are matched to cards by name. */
export function dropArt(files: File[], card: string, cards: CardView[], face?: number) {
  const [only] = files;
  return only && files.length === 1 ? setArt(card, only, face) : matchArt(files, cards);
}
