import { Refusal, upload } from '../../base/api/client';
import type { Change, JsonValue, Printing, Step, Upload } from '../../base/api/types';
import { reportFailure } from '../../base/problems/reportFailure';
import { withoutWas } from '../../base/store/changes';
import { edit } from '../../base/store/edits';
import { chooseFiles } from '../../base/ui';
import { pictureTypes } from '../../shell/art/art';
import { designChanges, facesOf, type ProxyCard, textAt } from './cards';

export const isPictureFile = (file: string) => /\.(png|jpe?g|webp|gif|svg|bmp|tiff?)$/i.test(file);
export const baseName = (file: string) => file.split(/[\\/]/).at(-1) ?? file;
export const placeChange = ({ id }: Upload): Change => ({ op: 'place', upload: id });

/** Uploads a picture as art. If that is refused, it tells the user why and gives null. */
export function uploadPicture(file: File | undefined): Promise<Upload | null> {
  return file ? upload(file, 'art').catch(reportFailure) : Promise.resolve(null);
}

export async function choosePicture(): Promise<File | undefined> {
  return (await chooseFiles({ accept: pictureTypes }))[0];
}

const borrowedStem = 'printing';

/** Where a design names the artist of a face. A card with one face has that in its footer. */
export function artistPath(card: ProxyCard, face: number): Step[] {
  return facesOf(card).length > 1 ? ['faces', face, 'artist'] : ['footer', 'artist'];
}

/**
 * The changes that credit `artist`. They also remove the credit that came with another printing's art, when that art is
 * replaced.
 */
function creditChanges(card: ProxyCard, face: number, artist?: string): Change[] {
  const { design } = card.proxy;
  const imageOf = (otherFace: number) => textAt(design, ['faces', otherFace, 'art', 'image']);
  const path = artistPath(card, face);
  if (!imageOf(face)?.startsWith(`art/${borrowedStem}-`)) return artist ? designChanges(card, path, artist) : [];
  // The credit may be in the footer, where it is this face's if no other face has art of its own.
  const isInFooter =
    path[0] === 'faces' &&
    !textAt(design, path) &&
    facesOf(card).every((otherFace) => otherFace === face || !imageOf(otherFace));
  const stale = isInFooter ? designChanges(card, ['footer', 'artist'], undefined) : [];
  return [...stale, ...designChanges(card, path, artist)];
}

/** The changes that replace a face's art. Without `art`, the face goes back to the official art. */
export function replaceArtChanges(card: ProxyCard, face: number, art?: JsonValue, artist?: string): Change[] {
  return [...designChanges(card, ['faces', face, 'art'], art), ...creditChanges(card, face, artist)];
}

/**
 * The changes that make an upload a face's art. They overwrite what is there, since the art may have been framed or
 * replaced during the upload.
 */
export function artChanges(card: ProxyCard, face: number, picture: Upload, artist?: string): Change[] {
  return [placeChange(picture), ...replaceArtChanges(card, face, { image: picture.file }, artist).map(withoutWas)];
}

export async function setArt(label: string, card: ProxyCard, face: number, file: File | undefined) {
  const picture = await uploadPicture(file);
  if (picture) await edit(label, artChanges(card, face, picture));
}

/** Downloads one of Scryfall's pictures through the server. */
export async function fetchPicture(address: string, { set, number }: Printing): Promise<File> {
  const response = await fetch(address);
  if (!response.ok) throw new Refusal(await response.json());
  const picture = await response.blob();
  return new File([picture], `${borrowedStem}-${set}-${number}.${picture.type === 'image/png' ? 'png' : 'jpg'}`);
}
