const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a text has each of the words that were typed, whatever their case and accents. */
export function hasWords(text: string, typed: string): boolean {
  const plainText = plain(text);
  return plain(typed)
    .split(/\s+/)
    .every((word) => plainText.includes(word));
}
