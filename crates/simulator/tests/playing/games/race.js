// Seats play cards for their power until one has 14. The first seat is favoured, and whoever leads draws twice as much.
const rivalOf = (seat) => (seat === 'red' ? 'blue' : 'red');

table.onStart(() => {
  state = { turn: 'red', red: 1, blue: 0 };
});

table.rules({
  toMove: () => state.turn,
  choices: (seat) => [...table.cards(`${seat}.hand`).map((card) => ({ id: 'play', card })), { id: 'wait' }],
  apply(seat, { card }) {
    if (card) {
      state[seat] += Number(card.fields.power) + table.roll(3) - 2;
      table.move(card, 'discard');
    }
    if (state[seat] >= 14) return table.finish({ winners: [seat] });
    table.draw(seat, state[seat] > state[rivalOf(seat)] ? 2 : 1);
    if (table.count('deck') === 0) {
      table.move(table.cards('discard'), 'deck');
      table.shuffle('deck');
    }
    state.turn = rivalOf(seat);
  },
  value: (seat) => state[seat],
});
