// Builds what scripts see from two native functions, and gives the table its way in.
(native, isLate) => {
  const { parse, stringify } = JSON;
  const call = (name, fields = {}) => {
    const { value, error } = parse(native(stringify({ call: name, ...fields })));
    if (error !== undefined) throw new Error(error);
    return value;
  };
  const uid = (card) => (typeof card === 'object' && card !== null ? card.uid : card);
  const uids = (cards) => [cards].flat().map(uid);
  const text = (value) => (value === undefined || value === null ? undefined : String(value));

  // The engine looks at its clock only every few thousand steps, and each of these can be a very long step.
  const slowMethods = [
    [JSON, ['stringify', 'parse']],
    [Array.prototype, ['sort', 'toSorted', 'join']],
  ];
  for (const [owner, names] of slowMethods) {
    for (const name of names) {
      const original = owner[name];
      owner[name] = function (...values) {
        if (isLate()) throw new Error('interrupted');
        return Reflect.apply(original, this, values);
      };
    }
  }

  // The table is told which cards' names and ids a script has read, so that it can keep the hidden ones out of texts.
  const MOST_READS = 5000;
  let reads = [];
  const reportReads = () => {
    if (reads.length > 0) call('read', { reads: reads.splice(0) });
  };
  const watch = (owner, key, hidden) => {
    const read = { words: owner[key], hidden };
    let value = owner[key];
    Object.defineProperty(owner, key, {
      get: () => {
        if (reads.push(read) > 2 * MOST_READS) reads = reads.slice(MOST_READS);
        return value;
      },
      set: (changed) => void (value = changed),
    });
  };
  const watched = ({ is_hidden, ...card }) => {
    const { name, id, fields } = card;
    for (const owner of [card, fields, fields.attributes ?? {}]) {
      for (const key of Object.keys(owner)) {
        const isNaming = owner === card ? key === 'name' || key === 'id' : owner[key] === name || owner[key] === id;
        if (isNaming) watch(owner, key, is_hidden ? card.uid : null);
      }
    }
    return card;
  };
  const find = (cards) => call('find', { cards }).map(watched);

  const handlers = { start: [], before: [], move: [], action: [], join: [], chat: [], roll: [] };
  const on = (event) => (handler) => {
    if (typeof handler !== 'function') throw new TypeError('a handler must be a function');
    handlers[event].push(handler);
  };
  // The error for each rule in case it gives a promise. It is made beforehand, so that it has the rule's own line.
  const lateRules = new Map();
  const beforeMove = (rule) => {
    on('before')(rule);
    lateRules.set(rule, new Error('a beforeMove handler must answer at once, so it cannot be async'));
  };
  // What each `await ui.prompt` is waiting for, by widget and seat.
  const waiting = new Map();
  const question = (widget, seat) => stringify([widget, seat]);

  const show = (id, { card, entity, options, attach, title, text: body, card_label, ...rest } = {}) => {
    const option = (one) => (typeof one === 'object' ? { ...one, id: text(one.id) } : { id: text(one) });
    const settled = {
      ...rest,
      title: text(title),
      text: text(body),
      card: typeof card === 'string' ? card : undefined,
      entity: uid(entity ?? (typeof card === 'string' ? undefined : card)),
      card_label: text(card_label),
      options: options?.map(option),
      attach: attach && { ...attach, card: uid(attach.card) },
    };
    reportReads();
    call('show', { id, options: settled, no_seat: rest.seat === null });
  };

  const set = (key, value, seat) => {
    reportReads();
    const isKnown = call('set', { key, value: value ?? null, seat, no_seat: seat === null });
    if (!isKnown) call('unknown_key', { key, stack: new Error().stack });
  };

  const say = (line) => {
    const words = String(line);
    reportReads();
    call('say', { text: words });
  };

  const ui = {
    set,
    get: (key, seat) => call('get', { key, seat }),
    show,
    hide: (id, seat) => void call('hide', { id, seat, no_seat: seat === null }),
    prompt: (id, seat, options) => {
      if (typeof seat !== 'string') throw new TypeError('ui.prompt needs the seat to ask');
      show(id, { ...options, seat });
      return new Promise((resolve) => waiting.set(question(id, seat), resolve));
    },
    onAction: on('action'),
  };

  const table = {
    ...call('facts'),
    name: (seat) => call('name', { seat }),
    cards: (zone) => call('cards', { zone }).map(watched),
    count: (zone) => call('count', { zone }),
    card: (card) => find(uids(card))[0] ?? null,
    move: (cards, to, options) => void call('move', { cards: uids(cards), to, ...options }),
    draw: (seat, count = 1, from) => call('draw', { seat, count, from }).map(watched),
    deal: (count, from) => void call('deal', { count, from }),
    shuffle: (zone) => void call('shuffle', { zone }),
    flip: (cards, side) => void call('flip', { cards: uids(cards), side }),
    turn: (cards, quarters) => void call('turn', { cards: uids(cards), quarters }),
    setCounter: (card, name, value) => void call('counter', { card: uid(card), name, value }),
    roll: (sides) => call('roll', { sides }),
    reveal: (cards, seat) => {
      if (seat === null) throw new TypeError('the seat is null; give a seat, or leave it out to mean everyone');
      call('reveal', { cards: uids(cards), seat });
    },
    say,
    restart: () => void call('restart'),
    onStart: on('start'),
    beforeMove,
    onMove: on('move'),
    onJoin: on('join'),
    onChat: on('chat'),
    onRoll: on('roll'),
  };

  const shown = (value) => (typeof value === 'object' && !(value instanceof Error) ? stringify(value) : String(value));
  const log = (...values) => void call('print', { text: values.map(shown).join(' ') });
  const state = {};
  const refill = (values) => {
    const copy = { ...values };
    for (const key of Object.keys(state)) delete state[key];
    Object.assign(state, copy);
  };
  Object.assign(globalThis, { ui, table, console: { log, warn: log, error: log } });
  Object.defineProperty(globalThis, 'state', { get: () => state, set: refill });

  // A handler that throws stops no other: its rejected promise is what reports it.
  const run = async (work) => work();
  const withCards = (move) => ({ ...move, cards: find(move.cards) });

  // Gives true to allow a move, false or a reason to forbid it, and throws if a rule is broken.
  const judge = (move) => {
    for (const rule of handlers.before) {
      const verdict = rule(withCards(move));
      if (verdict === false || typeof verdict === 'string') return verdict;
      if (typeof verdict?.then === 'function') throw lateRules.get(rule);
    }
    return true;
  };

  const dispatch = (name, event) => {
    if (name === 'save') return state;
    if (name === 'before') return judge(event);
    if (name === 'restore') {
      waiting.clear();
      return refill(event);
    }
    const asked = name === 'action' && question(event.widget, event.seat);
    if (waiting.has(asked)) {
      waiting.get(asked)(event);
      return void waiting.delete(asked);
    }
    for (const handler of handlers[name]) {
      const own = name === 'move' ? withCards(event) : event;
      run(() => handler(own));
    }
  };

  return (name, event) => {
    const answer = stringify(dispatch(name, parse(event)) ?? null);
    // `state` is saved after every event, so this is where an event's last reads are reported.
    if (name === 'save') reportReads();
    return answer;
  };
};
