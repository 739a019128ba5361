// Noughts and crosses. Each seat's marks are the bits of a number.
const ROWS = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const BITS = [1, 2, 4, 8, 16, 32, 64, 128, 256];

table.onStart(() => {
  state = { turn: 'red', red: 0, blue: 0 };
});

table.rules({
  toMove: () => state.turn,
  choices: () => BITS.filter((bit) => !((state.red | state.blue) & bit)).map((bit) => ({ id: 'mark', bit })),
  apply(seat, { bit }) {
    state[seat] |= bit;
    state.turn = seat === 'red' ? 'blue' : 'red';
    if (ROWS.some((row) => (state[seat] & row) === row)) table.finish({ winners: [seat] });
    if ((state.red | state.blue) === 511) table.finish({ winners: [] });
  },
});
