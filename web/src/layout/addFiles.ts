import { upload } from '../base/api/client';
import type { UploadKind } from '../base/api/types';
import { reportFailure } from '../base/problems/reportFailure';
import { edit } from '../base/store/edits';

/** Puts files into the game as one step. One that is refused is reported, and the others still go in. */
export async function addFiles(files: File[], kind: UploadKind, label: string) {
  const ids: string[] = [];
  for (const file of files) {
    const uploaded = await upload(file, kind).catch(reportFailure);
    if (uploaded) ids.push(uploaded.id);
  }
  return edit(
    label,
    ids.map((id) => ({ op: 'place', upload: id })),
  );
}
