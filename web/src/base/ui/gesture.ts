/** A name for one drag, or one stay in a field. Passed to `edit` as `merge`, it makes that one step of the history. */
export function newGesture(): string {
  return crypto.randomUUID();
}
