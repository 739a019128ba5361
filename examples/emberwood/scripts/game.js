// Emberwood for two. The rules are in README.md, and the widgets in ui/hud.layout.json.
//
// All that must be remembered is in `state`, which is saved with the table. So a game carries on when this file is
// saved, when the host undoes a move, and when the table is started again.

const STARTING_LIFE = 20;
const MOST_EMBERS = 8;

// Cards

const costOf = (card) => sum((card.fields.cost?.match(/\d+/g) ?? []).map(Number)); // "fire: 4, sun: 2" costs 6.
const attackOf = (card) => Number(card.fields.attack) || 0;
const healthLeft = (card) => (Number(card.fields.health) || 0) - (card.counters.wounds ?? 0);
const has = (card, keyword) => (card.fields.rules ?? '').split('\n').includes(keyword);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const rivalOf = (seat) => table.seats.find((other) => other !== seat);
const campOf = (seat) => table.cards(`${seat}.camp`);
const faceUpIn = (seat) => campOf(seat).filter((card) => card.up); // A face-down card does nothing until it is turned up.
const isTurnOf = (seat) => !state.winner && seat === state.turn;

function readyCreatures(seat) {
  if (!isTurnOf(seat) || state.hasAttacked) return [];
  const isRested = (card) => has(card, 'Swift') || !state.arrivals.includes(card.uid);
  return faceUpIn(seat).filter((card) => attackOf(card) > 0 && isRested(card));
}

// The HUD

function adviceFor(seat) {
  if (!isTurnOf(seat)) return '';
  if (table.cards(`${seat}.hand`).some((card) => costOf(card) <= state.embers[seat])) {
    return state.round === 1 ? 'Play a card to your camp. The rules are under More.' : 'You can afford a card.';
  }
  if (readyCreatures(seat).length > 0) return 'Your creatures are ready to attack.';
  return state.hasStoked ? 'End your turn.' : 'Discard a card for an ember, or end your turn.';
}

/** Copies the game to the HUD. Every handler ends with this, so the two cannot drift apart. */
function refresh() {
  ui.set('round', state.round);
  ui.set('player', table.name(state.turn));
  ui.set('playing', !state.winner);
  for (const seat of table.seats) {
    ui.set('life', state.life[seat], seat);
    ui.set('embers', state.embers[seat], seat);
    ui.set('income', Math.max(income(), state.embers[seat]), seat);
    ui.set('strength', sum(readyCreatures(seat).map(attackOf)), seat);
    ui.set('myTurn', isTurnOf(seat), seat);
    ui.set('canHurry', isTurnOf(rivalOf(seat)) && !state.isHurried, seat);
    ui.set('advice', adviceFor(seat), seat); // A private key, since it tells of the hand.
  }
}

// Turns

const income = () => Math.min(state.round + 1, MOST_EMBERS);

function startTurn(seat) {
  Object.assign(state, { turn: seat, arrivals: [], hasAttacked: false, hasStoked: false, isHurried: false });
  state.embers[seat] = income();
  if (table.count('deck') === 0) {
    table.move(table.cards('discard'), 'deck');
    table.shuffle('deck');
  }
  table.draw(seat);
  ui.show('yourTurn', { seat });
}

function endTurn() {
  const spells = faceUpIn(state.turn).filter((card) => card.fields.type === 'Spell');
  if (spells.length > 0) table.move(spells, 'discard');
  state.embers[state.turn] = 0;
  ui.hide('fuse');
  ui.hide('target');
  const next = rivalOf(state.turn);
  if (next === table.seats[0]) state.round += 1;
  startTurn(next);
}

function changeLife(seat, by) {
  state.life[seat] = Math.max(0, state.life[seat] + by);
  if (state.life[seat] === 0) win(rivalOf(seat));
}

function win(seat) {
  state.winner = seat;
  for (const widget of ['fuse', 'target', 'giveUp', 'adjuster', 'yourTurn', 'played']) ui.hide(widget);
  table.say(`${table.name(seat)} wins.`);
  ui.show('outcome', { title: `${table.name(seat)} wins` });
}

table.onStart(() => {
  Object.assign(state, { round: 1, winner: null, life: {}, embers: {} });
  for (const seat of table.seats) {
    state.life[seat] = STARTING_LIFE;
    state.embers[seat] = 0;
  }
  table.draw(table.seats[1]); // Makes up for going second.
  startTurn(table.seats[0]);
  refresh();
});

// Playing cards

const leavesHand = ({ seat, from, to }) => from === `${seat}.hand` && to !== from;

// A reason refuses the move, and is shown to the player. Whatever does not leave a hand is left to the players.
table.beforeMove((move) => {
  const { type, seat, cards, to } = move;
  if (state.winner || type !== 'move' || !leavesHand(move) || to === 'discard') return true;
  if (to !== `${seat}.camp`) return 'Play cards to your own camp, or discard them.';
  if (!isTurnOf(seat)) return 'Wait for your turn.';
  const cost = sum(cards.map(costOf));
  return cost <= state.embers[seat] || `That costs ${cost} embers, and you have ${state.embers[seat]}.`;
});

table.onMove((move) => {
  const { seat, cards, to } = move;
  if (isTurnOf(seat) && leavesHand(move)) {
    if (to === `${seat}.camp`) for (const card of cards) play(seat, card);
    if (to === 'discard' && !state.hasStoked) stoke(seat);
  }
  refresh();
});

function play(seat, card) {
  state.embers[seat] -= costOf(card);
  state.arrivals.push(card.uid);
  if (!card.up) return;
  ui.show('played', { card, card_label: card.name, stats: [{ label: 'Cost', value: costOf(card), icon: 'flame' }] });
  ui.hide('played', seat); // Whoever played it has read it already.
}

function stoke(seat) {
  state.hasStoked = true;
  state.embers[seat] += 1;
  table.say(`${table.name(seat)} stokes the fire for an ember.`);
}

// Attacking

/** `target` is a card, or null for the rival. */
function damageTo(target, seat) {
  const isGuard = (card) => card?.up && has(card, 'Guard');
  const isGuarded = campOf(rivalOf(seat)).some(isGuard) && !isGuard(target);
  return sum(readyCreatures(seat).map((card) => (isGuarded && !has(card, 'Flying') ? 0 : attackOf(card))));
}

function offerTargets(seat) {
  const rival = rivalOf(seat);
  const options = [];
  const offer = (target, health, option) => {
    const damage = damageTo(target, seat);
    const overflow = target && damage > health ? `, and ${damage - health} carries on` : '';
    if (damage > 0) options.push({ ...option, description: `${health} → ${Math.max(0, health - damage)}${overflow}` });
  };
  offer(null, state.life[rival], { id: 'rival', label: table.name(rival), icon: 'heart' });
  for (const card of faceUpIn(rival).filter((card) => card.fields.health)) {
    offer(card, healthLeft(card), { id: card.uid, label: card.name, icon: has(card, 'Guard') ? 'shield' : 'target' });
  }
  // The table would hide a face-down card's name, but its health would give it away too.
  for (const card of campOf(rival).filter((card) => !card.up)) {
    const damage = damageTo(card, seat);
    if (damage > 0) options.push({ id: card.uid, label: 'Face-down card', description: `${damage} damage`, icon: 'target' });
  }
  ui.show('target', { options });
}

function strike(seat, [pick]) {
  const rival = rivalOf(seat);
  const target = campOf(rival).find((card) => String(card.uid) === pick) ?? null;
  let damage = damageTo(target, seat);
  // Cards may have been moved while the question was open.
  if (damage === 0 || (!target && pick !== 'rival')) return;
  state.hasAttacked = true;
  if (target) table.flip(target, 'up');
  table.say(`${table.name(seat)} strikes ${target?.name ?? table.name(rival)} for ${damage}.`);

  if (target) {
    const health = Math.max(0, healthLeft(target));
    if (damage >= health) table.move(target, 'discard');
    table.setCounter(target, 'wounds', damage >= health ? 0 : (target.counters.wounds ?? 0) + damage);
    damage -= health;
  }
  if (damage > 0) {
    ui.show('hit', { title: `−${damage}`, attach: { seat: rival } });
    changeLife(rival, -damage);
  }
}

// Buttons

function hurry() {
  state.isHurried = true;
  ui.show('fuse');
}

// The table refuses a press of a disabled button, so `end` need not ask whose turn it is.
// Questions are answered here too, and not by `await ui.prompt`, since an `await` does not outlive a reload.
const actions = {
  attack: offerTargets,
  strike,
  end: endTurn,
  hurry,
  rules: () => ui.show('rulebook'),
  adjust: () => ui.show('adjuster'),
  gainLife: (seat) => changeLife(seat, 1),
  loseLife: (seat) => changeLife(seat, -1),
  gainEmber: (seat) => (state.embers[seat] += 1),
  payEmber: (seat) => (state.embers[seat] -= 1),
  concede: () => ui.show('giveUp'),
  surrender: (seat) => win(rivalOf(seat)),
  cancel: () => {},
  again: () => table.restart(),
  timeout: endTurn, // The fuse has burnt down.
};

ui.onAction(({ action, seat, values }) => {
  actions[action](seat, values);
  refresh();
});

table.onJoin(refresh);
