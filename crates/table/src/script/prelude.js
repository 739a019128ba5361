// Builds what scripts see from one native function, and gives the table its way in.
(native) => {
  const { parse, stringify } = JSON;
  const call = (name, fields = {}) => {
    const { value, error } = parse(native(stringify({ call: name, ...fields })));
    if (error !== undefined) throw new Error(error);
    return value;
  };
  const uid = (card) => (typeof card === 'object' && card !== null ? card.uid : card);
  const uids = (cards) => [cards].flat().map(uid);
  const text = (value) => (value === undefined || value === null ? undefined : String(value));

  const handlers = { start: [], before: [], move: [], action: [], join: [], chat: [], roll: [] };
  const on = (event) => (handler) => {
    if (typeof handler !== 'function') throw new TypeError('a handler must be a function');
    handlers[event].push(handler);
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
    call('show', { id, options: settled });
  };

  const ui = {
    set: (key, value, seat) => void call('set', { key, value: value ?? null, seat }),
    get: (key, seat) => call('get', { key, seat }),
    show,
    hide: (id, seat) => void call('hide', { id, seat }),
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
    cards: (zone) => call('cards', { zone }),
    count: (zone) => call('count', { zone }),
    card: (card) => call('find', { cards: uids(card) })[0] ?? null,
    move: (cards, to, options) => void call('move', { cards: uids(cards), to, ...options }),
    draw: (seat, count = 1, from) => call('draw', { seat, count, from }),
    deal: (count, from) => void call('deal', { count, from }),
    shuffle: (zone) => void call('shuffle', { zone }),
    flip: (cards, side) => void call('flip', { cards: uids(cards), side }),
    turn: (cards, quarters) => void call('turn', { cards: uids(cards), quarters }),
    setCounter: (card, name, value) => void call('counter', { card: uid(card), name, value }),
    roll: (sides) => call('roll', { sides }),
    say: (line) => void call('say', { text: String(line) }),
    restart: () => void call('restart'),
    onStart: on('start'),
    beforeMove: on('before'),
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
  const withCards = (move) => ({ ...move, cards: call('find', { cards: move.cards }) });

  const dispatch = (name, event) => {
    if (name === 'save') return state;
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
      const own = name === 'before' || name === 'move' ? withCards(event) : event;
      let verdict;
      run(() => (verdict = handler(own)));
      if (name === 'before' && (verdict === false || typeof verdict === 'string')) return verdict;
    }
  };
  return (name, event) => stringify(dispatch(name, parse(event)) ?? null);
};
