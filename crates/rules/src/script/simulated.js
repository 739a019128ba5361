// Replaces the parts of the globals that need people or a clock, for games that nobody watches.
({ ui, table, console, call }) => {
  const ignore = () => {};

  // ---- The HUD only remembers its values, so that `ui.get` gives what was set.

  /** For each key, an object with the value of each seat that has its own, and the value of all others under ''. */
  const hudValues = new Map();

  function set(key, value, seat) {
    const values = hudValues.get(key);
    if (seat === undefined || values === undefined) hudValues.set(key, { [seat ?? '']: value ?? null });
    else values[seat] = value ?? null;
  }

  function get(key, seat) {
    const values = hudValues.get(key) ?? {};
    if (values[seat] !== undefined) return values[seat];
    return values[''] !== undefined ? values[''] : call('get', { key, seat });
  }

  // ---- The log and the terminal are kept only while one game is being replayed.

  let keepsLines = false;
  const print = console.log;

  function log(...values) {
    if (keepsLines) print(...values);
  }

  Object.assign(console, { log, warn: log, error: log });
  Object.assign(ui, { get, prompt: () => new Promise(ignore) });
  table.restart = ignore;

  // ---- The clock stands at zero.

  const stopped = () => 0;
  globalThis.Date = new Proxy(Date, {
    construct: (date, values, target) => Reflect.construct(date, values.length === 0 ? [0] : values, target),
    apply: (date) => new date(0).toUTCString(),
  });
  Date.now = stopped;
  Object.defineProperty(globalThis, 'performance', { value: { now: stopped, timeOrigin: 0 } });

  return {
    set,
    say: log,
    forgetValues: () => hudValues.clear(),
    keepLines(keeps) {
      keepsLines = keeps;
    },
  };
};
