// Pig to 100, in which both seats hold at 20 or on reaching 100. One choice plays a whole turn.
table.onStart(() => {
  state = { turn: 'red', red: 0, blue: 0, turns: 0 };
});

function playTurn(banked) {
  let points = 0;
  while (points < 20 && banked + points < 100) {
    const die = table.roll(6);
    if (die === 1) return 0;
    points += die;
  }
  return points;
}

table.rules({
  toMove: () => state.turn,
  choices: () => [{ id: 'roll' }],
  apply(seat) {
    const points = playTurn(state[seat]);
    if (state.turns++ < 2) {
      table.measure('bust', points === 0);
      table.measure('points', points);
    }
    state[seat] += points;
    state.turn = seat === 'red' ? 'blue' : 'red';
    if (state[seat] >= 100) table.finish({ winners: [seat] });
  },
});
