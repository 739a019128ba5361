// A deck-builder. Each turn a seat scores a card from its own pile, and buys from the market: twice, if it leads.
const rivalOf = (seat) => (seat === 'red' ? 'blue' : 'red');

function refill() {
  table.move(table.cards('deck').slice(0, 4 - table.count('market')), 'market', { side: 'up' });
}

function score(seat) {
  table.shuffle(`${seat}.pile`);
  for (const card of table.draw(seat, 2, `${seat}.pile`)) {
    state[seat] += Number(card.fields.power) + table.roll(4);
    table.move(card, `${seat}.pile`, { side: 'down' });
  }
}

table.onStart(() => {
  state = { turn: 'red', red: 0, blue: 0, buys: 1, turns: 0 };
  refill();
});

table.rules({
  toMove: () => state.turn,
  choices: () => table.cards('market').map((card) => ({ id: 'buy', card })),
  apply(seat, { card }) {
    table.move(card, `${seat}.pile`, { side: 'down' });
    refill();
    if (--state.buys > 0) return;
    score(seat);
    state.turn = rivalOf(seat);
    state.buys = state[state.turn] > state[seat] ? 2 : 1;
    if (++state.turns === 6) table.finish({ winners: [state.red > state.blue ? 'red' : 'blue'] });
  },
});
