// Makes the globals that a game's scripts use, which `overhand.d.ts` describes.
//
// This file is one function, which the engine calls once. `native` takes a call as JSON and gives its answer as JSON,
// and `isLate` says whether the time limit has run out. The function that it returns is how the engine sends events.
(native, isLate) => {
  // These are kept before any script runs, since a script may replace them.
  const { parse, stringify } = JSON;

  // ---- Calls to the engine

  /** Makes one of the calls that `call.rs` lists, and gives its value or throws its error. */
  function call(name, fields = {}) {
    const { value, error } = parse(native(stringify({ call: name, ...fields })));
    if (error !== undefined) throw new Error(error);
    return value;
  }

  /** A script may give a card, or only its uid. */
  function uidOf(card) {
    return typeof card === 'object' && card !== null ? card.uid : card;
  }

  /** A script may give one card, or a list of them. */
  function uidsOf(cards) {
    return [cards].flat().map(uidOf);
  }

  /** Makes a string of a value, unless there is no value. */
  function optionalText(value) {
    return value === undefined || value === null ? undefined : String(value);
  }

  // ---- The time limit

  /** The engine checks the time only every few thousand steps, so a method whose one step can be long checks it too. */
  function checkTimeBefore(owner, methodName) {
    const original = owner[methodName];
    owner[methodName] = function (...values) {
      if (isLate()) throw new Error('interrupted');
      return Reflect.apply(original, this, values);
    };
  }

  checkTimeBefore(JSON, 'stringify');
  checkTimeBefore(JSON, 'parse');
  checkTimeBefore(Array.prototype, 'sort');
  checkTimeBefore(Array.prototype, 'toSorted');
  checkTimeBefore(Array.prototype, 'join');

  // ---- Hidden cards
  // The engine is told which cards' names and ids a script has read, so that it can keep the hidden ones out of texts.

  const MOST_READS = 5000;
  let unreportedReads = [];

  function noteRead(read) {
    unreportedReads.push(read);
    if (unreportedReads.length > 2 * MOST_READS) unreportedReads = unreportedReads.slice(MOST_READS);
  }

  /** This must come before any call that takes a text. */
  function reportReads() {
    if (unreportedReads.length > 0) call('read', { reads: unreportedReads.splice(0) });
  }

  /** Notes each reading of a property. `hiddenUid` is the uid of the card that it names, or null if all can see it. */
  function watchProperty(owner, key, hiddenUid) {
    let value = owner[key];
    const read = { words: value, hidden: hiddenUid };
    Object.defineProperty(owner, key, {
      get() {
        noteRead(read);
        return value;
      },
      set(changed) {
        value = changed;
      },
    });
  }

  /** Makes a card for a script from the engine's description. Whatever holds its name or its id is watched. */
  function watchedCard({ is_hidden, ...card }) {
    const { name, id, fields } = card;
    const hiddenUid = is_hidden ? card.uid : null;
    watchProperty(card, 'id', hiddenUid);
    watchProperty(card, 'name', hiddenUid);
    for (const row of [fields, fields.attributes ?? {}]) {
      for (const key of Object.keys(row)) {
        if (row[key] === name || row[key] === id) watchProperty(row, key, hiddenUid);
      }
    }
    return card;
  }

  function findCards(uids) {
    return call('find', { cards: uids }).map(watchedCard);
  }

  // ---- Handlers

  const handlers = { start: [], before: [], move: [], action: [], join: [], chat: [], roll: [] };

  function addHandler(eventName, handler) {
    if (typeof handler !== 'function') throw new TypeError('a handler must be a function');
    handlers[eventName].push(handler);
  }

  // For each rule, the error to throw if it gives a promise. It is made when the rule is added, to have the rule's line.
  const asyncRuleErrors = new Map();

  function beforeMove(rule) {
    addHandler('before', rule);
    asyncRuleErrors.set(rule, new Error('a beforeMove handler must answer at once, so it cannot be async'));
  }

  // For each `await ui.prompt` that is waiting, the function that ends the wait, by `promptKey`.
  const waitingPrompts = new Map();

  function promptKey(widget, seat) {
    return stringify([widget, seat]);
  }

  // ---- The global `ui`

  /** A script may give a choice's option whole, or only its id. */
  function choiceOption(option) {
    if (typeof option === 'object') return { ...option, id: optionalText(option.id) };
    return { id: optionalText(option) };
  }

  function show(id, { card, entity, options, attach, title, text, card_label, ...rest } = {}) {
    // `card` is either the id of a card of the game, or a copy on the table, which the engine takes as `entity`.
    const isCardId = typeof card === 'string';
    const copy = isCardId ? undefined : card;
    const showOptions = {
      ...rest,
      title: optionalText(title),
      text: optionalText(text),
      card: isCardId ? card : undefined,
      entity: uidOf(entity ?? copy),
      card_label: optionalText(card_label),
      options: options?.map(choiceOption),
      attach: attach && { ...attach, card: uidOf(attach.card) },
    };
    reportReads();
    call('show', { id, options: showOptions, no_seat: rest.seat === null });
  }

  const ui = {
    set(key, value, seat) {
      reportReads();
      const isKnown = call('set', { key, value: value ?? null, seat, no_seat: seat === null });
      if (!isKnown) call('unknown_key', { key, stack: new Error().stack });
    },
    get: (key, seat) => call('get', { key, seat }),
    show,
    hide(id, seat) {
      call('hide', { id, seat, no_seat: seat === null });
    },
    prompt(id, seat, options) {
      if (typeof seat !== 'string') throw new TypeError('ui.prompt needs the seat to ask');
      show(id, { ...options, seat });
      return new Promise((resolve) => waitingPrompts.set(promptKey(id, seat), resolve));
    },
    onAction: (handler) => addHandler('action', handler),
  };

  // ---- The global `table`

  const { seats, variant } = call('facts');

  const table = {
    seats,
    variant,
    name: (seat) => call('name', { seat }),
    cards: (zone) => call('cards', { zone }).map(watchedCard),
    count: (zone) => call('count', { zone }),
    card: (card) => findCards(uidsOf(card))[0] ?? null,
    move(cards, to, options) {
      call('move', { cards: uidsOf(cards), to, ...options });
    },
    draw: (seat, count = 1, from) => call('draw', { seat, count, from }).map(watchedCard),
    deal(count, from) {
      call('deal', { count, from });
    },
    shuffle(zone) {
      call('shuffle', { zone });
    },
    flip(cards, side) {
      call('flip', { cards: uidsOf(cards), side });
    },
    turn(cards, quarters) {
      call('turn', { cards: uidsOf(cards), quarters });
    },
    setCounter(card, name, value) {
      call('counter', { card: uidOf(card), name, value });
    },
    roll: (sides) => call('roll', { sides }),
    reveal(cards, seat) {
      if (seat === null) throw new TypeError('the seat is null; give a seat, or leave it out to mean everyone');
      call('reveal', { cards: uidsOf(cards), seat });
    },
    say(line) {
      // Making the string may read a card's name, so it comes before the report.
      const text = String(line);
      reportReads();
      call('say', { text });
    },
    restart() {
      call('restart');
    },
    onStart: (handler) => addHandler('start', handler),
    beforeMove,
    onMove: (handler) => addHandler('move', handler),
    onJoin: (handler) => addHandler('join', handler),
    onChat: (handler) => addHandler('chat', handler),
    onRoll: (handler) => addHandler('roll', handler),
  };

  // ---- The globals `console` and `state`

  function printable(value) {
    const isData = typeof value === 'object' && !(value instanceof Error);
    return isData ? stringify(value) : String(value);
  }

  function log(...values) {
    call('print', { text: values.map(printable).join(' ') });
  }

  // This is always the same object, so that a script may keep a reference to it. Assigning to it replaces its content.
  const state = {};

  function replaceState(values) {
    // `values` may be `state` itself, so it is copied before that is emptied.
    const copy = { ...values };
    for (const key of Object.keys(state)) delete state[key];
    Object.assign(state, copy);
  }

  Object.assign(globalThis, { ui, table, console: { log, warn: log, error: log } });
  Object.defineProperty(globalThis, 'state', { get: () => state, set: replaceState });

  // ---- Events from the engine

  /** The engine names a move's cards by their uids. Each handler gets the cards as they are when it is called. */
  function withCards(move) {
    return { ...move, cards: findCards(move.cards) };
  }

  /** Gives true to allow a move, and false or a reason to forbid it. Throws if a rule is broken. */
  function judgeMove(move) {
    for (const rule of handlers.before) {
      const verdict = rule(withCards(move));
      if (verdict === false || typeof verdict === 'string') return verdict;
      if (typeof verdict?.then === 'function') throw asyncRuleErrors.get(rule);
    }
    return true;
  }

  /** Hands an action to the `await ui.prompt` that is waiting for it, and says whether there was one. */
  function answerPrompt(action) {
    const key = promptKey(action.widget, action.seat);
    const resolve = waitingPrompts.get(key);
    if (resolve === undefined) return false;
    resolve(action);
    waitingPrompts.delete(key);
    return true;
  }

  /** Being async, this turns a handler's error into a rejection. The engine reports that, and other handlers still run. */
  async function runHandler(handler, event) {
    return handler(event);
  }

  /** Handles one of the events that `Event` in `mod.rs` lists. Only `save` and `before` have an answer. */
  function handleEvent(name, event) {
    if (name === 'save') return state;
    if (name === 'before') return judgeMove(event);
    if (name === 'restore') {
      waitingPrompts.clear();
      replaceState(event);
      return null;
    }
    if (name === 'action' && answerPrompt(event)) return null;
    for (const handler of handlers[name]) {
      runHandler(handler, name === 'move' ? withCards(event) : event);
    }
    return null;
  }

  return (name, json) => {
    const answer = stringify(handleEvent(name, parse(json)));
    // `state` is saved after every event, so this is where an event's last reads are reported.
    if (name === 'save') reportReads();
    return answer;
  };
};
