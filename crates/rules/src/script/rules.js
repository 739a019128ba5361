// Runs what a script gives to `table.rules`. The table and the simulator both play a game through these functions.
({ seats, state, replaceState, uidOf }) => {
  const { parse, stringify } = JSON;
  const { isArray } = Array;
  const MOST_CHOICES = 10000;
  const MOST_TALLIES = 200;

  let rules = null;
  /** The stack of the call to `table.rules`. */
  let statedAt = '';
  /** The name of the rule that is being asked, which may change nothing. */
  let asked = null;
  /** The seats that are to move, and the list of choices of each. */
  let movers = [];
  let lists = [];

  // ---- Errors

  /** A stack trace that leads to where a rule is written. */
  function stackOf(name) {
    const { fileName, lineNumber, columnNumber } = rules[name];
    return fileName ? `at ${fileName}:${lineNumber}:${Math.max(columnNumber, 1)}` : statedAt;
  }

  /** An error for what a rule has returned, when no line of the script is running any more. */
  function errorIn(name, message) {
    const error = new Error(message);
    error.stack = stackOf(name);
    return error;
  }

  function changeError(what) {
    return `\`${asked}\` must change nothing, but it ${what}; do that in \`apply\``;
  }

  /** Every call that changes the game or uses its chance starts with this. */
  function mayChange(call) {
    if (asked !== null) throw new Error(changeError(`calls \`${call}\``));
  }

  function stateRules(given) {
    if (rules !== null) throw new Error('the rules have been stated already; call `table.rules` once');
    for (const name of ['toMove', 'choices', 'apply']) {
      if (typeof given?.[name] !== 'function') throw new TypeError(`\`table.rules\` needs a function \`${name}\``);
    }
    if (given.value !== undefined && typeof given.value !== 'function') {
      throw new TypeError('`value` must be a function');
    }
    rules = given;
    statedAt = new Error().stack;
  }

  // ---- Asking the rules

  /** Whether each answer is checked for having changed `state`. That is too slow for every game of a simulation. */
  let isStrict = true;
  /** What a script gets as `state`. It is a guard in its place while the line of a change is being looked for. */
  const view = { state };

  /** An object that reads as this one does, and throws when it or anything in it is changed. */
  function guarded(object) {
    if (typeof object !== 'object' || object === null || Object.isFrozen(object)) return object;
    const refuse = () => {
      throw new Error(changeError('changes `state`'));
    };
    const get = (target, key) => guarded(target[key]);
    return new Proxy(object, { get, set: refuse, deleteProperty: refuse, defineProperty: refuse });
  }

  function askStrictly(name, seat) {
    const before = stringify(state);
    const answer = rules[name](seat);
    if (stringify(state) === before) return answer;
    replaceState(parse(before));
    view.state = guarded(state);
    try {
      rules[name](seat);
    } finally {
      view.state = state;
      replaceState(parse(before));
    }
    throw errorIn(name, changeError('changes `state`'));
  }

  function ask(name, seat) {
    asked = name;
    try {
      return isStrict ? askStrictly(name, seat) : rules[name](seat);
    } finally {
      asked = null;
    }
  }

  function askMovers() {
    const answer = ask('toMove');
    if (seats.includes(answer)) return [answer];
    const named = isArray(answer) ? answer : [answer];
    if (named.length === 0 || answer === null || answer === undefined) {
      throw errorIn('toMove', '`toMove` gives no seat, but the game has not ended; end it with `table.finish`');
    }
    for (const seat of named) {
      if (seats.includes(seat)) continue;
      throw errorIn('toMove', `\`toMove\` gives ${stringify(seat)}, which is not a seat; there are: ${seats.join(', ')}`);
    }
    return seats.filter((seat) => named.includes(seat));
  }

  function askChoices(seat) {
    const list = ask('choices', seat);
    if (!isArray(list) || list.length > MOST_CHOICES) {
      throw errorIn('choices', `\`choices\` must return a list of at most ${MOST_CHOICES} choices`);
    }
    if (list.length === 0) {
      throw errorIn('choices', `${seat} is to move, but has no choice; offer one such as \`{ id: 'pass' }\`, or end the game`);
    }
    return list;
  }

  // ---- Tallies of the choices that were offered and taken

  let isTallying = false;
  const tallies = new Map();
  /** Tells one list of choices from the next, so that an id counts once in each. */
  let listNumber = 0;

  function tallyOffer(id) {
    let tally = tallies.get(id);
    if (tally === undefined) {
      if (tallies.size >= MOST_TALLIES) return;
      tally = { id: String(id), offered: 0, taken: 0, lastList: 0 };
      tallies.set(id, tally);
    }
    if (tally.lastList !== listNumber) tally.offered += 1;
    tally.lastList = listNumber;
  }

  /** Checks a list of choices, and says whether any of them is made with a card. */
  function inspect(list) {
    let hasCards = false;
    let lastId = null;
    listNumber += 1;
    for (let index = 0; index < list.length; index++) {
      const choice = list[index];
      const id = choice?.id;
      if (id !== lastId || index === 0) {
        if (typeof id !== 'string' && typeof id !== 'number') {
          throw errorIn('choices', `each choice needs an \`id\`, as in \`{ id: 'pass' }\`, but number ${index + 1} has none`);
        }
        if (isTallying) tallyOffer(id);
        lastId = id;
      }
      if (choice.card !== undefined) hasCards = true;
    }
    return hasCards;
  }

  // ---- Playing

  /** Asks what may be done. Gives a number for each seat that is to move, as `machine.rs` reads it. */
  function offer() {
    movers = askMovers();
    lists = [];
    const offers = [];
    for (let index = 0; index < movers.length; index++) {
      const list = askChoices(movers[index]);
      lists.push(list);
      offers.push((list.length << 5) | (inspect(list) << 4) | seats.indexOf(movers[index]));
    }
    return offers;
  }

  /** A sum with something missing gives NaN, which loses every comparison, and which a copy of the game has as null. */
  function refuseNaN(key, value) {
    if (!Number.isNaN(value)) return value;
    throw errorIn(
      'apply',
      `\`${key}\` in \`state\` has become NaN, which is not a number; give it a first value in \`table.onStart\`, ` +
        'and check that each field it comes from holds a number and is written in small letters',
    );
  }

  /** Applies the choice with this number of the mover at this index. */
  function apply(index, number) {
    const choice = lists[index][number];
    if (isTallying) {
      const tally = tallies.get(choice.id);
      if (tally !== undefined) tally.taken += 1;
    }
    const outcome = rules.apply(movers[index], choice);
    if (typeof outcome?.then === 'function') {
      throw errorIn('apply', '`apply` cannot be async; make the question that it waits for the next choice');
    }
    if (isStrict) stringify(state, refuseNaN);
  }

  function cardOf(choice) {
    const uid = uidOf(choice.card);
    return Number.isInteger(uid) && uid > 0 && uid < 2 ** 31 ? uid : undefined;
  }

  /** Writes any card in a choice as its uid, since its name may be a secret. */
  function withUids(_key, value) {
    return value?.uid !== undefined && value.fields !== undefined ? value.uid : value;
  }

  /** A choice as `Choice` in `progress.rs` has it. A label is part of the key only if nothing else tells choices apart. */
  function describe(choice) {
    const { id, label, card, ...rest } = choice;
    const uid = cardOf(choice);
    let key = stringify(uid === undefined ? { card, ...rest } : rest, withUids);
    if (key === '{}' && uid === undefined) key = String(label);
    return {
      id: String(id),
      label: label === undefined || label === null ? undefined : String(label),
      card: uid,
      to: typeof choice.to === 'string' ? choice.to : undefined,
      key: `${id} ${key}`,
    };
  }

  function values() {
    if (rules.value === undefined) return undefined;
    return seats.map((seat) => {
      const value = ask('value', seat);
      if (!Number.isFinite(value)) throw errorIn('value', `\`value\` must return a number, but gives ${value}`);
      return value;
    });
  }

  return {
    view,
    stateRules,
    mayChange,
    offer,
    apply,
    values,
    stackOf,
    hasRules: () => rules !== null,
    hasValue: () => rules?.value !== undefined,
    movers: () => movers,
    choices: (index) => lists[index].map(describe),
    cardsOffered: (index) => lists[index].map((choice) => cardOf(choice) ?? 0),
    tallies: () => [...tallies.values()],
    watch(strictly, withTallies) {
      isStrict = strictly;
      isTallying = withTallies;
    },
  };
};
