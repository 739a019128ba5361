// Writes keyboard shortcuts as the user's system does.

const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Turns `Mod+Shift+Z` into `⌘⇧Z` on a Mac, and into `Ctrl+Shift+Z` elsewhere. */
export function spellKeys(keys: string): string {
  const plain = keys
    .replace('ArrowLeft', '←')
    .replace('ArrowRight', '→')
    .replace('ArrowUp', '↑')
    .replace('ArrowDown', '↓');
  return isMac ? plain.replace('Mod+', '⌘').replace('Shift+', '⇧').replace('Alt+', '⌥') : plain.replace('Mod', 'Ctrl');
}
