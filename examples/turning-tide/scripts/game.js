// @ts-check
// Turning Tide, a trick-taking game. The rules are in rules.md, and the widgets in ui/hud.layout.json.
//
// No card is named here. The script reads the columns Suit, Rank, Pearls and Rules.

// ---- Cards

/** The number in one of a card's columns. An empty cell is 0. */
function numberIn(card, column) {
  const number = Number(card.fields[column] ?? 0);
  if (Number.isNaN(number)) throw new Error(`${card.name} needs a plain number as its ${column}`);
  return number;
}

const suitOf = (card) => card.fields.suit;
const rankOf = (card) => numberIn(card, 'rank');
const pearlsOf = (card) => numberIn(card, 'pearls');
const turnsTheTide = (card) => /turns the tide/i.test(card.fields.rules ?? '');

/** The seat that is so many places after another, round the table. */
function seatAfter(seat, places) {
  return table.seats[(table.seats.indexOf(seat) + places) % table.seats.length];
}

/** The cards of the trick lie in the order of play, so their number tells whose move it is. */
const currentSeat = () => seatAfter(state.leader, table.count('trick'));

// ---- A deal

function startDeal() {
  for (const zone of ['last', 'discard']) table.move(table.cards(zone), 'deck');
  table.shuffle('deck');
  table.deal(Math.floor(table.count('deck') / table.seats.length));
  state.leader = table.seats[state.deals];
  state.deals += 1;
  state.isHighTide = true;
}

function play(card) {
  table.move(card, 'trick');
  if (turnsTheTide(card)) {
    state.isHighTide = !state.isHighTide;
    ui.show('tide', { title: state.isHighTide ? 'High tide' : 'Low tide' });
  }
  if (table.count('trick') === table.seats.length) endTrick();
}

function beats(card, best) {
  if (suitOf(card) !== suitOf(best)) return false;
  return state.isHighTide ? rankOf(card) > rankOf(best) : rankOf(card) < rankOf(best);
}

function endTrick() {
  const trick = table.cards('trick');
  let best = trick[0];
  let pearls = 0;
  for (const card of trick) {
    if (beats(card, best)) best = card;
    pearls += pearlsOf(card);
  }
  const winner = seatAfter(state.leader, trick.indexOf(best));
  table.say(`${table.name(winner)} takes the trick with ${best.name}, and scores ${pearls}.`);
  table.measure('share of tricks won by the leader', winner === state.leader);
  table.measure('share of tricks at high tide', state.isHighTide);
  state.pearls[winner] += pearls;
  state.leader = winner;
  table.move(table.cards('last'), 'discard');
  table.move(trick, 'last');

  if (table.count(`${winner}.hand`) > 0) return;
  if (state.deals < table.seats.length) startDeal();
  else finish();
}

function finish() {
  const best = Math.max(...table.seats.map((seat) => state.pearls[seat]));
  const leaders = table.seats.filter((seat) => state.pearls[seat] === best);
  const winners = leaders.length === table.seats.length ? [] : leaders;
  state.isOver = true;
  table.measure('winning score', best);
  table.finish({ winners, scores: state.pearls });
}

// ---- The rules

table.onStart(() => {
  state.deals = 0;
  state.isOver = false;
  state.pearls = {};
  for (const seat of table.seats) state.pearls[seat] = 0;
  startDeal();
  refresh();
});

table.rules({
  toMove: currentSeat,

  choices(seat) {
    const hand = table.cards(`${seat}.hand`);
    const [led] = table.cards('trick');
    const following = led ? hand.filter((card) => suitOf(card) === suitOf(led)) : [];
    const allowed = following.length > 0 ? following : hand;
    return allowed.map((card) => ({ id: 'play', label: `Play ${card.name}`, card, to: 'trick' }));
  },

  apply(seat, { card }) {
    play(card);
    refresh();
  },

  value: (seat) => state.pearls[seat],
});

// ---- The HUD

function refresh() {
  const mover = state.isOver ? null : currentSeat();
  ui.set('deal', state.deals);
  ui.set('deals', table.seats.length);
  ui.set('winning', state.isHighTide ? 'High tide: the highest wins' : 'Low tide: the lowest wins');
  for (const seat of table.seats) {
    ui.set('pearls', state.pearls[seat], seat);
    ui.set('myTurn', seat === mover, seat);
  }
}
