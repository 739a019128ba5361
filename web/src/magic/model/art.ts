import { Refusal, upload } from '../../api/client';
import { edit } from '../../api/edits';
import type { Change, Upload } from '../../api/types';
import { reportFailure } from '../../problems/reportFailure';
import { chooseFiles } from '../../ui';
import { designChange, type ProxyCard } from './cards';

export const isPictureFile = (file: string) => /\.(png|jpe?g|webp|gif|svg|bmp|tiff?)$/i.test(file);
export const baseName = (file: string) => file.split(/[\\/]/).at(-1) ?? file;
export const placeChange = ({ id }: Upload): Change => ({ op: 'place', upload: id });

/** Null if it is refused, and the user has then been told why. */
export function uploadPicture(file: File | undefined): Promise<Upload | null> {
  return file ? upload(file, 'art').catch(reportFailure) : Promise.resolve(null);
}

export async function choosePicture(): Promise<File | undefined> {
  return (await chooseFiles({ accept: 'image/*' }))[0];
}

/** New art starts with no crop and no framing. It does not depend on the old, which may have changed since it was chosen. */
export function artChanges(card: ProxyCard, face: number, picture: Upload): Change[] {
  const path = ['faces', face, 'art'];
  return [placeChange(picture), { op: 'set', file: card.proxy.file, path, value: { image: picture.file } }];
}

export async function setArt(label: string, card: ProxyCard, face: number, file: File | undefined) {
  const picture = await uploadPicture(file);
  if (picture) await edit(label, artChanges(card, face, picture));
}

export const resetArtChange = (card: ProxyCard, face: number) => designChange(card, ['faces', face, 'art'], undefined);

/** One of Scryfall's pictures, by way of the server. */
export async function fetchPicture(address: string, stem: string): Promise<File> {
  const response = await fetch(address);
  if (!response.ok) throw new Refusal(await response.json());
  const picture = await response.blob();
  return new File([picture], `${stem}.${picture.type === 'image/png' ? 'png' : 'jpg'}`);
}
