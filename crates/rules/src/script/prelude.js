// Makes the globals that a game's scripts use, which `overhand.d.ts` describes.
//
// This file is one function, which the engine calls once. `native` has the functions of `natives.rs`, and `parts` has
// those of the other JavaScript files. `spend` counts steps, and says whether the limit has been met. What the function
// returns is how the engine sends events and plays the rules.
(native, parts, spend, isSimulated) => {
  // These are kept before any script runs, since a script may replace them.
  const { parse, stringify } = JSON;

  // ---- Calls to the engine

  /** Makes one of the calls that `call.rs` lists, and gives its value or throws its error. */
  function call(name, fields = {}) {
    return parse(native.call(stringify({ call: name, ...fields })));
  }

  /** Makes a string of a value, unless there is no value. */
  function optionalText(value) {
    return value === undefined || value === null ? undefined : String(value);
  }

  // ---- The limit

  /** The engine checks its limit only every few thousand steps, so a method whose one step can be long checks it too. */
  function checkLimitBefore(owner, methodName) {
    const original = owner[methodName];
    owner[methodName] = function (...values) {
      const steps = this?.length ?? values[0]?.length;
      if (spend(typeof steps === 'number' ? steps : 100)) throw new Error('interrupted');
      return Reflect.apply(original, this, values);
    };
  }

  checkLimitBefore(JSON, 'stringify');
  checkLimitBefore(JSON, 'parse');
  checkLimitBefore(Array.prototype, 'sort');
  checkLimitBefore(Array.prototype, 'toSorted');
  checkLimitBefore(Array.prototype, 'join');

  // ---- The global `state`, the cards and the rules

  // This is always the same object, so that a script may keep a reference to it. Assigning to it replaces its content.
  const state = {};

  function replaceState(values) {
    // `values` may be `state` itself, so it is copied before that is emptied.
    const copy = { ...values };
    for (const key of Object.keys(state)) delete state[key];
    Object.assign(state, copy);
  }

  const { seats, variant } = parse(native.facts());
  const cards = parts.cards({ native, call, isSimulated, hasRules: () => rules.hasRules() });
  const { cardsOf, uidOf, uidsOf, reportReads } = cards;
  const rules = parts.rules({ seats: [...seats], state, replaceState, uidOf });
  const { mayChange, view } = rules;

  /** Whether the board follows what each seat has seen, and so must hear what `state` holds at each shuffle. */
  let followsCards = false;

  function findCards(uids) {
    return cardsOf(native.find(uids));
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

  function show(id, options) {
    mayChange('ui.show');
    if (!isSimulated) sendShowing(id, options);
  }

  function sendShowing(id, { card, entity, options, attach, title, text, card_label, ...rest } = {}) {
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
      mayChange('ui.set');
      if (isSimulated) return simulated.set(key, value, seat);
      reportReads();
      const isKnown = call('set', { key, value: value ?? null, seat, no_seat: seat === null });
      if (!isKnown) call('unknown_key', { key, stack: new Error().stack });
    },
    get: (key, seat) => call('get', { key, seat }),
    show,
    hide(id, seat) {
      mayChange('ui.hide');
      if (!isSimulated) call('hide', { id, seat, no_seat: seat === null });
    },
    prompt(id, seat, options) {
      if (typeof seat !== 'string') throw new TypeError('ui.prompt needs the seat to ask');
      show(id, { ...options, seat });
      return new Promise((resolve) => waitingPrompts.set(promptKey(id, seat), resolve));
    },
    onAction: (handler) => addHandler('action', handler),
  };

  // ---- The global `table`

  /** Refuses an ending that names its winners in some other way, since it would count as a draw. */
  function checkEnding(ending) {
    const isObject = typeof ending === 'object' && ending !== null && !Array.isArray(ending);
    const isMisnamed = (key) => key !== 'scores';
    if (isObject && (ending.winners !== undefined || !Object.keys(ending).some(isMisnamed))) return;
    throw new TypeError("`table.finish` needs `winners`, as in `{ winners: ['red'] }`, or `{ winners: [] }` for a draw");
  }

  const table = {
    seats,
    variant,
    name: (seat) => native.name(seat),
    cards: (zone) => cardsOf(native.cards(zone)),
    count: (zone) => native.count(zone),
    card: (card) => findCards(uidsOf(card))[0] ?? null,
    move(cards, to, options) {
      mayChange('table.move');
      native.move(uidsOf(cards), to, options?.side, options?.bottom);
    },
    draw(seat, count = 1, from) {
      mayChange('table.draw');
      return cardsOf(native.draw(seat, count, from));
    },
    deal(count, from) {
      mayChange('table.deal');
      native.deal(count, from);
    },
    shuffle(zone) {
      mayChange('table.shuffle');
      native.shuffle(zone, followsCards ? stringify(state) : undefined);
    },
    flip(cards, side) {
      mayChange('table.flip');
      native.flip(uidsOf(cards), side);
    },
    turn(cards, quarters) {
      mayChange('table.turn');
      native.turn(uidsOf(cards), quarters);
    },
    setCounter(card, name, value) {
      mayChange('table.setCounter');
      native.setCounter(uidOf(card), name, value);
    },
    roll(sides) {
      mayChange('table.roll');
      return native.roll(sides);
    },
    reveal(cards, seat) {
      mayChange('table.reveal');
      if (seat === null) throw new TypeError('the seat is null; give a seat, or leave it out to mean everyone');
      native.reveal(uidsOf(cards), seat);
    },
    say(line) {
      mayChange('table.say');
      if (isSimulated) return simulated.say(line);
      // Making the string may read a card's name, so it comes before the report.
      const text = String(line);
      reportReads();
      call('say', { text });
    },
    restart() {
      mayChange('table.restart');
      call('restart');
    },
    rules(given) {
      rules.stateRules(given);
      if (isSimulated) return;
      followsCards = true;
      call('follow_cards');
    },
    finish(ending = {}) {
      mayChange('table.finish');
      checkEnding(ending);
      const { winners = [], scores } = ending;
      const list = typeof winners === 'string' ? [winners] : winners;
      if (scores) native.finish(list, Object.keys(scores), Object.values(scores));
      else native.finish(list);
    },
    measure(name, number) {
      mayChange('table.measure');
      native.measure(name, number);
    },
    onStart: (handler) => addHandler('start', handler),
    beforeMove,
    onMove: (handler) => addHandler('move', handler),
    onJoin: (handler) => addHandler('join', handler),
    onChat: (handler) => addHandler('chat', handler),
    onRoll: (handler) => addHandler('roll', handler),
  };

  // ---- The global `console`, and installing them all

  function printable(value) {
    const isData = typeof value === 'object' && !(value instanceof Error);
    return isData ? stringify(value) : String(value);
  }

  function log(...values) {
    call('print', { text: values.map(printable).join(' ') });
  }

  const console = { log, warn: log, error: log };
  const simulated = isSimulated ? parts.simulated({ ui, table, console, call }) : null;

  Math.random = () => {
    mayChange('Math.random');
    return native.random();
  };
  Object.assign(globalThis, { ui, table, console });
  Object.defineProperty(globalThis, 'state', { get: () => view.state, set: replaceState });
  const variables = parts.variables();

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

  /** Asks the rules what each seat may do. */
  function offers() {
    rules.offer();
    return rules.movers().map((seat, index) => ({ seat, choices: rules.choices(index) }));
  }

  /** Handles one of the events that `Event` in `mod.rs` lists, and gives its answer or null. */
  function handleEvent(name, event) {
    if (name === 'save') return state;
    if (name === 'offer') return offers();
    if (name === 'survey') {
      return { has_rules: rules.hasRules(), changed_variables: rules.hasRules() ? variables.changed() : [] };
    }
    if (name === 'loaded') {
      if (rules.hasRules()) variables.remember(event);
      return null;
    }
    if (name === 'apply') {
      rules.apply(event.index, event.number);
      return null;
    }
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

  function dispatch(name, json) {
    cards.readSetup();
    const answer = stringify(handleEvent(name, parse(json)));
    // `state` is saved after every event but an offer, so this is where an event's last reads are reported.
    if (name === 'save' || name === 'offer') reportReads();
    return answer;
  }

  if (!isSimulated) return { dispatch };

  // ---- What `machine.rs` calls

  function prepare(newState, withKnowledge, withTallies, strictly) {
    followsCards = withKnowledge;
    rules.watch(strictly, withTallies);
    simulated.forgetValues();
    replaceState(newState);
  }

  return {
    start(withKnowledge, withTallies, strictly) {
      prepare(null, withKnowledge, withTallies, strictly);
      for (const handler of handlers.start) handler(null);
    },
    restore: (json) => prepare(parse(json), false, false, false),
    state: () => stringify(state),
    offer: rules.offer,
    apply: rules.apply,
    choices: (index) => stringify(rules.choices(index)),
    cardsOffered: rules.cardsOffered,
    values: rules.values,
    tallies: () => stringify(rules.tallies()),
    hasRules: rules.hasRules,
    hasValue: rules.hasValue,
    stackOf: rules.stackOf,
    keepLines: simulated.keepLines,
    rememberVariables: variables.remember,
    changedVariables: variables.changed,
  };
};
