// Notices when a script's own variables change during a game with rules. Only `state` is copied for bots, saves and undo.
() => {
  const DEEPEST = 8;
  // Called by another name, `eval` sees the scripts' top-level variables, and none of ours.
  const evaluate = eval;
  const given = new Set(Object.getOwnPropertyNames(globalThis));
  const watched = [];

  /** A text that differs whenever the content of a value does. */
  function digest(value, depth, seen) {
    if (typeof value === 'function') return 'function';
    if (typeof value !== 'object' || value === null) return `${typeof value} ${String(value)}`;
    if (value === globalThis || value === globalThis.state || depth > DEEPEST || seen.has(value)) return 'object';
    seen.add(value);
    // A Map is taken for a cache, which is harmless. One that is not shows when a game is played twice.
    if (value instanceof Map) return 'map';
    const members = value instanceof Set ? [...value] : value;
    let text = '';
    for (const key of Object.keys(members)) {
      // Getters are not called, since they may do anything.
      text += `${key}:${digest(Object.getOwnPropertyDescriptor(members, key).value, depth + 1, seen)},`;
    }
    return `{${text}}`;
  }

  /** Takes every word of the scripts, and remembers the content of those that are variables. */
  function remember(words) {
    for (const name of words) {
      if (given.has(name)) continue;
      try {
        const read = evaluate(`() => ${name}`);
        const before = digest(read(), 0, new Set());
        watched.push({ name, read, before });
      } catch {
        // The word is a keyword, or names nothing at the top level.
      }
    }
  }

  /** The names of the variables that have changed, or that were made by assigning to an undeclared name. */
  function changed() {
    const names = [];
    for (const { name, read, before } of watched) {
      if (digest(read(), 0, new Set()) !== before) names.push(name);
    }
    for (const name of Object.keys(globalThis)) {
      if (!given.has(name) && !watched.some((variable) => variable.name === name)) names.push(name);
    }
    return names;
  }

  return { remember, changed };
};
