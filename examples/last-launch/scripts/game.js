// @ts-check
// Last Launch, a deck-builder. The rules are in rules.md, and the widgets in ui/hud.layout.json.
//
// No card is named here. The script reads the columns Type, Cost, Stars and Effects.

const ROUNDS = 10;
const HAND_SIZE = 5;
const MARKET_SIZE = 5;

// ---- Cards

/** What each effect does when its card is played. Its sentence is in effects.json. */
const EFFECTS = {
  credits(seat, amount) {
    state.credits += amount;
  },
  team(seat, amount, card) {
    const mates = table.cards(`${seat}.dock`).filter((other) => other.fields.type === card.fields.type);
    state.credits += amount * (mates.length - 1);
  },
  draw(seat, amount) {
    draw(seat, amount);
  },
  launches(seat, amount) {
    state.launches += amount;
  },
  beacon(seat, amount) {
    state.stars[seat] += amount;
  },
};

/** The number in one of a card's columns. An empty cell is 0. */
function numberIn(card, column) {
  const number = Number(card.fields[column] ?? 0);
  if (Number.isNaN(number)) throw new Error(`${card.name} needs a plain number as its ${column}`);
  return number;
}

const costOf = (card) => numberIn(card, 'cost');
const starsOf = (card) => numberIn(card, 'stars');

/** Each Effects cell is read only once, since bots play the cards millions of times. */
const cellsRead = new Map();

/** Reads a cell such as `credits(2); draw(1)` as a list of names and amounts. */
function effectsOf(card) {
  const cell = card.fields.effects ?? '';
  if (cellsRead.has(cell)) return cellsRead.get(cell);
  const effects = [];
  for (const written of cell.split(/[;,\n]/)) {
    if (written.trim() === '') continue;
    const [, name, number] = written.match(/^\s*(\w+)\s*\(\s*(?:\w+\s*[=:]\s*)?(\d+)\s*\)\s*$/) ?? [];
    if (!Object.hasOwn(EFFECTS, name)) {
      throw new Error(
        `${card.name} has the effect \`${written.trim()}\`, which this script does not know; ` +
          'write a name with one whole number, and add a new name to EFFECTS',
      );
    }
    effects.push({ name, amount: Number(number) });
  }
  cellsRead.set(cell, effects);
  return effects;
}

const canBePlayed = (card) => effectsOf(card).length > 0;

/** Draws from the seat's own deck, which is made anew from their discards when it runs out. */
function draw(seat, count) {
  const missing = count - table.draw(seat, count, `${seat}.deck`).length;
  if (missing === 0) return;
  table.move(table.cards(`${seat}.discard`), `${seat}.deck`);
  table.shuffle(`${seat}.deck`);
  table.draw(seat, missing, `${seat}.deck`);
}

function refillMarket() {
  const missing = MARKET_SIZE - table.count('market');
  if (missing > 0) table.move(table.cards('supply').slice(0, missing), 'market', { side: 'up' });
}

// ---- What a player does

function play(seat, card) {
  table.move(card, `${seat}.dock`);
  for (const { name, amount } of effectsOf(card)) EFFECTS[name](seat, amount, card);
}

function playAll(seat) {
  for (const card of table.cards(`${seat}.hand`).filter(canBePlayed)) play(seat, card);
}

function launch(seat, card) {
  table.move(card, `${seat}.orbit`);
  state.launches -= 1;
  state.stars[seat] += starsOf(card);
}

function buy(seat, card) {
  table.move(card, `${seat}.discard`);
  state.credits -= costOf(card);
  state.hasBought = true;
  refillMarket();
}

// ---- Turns

const currentSeat = () => table.seats[state.turns % table.seats.length];
const currentRound = () => Math.min(Math.floor(state.turns / table.seats.length) + 1, ROUNDS);
const isOver = () => state.turns === ROUNDS * table.seats.length;

function startTurn() {
  state.credits = 0;
  state.launches = 1;
  state.hasBought = false;
  ui.show('yourTurn', { seat: currentSeat() });
}

function endTurn(seat) {
  table.measure('credits unspent in a turn', state.credits);
  table.move([...table.cards(`${seat}.dock`), ...table.cards(`${seat}.hand`)], `${seat}.discard`);
  draw(seat, HAND_SIZE);
  // This keeps a market of costly cards from standing still.
  if (!state.hasBought) {
    table.move(table.cards('market').slice(0, 1), 'scrap');
    refillMarket();
  }
  state.turns += 1;
  if (isOver()) finish();
  else startTurn();
}

function finish() {
  const best = Math.max(...table.seats.map((seat) => state.stars[seat]));
  const leaders = table.seats.filter((seat) => state.stars[seat] === best);
  const winners = leaders.length === table.seats.length ? [] : leaders;
  for (const seat of table.seats) table.measure('cards launched by a player', table.count(`${seat}.orbit`));
  table.measure('winning score', best);
  table.finish({ winners, scores: state.stars });
}

// ---- The rules

table.onStart(() => {
  // Reading every card finds a mistake in the sheet before the first move.
  for (const card of [...table.cards('supply'), ...table.cards(`${table.seats[0]}.deck`)]) effectsOf(card);
  state.turns = 0;
  state.stars = {};
  for (const seat of table.seats) {
    state.stars[seat] = 0;
    draw(seat, HAND_SIZE);
  }
  refillMarket();
  startTurn();
  refresh();
});

table.rules({
  toMove: currentSeat,

  choices(seat) {
    const list = [];
    const hand = table.cards(`${seat}.hand`);
    for (const card of hand) {
      if (canBePlayed(card)) list.push({ id: 'play', label: `Play ${card.name}`, card, to: `${seat}.dock` });
      if (state.launches > 0) list.push({ id: 'launch', label: `Launch ${card.name}`, card, to: `${seat}.orbit` });
    }
    for (const card of table.cards('market')) {
      if (costOf(card) > state.credits) continue;
      list.push({ id: 'buy', label: `Buy ${card.name}`, card, to: `${seat}.discard` });
    }
    if (hand.some(canBePlayed)) list.push({ id: 'play all', label: 'Play all' });
    list.push({ id: 'end', label: 'End turn' });
    return list;
  },

  apply(seat, { id, card }) {
    if (id === 'play') play(seat, card);
    else if (id === 'launch') launch(seat, card);
    else if (id === 'buy') buy(seat, card);
    else if (id === 'end') endTurn(seat);
    else if (id === 'play all') playAll(seat);
    refresh();
  },

  // A card that is still in the deck is worth less and less as the rounds run out.
  value(seat) {
    const timeLeft = 1 - state.turns / (ROUNDS * table.seats.length);
    let worth = state.stars[seat];
    for (const zone of ['deck', 'hand', 'dock', 'discard']) {
      for (const card of table.cards(`${seat}.${zone}`)) worth += costOf(card) * timeLeft;
    }
    return worth;
  },
});

// ---- The HUD

function refresh() {
  ui.set('round', currentRound());
  ui.set('rounds', ROUNDS);
  ui.set('credits', state.credits);
  ui.set('launches', state.launches);
  for (const seat of table.seats) {
    ui.set('stars', state.stars[seat], seat);
    ui.set('myTurn', !isOver() && seat === currentSeat(), seat);
  }
}
