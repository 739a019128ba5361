// Sheets of new names, flavour and art. The server reads them, with the code of `overhand retheme`.

import { upload } from '../../base/api/client';
import type { ProblemView } from '../../base/api/types';
import { wordsNow } from '../../base/i18n';
import { usePreferences } from '../../base/i18n/preferences';
import { reportFailure } from '../../base/problems/reportFailure';
import { wordProblem } from '../../base/problems/wording';
import { edit, offerUndo } from '../../base/store/edits';
import { toast } from '../../base/ui';
import { words } from './words';

const sheetExtensions = ['.csv', '.tsv', '.xlsx', '.xlsm', '.xls', '.ods'];
const mostNamesShown = 12;

/** The extensions of sheets, in the form that a file chooser takes. */
export const sheetTypes = sheetExtensions.join(',');

/** Tells whether a file is a spreadsheet that the server can read. */
export const isSheetFile = ({ name }: File) => sheetExtensions.some((ending) => name.toLowerCase().endsWith(ending));

const listed = (names: string[]) => [...new Set(names)].slice(0, mostNamesShown).join(', ');

/** Says which rows or pictures found no card. */
export function tellUnmatched(names: string[]) {
  if (names.length > 0) toast(wordsNow(words).unmatched(listed(names)), { tone: 'error' });
}

/**
 * Tells the user of the server's remarks about a sheet. `expected` names the pictures that came with the sheet and are
 * about to be added.
 */
function tellRemarks(remarks: ProblemView[], expected: string[]) {
  const argumentsOf = (kind: string, name: string) =>
    remarks.flatMap((remark) => (remark.kind === kind && remark.args[name]) || []);
  tellUnmatched(argumentsOf('unknown_card', 'name'));
  const missing = argumentsOf('missing_image', 'file').filter((file) => !expected.includes(file));
  if (missing.length > 0) toast(wordsNow(words).picturesToAdd(listed(missing)));
  const other = remarks.find(({ kind, level }) => level === 'error' && kind !== 'unknown_card');
  if (other) toast(wordProblem(other, usePreferences.getState().language).summary, { tone: 'error' });
}

async function retheme(label: string, sheet: File, emptyCellsClear: boolean, pictures: File[]) {
  const uploaded = await upload(sheet, 'sheet').catch(reportFailure);
  if (!uploaded) return;
  const edited = await edit(label, [{ op: 'retheme', upload: uploaded.id, empty_cells_clear: emptyCellsClear }]);
  if (!edited) return;
  const count = Object.keys(edited.hashes).filter((file) => file.startsWith('designs/')).length;
  if (count > 0) offerUndo(wordsNow(words).imported(count));
  tellRemarks(
    edited.remarks,
    pictures.map(({ name }) => name),
  );
}

/** Applies a sheet, in which an empty cell changes nothing. `pictures` are those that were dropped with it. */
export function importSheet(sheet: File, pictures: File[]) {
  return retheme(wordsNow(words).retheme, sheet, false, pictures);
}

/** Applies pasted rows, of which the first is the header. An empty cell clears its field, as it would in any table. */
export function pasteSheet(rows: string[][]) {
  const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
  const text = rows.map((row) => `${row.map(quoted).join(',')}\n`).join('');
  return retheme(wordsNow(words).paste, new File([text], 'pasted.csv'), true, []);
}
