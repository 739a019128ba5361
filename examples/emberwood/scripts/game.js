// @ts-check
// Emberwood for two. The rules are in rules.md, and the widgets in ui/hud.layout.json.
//
// No card is named here. A card does what its Effects cell lists, such as `flying; at_dawn; gain(1)`. Each effect has a
// sentence in effects.json, and a place below in TRAITS, MOMENTS or ACTIONS.

const STARTING_LIFE = 20;
const MOST_INCOME = 8;
const MOST_EMBERS_KEPT = 3;
const LAST_ROUND = 20;

// ---- The effects

/** These are always true of a card in a camp. */
const TRAITS = ['guard', 'swift', 'flying', 'thorns', 'snare', 'hunt_sparks', 'lead_beasts', 'shelter_places'];

/** These say when the actions after them happen. Actions with no moment before them happen on arrival. */
const MOMENTS = [
  'on_arrival',
  'on_fall',
  'on_attack',
  'on_damage',
  'on_damage_to_rival',
  'on_defeat',
  'at_dawn',
  'at_dusk',
  'once_a_turn',
];

/**
 * What each action does. `run` is given the seat, the card that has the action as `source`, and its number as `amount`.
 * An action with `targets` first has the seat pick one of those cards, and is skipped if there are none.
 * If `run` returns false, the rest of the ability does not happen.
 */
const ACTIONS = {
  // The seat is asked first, in `choices`.
  pay: { run: ({ seat, amount }) => gain(seat, -amount) },
  if_rested: { run: ({ source }) => !state.attackers.includes(source) },

  gain: { run: ({ seat, amount }) => gain(seat, amount) },
  gain_per_place: { run: ({ seat, amount }) => gain(seat, amount * campOf(seat).filter(isPlace).length) },
  gain_per_beasts: {
    run: ({ seat, amount }) => gain(seat, Math.floor(campOf(seat).filter(isBeast).length / Math.max(amount, 1))),
  },
  gain_per_loss: {
    run({ amount }) {
      for (const seat of table.seats) gain(seat, amount * state.losses[seat]);
    },
  },
  steal: {
    run({ seat, amount }) {
      const taken = Math.min(amount, state.embers[rivalOf(seat)]);
      gain(rivalOf(seat), -taken);
      gain(seat, taken);
    },
  },
  draw: { run: ({ seat, amount }) => draw(seat, amount) },
  discard: {
    verb: 'Discard',
    to: () => 'discard',
    targets: handOf,
    run: ({ target }) => table.move(target, 'discard'),
  },
  peek: {
    run({ seat }) {
      refillDeck();
      const [top] = table.cards('deck');
      if (!top) return;
      table.reveal(top, seat);
      ui.show('glimpse', { seat, card: top });
    },
  },
  come_back: {
    run({ seat, source }) {
      if (table.card(source).zone === 'discard') table.move(source, `${seat}.hand`);
    },
  },
  recover: {
    verb: 'Take',
    to: (seat) => `${seat}.hand`,
    targets: () => table.cards('discard').filter(isCreature),
    run: ({ seat, target }) => table.move(target, `${seat}.hand`),
  },
  wash_away: {
    run({ seat, amount }) {
      const camp = campOf(rivalOf(seat));
      for (const foe of camp.filter(hasHealth)) {
        if (healthLeft(foe, camp) <= amount && !foe.counters.roots) leaveCamp(foe, `${rivalOf(seat)}.hand`);
      }
      buryTheFallen();
    },
  },
  damage_all: {
    run({ amount }) {
      for (const seat of table.seats) {
        for (const creature of creaturesOf(seat)) addCounters(creature, 'wounds', amount);
      }
      buryTheFallen();
    },
  },
  kindle: {
    verb: 'Kindle',
    targets: (seat) => campOf(rivalOf(seat)).filter(hasHealth),
    run: ({ target, amount }) => addCounters(target, 'sparks', amount),
  },
  douse: {
    verb: 'Douse',
    targets: (seat) => campOf(seat).filter((card) => card.counters.sparks),
    run: ({ target }) => table.setCounter(target, 'sparks', 0),
  },
  douse_all: {
    run({ seat, amount }) {
      for (const creature of creaturesOf(seat)) {
        gain(seat, amount * (creature.counters.sparks ?? 0));
        table.setCounter(creature, 'sparks', 0);
      }
    },
  },
  heal: { run: ({ source, amount }) => addCounters(source, 'wounds', -amount) },
  heal_all: {
    run({ seat, amount }) {
      for (const creature of creaturesOf(seat)) addCounters(creature, 'wounds', -amount);
    },
  },
  root: { verb: 'Root', targets: creaturesOf, run: ({ target, amount }) => addCounters(target, 'roots', amount) },
  rally: { verb: 'Rally', targets: creaturesOf, run: ({ target, amount }) => addCounters(target, 'rally', amount) },
  skip_dawn: {
    run({ seat }) {
      state.skipsDawn[rivalOf(seat)] = true;
    },
  },
  double_dusk: {
    run({ seat }) {
      state.doublesDusk[seat] = true;
    },
  },
};

// ---- Reading a card

/** Turns a card's Effects cell into the number of each trait, and the list of actions at each moment. */
function readEffects(card) {
  const traits = {};
  const abilities = {};
  let moment = 'on_arrival';
  for (const written of (card.fields.effects ?? '').split(/[;,\n]/)) {
    if (written.trim() === '') continue;
    const [, name, number] = written.match(/^\s*(\w+)\s*(?:\(\s*(?:\w+\s*[=:]\s*)?(\d*)\s*\))?\s*$/) ?? [];
    const amount = Number(number || 1);
    if (TRAITS.includes(name)) {
      traits[name] = (traits[name] ?? 0) + amount;
    } else if (MOMENTS.includes(name)) {
      moment = name;
    } else if (Object.hasOwn(ACTIONS, name)) {
      abilities[moment] ??= [];
      abilities[moment].push({ name, amount });
    } else {
      throw new Error(
        `${card.name} has the effect \`${written.trim()}\`, which this script does not know; ` +
          'write a name with at most one whole number, and add a new name to TRAITS, MOMENTS or ACTIONS',
      );
    }
  }
  return { traits, abilities };
}

/** The number in one of a card's columns. An empty cell is 0. */
function numberIn(card, column) {
  const number = Number(card.fields[column] ?? 0);
  if (Number.isNaN(number)) throw new Error(`${card.name} needs a plain number as its ${column}`);
  return number;
}

/** Each row is read only once, since bots look at the cards millions of times. */
const rowsRead = new WeakMap();

/** What is printed on a card. */
function printed(card) {
  let row = rowsRead.get(card.fields);
  if (!row) {
    row = {
      cost: numberIn(card, 'cost'),
      attack: numberIn(card, 'attack'),
      health: numberIn(card, 'health'),
      ...readEffects(card),
    };
    rowsRead.set(card.fields, row);
  }
  return row;
}

const trait = (card, name) => printed(card).traits[name] ?? 0;
const hasHealth = (card) => printed(card).health > 0;
const isCreature = (card) => card.fields.type === 'Creature';
const isPlace = (card) => card.fields.type === 'Place';
const isBeast = (card) => card.fields.subtype === 'Beast';

/** The sum of a trait over the other cards of a camp. */
function helpFor(card, camp, name) {
  let total = 0;
  for (const other of camp) {
    if (other.uid !== card.uid) total += trait(other, name);
  }
  return total;
}

/** `target` is the foe that is attacked, if there is one. */
function attackOf(card, camp, target) {
  let attack = printed(card).attack + (card.counters.rally ?? 0);
  if (isBeast(card)) attack += helpFor(card, camp, 'lead_beasts');
  if (target?.counters.sparks) attack += trait(card, 'hunt_sparks');
  return attack;
}

function healthLeft(card, camp) {
  const health = printed(card).health + (card.counters.roots ?? 0) - (card.counters.wounds ?? 0);
  return isPlace(card) ? health + trait(card, 'shelter_places') + helpFor(card, camp, 'shelter_places') : health;
}

// ---- Cards and embers

function rivalOf(seat) {
  return seat === table.seats[0] ? table.seats[1] : table.seats[0];
}

function handOf(seat) {
  return table.cards(`${seat}.hand`);
}

function campOf(seat) {
  return table.cards(`${seat}.camp`);
}

function creaturesOf(seat) {
  return campOf(seat).filter(isCreature);
}

function gain(seat, embers) {
  state.embers[seat] += embers;
}

function refillDeck() {
  if (table.count('deck') > 0 || table.count('discard') === 0) return;
  table.move(table.cards('discard'), 'deck');
  table.shuffle('deck');
}

function draw(seat, count) {
  for (let drawn = 0; drawn < count; drawn++) {
    refillDeck();
    table.draw(seat);
  }
}

function addCounters(card, name, count) {
  const present = table.card(card).counters[name] ?? 0;
  table.setCounter(card, name, Math.max(0, present + count));
}

function leaveCamp(card, zone) {
  for (const name of Object.keys(card.counters)) table.setCounter(card, name, 0);
  table.move(card, zone);
}

/** Discards every card that has no health left. */
function buryTheFallen() {
  for (const seat of table.seats) {
    const camp = campOf(seat);
    const fallen = camp.filter((card) => card.counters.wounds && hasHealth(card) && healthLeft(card, camp) <= 0);
    for (const card of fallen) {
      table.say(`${card.name} falls.`);
      leaveCamp(card, 'discard');
      if (isCreature(card)) state.losses[seat] += 1;
      trigger(seat, card, 'on_fall');
    }
    // A card that fell may have been sheltering others.
    if (fallen.length > 0) buryTheFallen();
  }
}

// ---- Abilities
//
// An ability that has been set off waits in `state.abilities`, with the actions that it has left. The first one there
// is carried out until it needs an answer, which is then the next choice.

function trigger(seat, card, moment) {
  const actions = printed(card).abilities[moment];
  if (actions) state.abilities.push({ seat, source: card.uid, actions: [...actions] });
}

/** Carries out the next action of the first ability, or with `isSkipped` passes over it. */
function takeAction(target, isSkipped = false) {
  const { seat, source, actions } = state.abilities[0];
  const { name, amount } = actions.shift();
  const goesOn = isSkipped || ACTIONS[name].run({ seat, source, amount, target }) !== false;
  if (!goesOn || actions.length === 0) state.abilities.shift();
}

/** Plays on until somebody has something to choose. */
function carryOn() {
  while (state.phase !== 'over') {
    if (state.abilities.length > 0) {
      const { seat, actions } = state.abilities[0];
      const { name, amount } = actions[0];
      const { targets } = ACTIONS[name];
      if (name === 'pay') {
        if (state.embers[seat] >= amount) return;
        state.abilities.shift();
      } else if (targets) {
        if (targets(seat).length > 0) return;
        takeAction(null, true);
      } else {
        takeAction(null);
      }
    } else if (state.phase === 'dusk') {
      burn(state.turn);
    } else if (state.phase === 'night') {
      passTurn();
    } else {
      return;
    }
  }
}

/** The answers to what the first ability asks. */
function answers(seat) {
  const { source, actions } = state.abilities[0];
  const { name, amount } = actions[0];
  if (name === 'pay') {
    return [
      { id: 'pay', label: `Pay ${amount} for ${table.card(source).name}` },
      { id: 'decline', label: 'Do not pay' },
    ];
  }
  const { verb, targets, to } = ACTIONS[name];
  return targets(seat).map((card) => ({ id: 'target', label: `${verb} ${card.name}`, card, to: to?.(seat) }));
}

/** Whether a card has a once-a-turn ability that is unused, and that the seat can pay for. */
function canUse(seat, card) {
  const [first] = printed(card).abilities.once_a_turn ?? [];
  if (!first || state.used.includes(card.uid)) return false;
  return first.name !== 'pay' || state.embers[seat] >= first.amount;
}

function use(seat, card) {
  state.used.push(card.uid);
  trigger(seat, card, 'once_a_turn');
  // Whoever chooses to use it has agreed to its price.
  if (state.abilities[0].actions[0].name === 'pay') takeAction(null);
}

// ---- A turn, whose phases are `day`, `attack` while a target is picked, `dusk` and `night`

const income = () => Math.min(state.round + 1, MOST_INCOME);

function startTurn(seat) {
  state.turn = seat;
  state.phase = 'day';
  state.arrivals = [];
  state.attackers = [];
  state.used = [];
  state.hasStoked = false;
  state.doublesDusk[seat] = false;
  for (const each of table.seats) state.losses[each] = 0;
  ui.show('yourTurn', { seat });

  if (state.skipsDawn[seat]) {
    state.skipsDawn[seat] = false;
    table.say(`No dawn comes for ${table.name(seat)}.`);
    return;
  }
  gain(seat, income());
  draw(seat, 1);
  for (const card of campOf(seat)) trigger(seat, card, 'at_dawn');
}

function play(seat, card) {
  const { cost } = printed(card);
  gain(seat, -cost);
  table.move(card, `${seat}.camp`);
  state.arrivals.push(card.uid);
  trigger(seat, card, 'on_arrival');
  ui.show('played', { card, card_label: card.name, stats: [{ label: 'Cost', value: cost, icon: 'flame' }] });
  ui.hide('played', seat); // Whoever played it has read it already.
}

function stoke(seat, card) {
  table.move(card, 'discard');
  state.hasStoked = true;
  gain(seat, 1);
}

function startDusk(seat) {
  state.phase = 'dusk';
  table.measure('embers unspent in a turn', state.embers[seat]);
  state.embers[seat] = Math.min(state.embers[seat], MOST_EMBERS_KEPT);
  const isDoubled = table.seats.some((each) => state.doublesDusk[each]);
  for (const card of campOf(seat)) {
    trigger(seat, card, 'at_dusk');
    if (isDoubled) trigger(seat, card, 'at_dusk');
  }
}

/** Ends the dusk: spells are discarded, sparks do their damage, and what lasted for the turn wears off. */
function burn(seat) {
  state.phase = 'night';
  for (const card of campOf(seat)) {
    const { sparks, rally, snared } = card.counters;
    if (sparks) addCounters(card, 'wounds', sparks);
    if (rally) table.setCounter(card, 'rally', 0);
    if (snared) table.setCounter(card, 'snared', 0);
    if (card.fields.type === 'Spell') leaveCamp(card, 'discard');
  }
  buryTheFallen();
}

function passTurn() {
  const next = rivalOf(state.turn);
  if (next === table.seats[0]) {
    if (state.round === LAST_ROUND) {
      finish(table.seats.filter((seat) => state.life[seat] > state.life[rivalOf(seat)]));
      return;
    }
    state.round += 1;
  }
  startTurn(next);
}

function finish(winners) {
  state.phase = 'over';
  table.measure('rounds', state.round);
  table.measure('lead in life at the end', Math.abs(state.life[state.turn] - state.life[rivalOf(state.turn)]));
  table.finish({ winners, scores: state.life });
  for (const widget of ['giveUp', 'yourTurn', 'played']) ui.hide(widget);
  ui.show('outcome', { title: winners.length > 0 ? `${table.name(winners[0])} wins` : 'A draw' });
}

// ---- Attacking

/** The creatures that could attack, in the camp of the seat whose turn it is. */
function readyIn(camp) {
  if (state.attackers.length > 0) return [];
  return camp.filter((card) => {
    const isRested = !state.arrivals.includes(card.uid) || trait(card, 'swift');
    return isRested && isCreature(card) && !card.counters.snared && attackOf(card, camp) > 0;
  });
}

/** Those of the ready creatures that can reach a target, which is a foe, or null for the rival. */
function reaching(ready, target, rivalCamp) {
  const isGuard = (card) => card !== null && trait(card, 'guard') > 0;
  if (isGuard(target) || !rivalCamp.some(isGuard)) return ready;
  return ready.filter((card) => trait(card, 'flying'));
}

function damageOf(attackers, camp, target) {
  let damage = 0;
  for (const card of attackers) damage += attackOf(card, camp, target);
  return damage;
}

function strikes(seat) {
  const camp = campOf(seat);
  const rivalCamp = campOf(rivalOf(seat));
  const ready = readyIn(camp);
  const list = [];
  for (const target of [null, ...rivalCamp.filter(hasHealth)]) {
    const damage = damageOf(reaching(ready, target, rivalCamp), camp, target);
    if (damage === 0) continue;
    const label = `Strike ${target?.name ?? table.name(rivalOf(seat))} for ${damage}`;
    list.push(target ? { id: 'strike foe', label, card: target } : { id: 'strike rival', label });
  }
  return list;
}

function strike(seat, target) {
  const rival = rivalOf(seat);
  const camp = campOf(seat);
  const rivalCamp = campOf(rival);
  const attackers = reaching(readyIn(camp), target, rivalCamp);
  const damage = damageOf(attackers, camp, target);
  const health = target ? healthLeft(target, rivalCamp) : 0;
  state.phase = 'day';
  state.attackers = attackers.map((card) => card.uid);
  table.measure('damage of an attack', damage);

  for (const card of attackers) {
    trigger(seat, card, 'on_attack');
    trigger(seat, card, 'on_damage');
    if (damage > health) trigger(seat, card, 'on_damage_to_rival');
    if (!target) continue;
    if (damage >= health) trigger(seat, card, 'on_defeat');
    if (trait(card, 'snare')) table.setCounter(target, 'snared', 1);
    if (trait(target, 'thorns')) addCounters(card, 'wounds', trait(target, 'thorns'));
  }
  if (target) {
    addCounters(target, 'wounds', damage);
    buryTheFallen();
  }
  if (damage > health) {
    state.life[rival] = Math.max(0, state.life[rival] - (damage - health));
    ui.show('hit', { title: `−${damage - health}`, attach: { seat: rival } });
    if (state.life[rival] === 0) finish([seat]);
  }
}

// ---- The rules

function startGame() {
  Object.assign(state, { round: 1, abilities: [], life: {}, embers: {}, losses: {}, skipsDawn: {}, doublesDusk: {} });
  for (const seat of table.seats) {
    state.life[seat] = STARTING_LIFE;
    state.embers[seat] = 0;
  }
  draw(table.seats[1], 1); // This makes up for going second.
  startTurn(table.seats[0]);
  refresh();
}

function toMove() {
  return state.abilities[0]?.seat ?? state.turn;
}

function choices(seat) {
  if (state.abilities.length > 0) return answers(seat);
  if (state.phase === 'attack') return strikes(seat);
  const list = [];
  for (const card of handOf(seat)) {
    if (printed(card).cost <= state.embers[seat]) {
      list.push({ id: 'play', label: `Play ${card.name}`, card, to: `${seat}.camp` });
    }
    if (!state.hasStoked) list.push({ id: 'stoke', label: `Discard ${card.name} for an ember`, card, to: 'discard' });
  }
  const camp = campOf(seat);
  for (const card of camp) {
    if (canUse(seat, card)) list.push({ id: 'use', label: `Use ${card.name}`, card });
  }
  if (readyIn(camp).length > 0) list.push({ id: 'attack', label: 'Attack' });
  list.push({ id: 'end', label: 'End turn' });
  return list;
}

function apply(seat, { id, card = null }) {
  if (id === 'play') play(seat, card);
  else if (id === 'stoke') stoke(seat, card);
  else if (id === 'use') use(seat, card);
  else if (id === 'attack') state.phase = 'attack';
  else if (id === 'strike foe' || id === 'strike rival') strike(seat, card);
  else if (id === 'pay' || id === 'target') takeAction(card);
  else if (id === 'decline') state.abilities.shift();
  else if (id === 'end') startDusk(seat);
  carryOn();
  refresh();
}

/** A rough guess at how well a seat stands, for the bots. */
function value(seat) {
  const camp = campOf(seat);
  let worth = state.life[seat] + table.count(`${seat}.hand`);
  for (const card of camp) {
    if (card.fields.type === 'Spell') continue;
    worth += 1 + printed(card).attack + (healthLeft(card, camp) + printed(card).cost) / 2;
  }
  return worth;
}

table.onStart(() => {
  // Reading every card finds a mistake in the sheet before the first move.
  for (const card of [...table.cards('deck'), ...table.seats.flatMap(handOf)]) printed(card);
  startGame();
});

table.rules({ toMove, choices, apply, value });

// ---- The HUD. The table itself lights the cards that can be played, and has buttons for the other choices.

function advice() {
  if (state.abilities.length > 0) return `Choose for ${table.card(state.abilities[0].source).name}.`;
  if (state.phase === 'attack') return 'Choose what to strike.';
  return state.round === 1 ? 'Play cards to your camp, or discard one for an ember.' : '';
}

/** Copies the game to the HUD. Every change ends with this, so the two cannot drift apart. */
function refresh() {
  const isPlaying = state.phase !== 'over';
  ui.set('round', state.round);
  ui.set('player', table.name(state.turn));
  ui.set('playing', isPlaying);
  for (const seat of table.seats) {
    ui.set('life', state.life[seat], seat);
    ui.set('embers', state.embers[seat], seat);
    ui.set('income', Math.max(income(), state.embers[seat]), seat);
    ui.set('myTurn', isPlaying && seat === state.turn, seat);
    ui.set('advice', isPlaying && seat === toMove() ? advice() : '', seat);
  }
}

ui.onAction(({ action, seat }) => {
  if (action === 'concede') ui.show('giveUp');
  else if (action === 'surrender') finish([rivalOf(seat)]);
  else if (action === 'again') table.restart();
  refresh();
});

table.onJoin(refresh);
