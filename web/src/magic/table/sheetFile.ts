import { parseDelimited } from '../../cards/ranges';

export const SHEET_TYPES = '.csv,.tsv';
export const isSheetFile = ({ name }: File) => /\.[ct]sv$/i.test(name);
export const isWorkbook = ({ name }: File) => /\.(xlsx?|ods|numbers)$/i.test(name);

function decoded(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Excel's plain CSV.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The separator is whichever parts the first line into the most cells. */
export async function readSheet(file: File): Promise<string[][]> {
  const text = decoded(await file.arrayBuffer());
  const readings = (['\t', ',', ';'] as const).map((separator) => parseDelimited(text, separator));
  return readings.toSorted((one, other) => (other[0]?.length ?? 0) - (one[0]?.length ?? 0))[0] ?? [];
}
