// Kuhn poker. Each seat passes or raises, and the sequence of those decides the end.
const STAKE_OF_SHOWDOWN = { pp: 1, rr: 2, prr: 2 };
const WINNER_BY_FOLD = { rp: 'red', prp: 'blue' };
const powerOf = (seat) => Number(table.cards(`${seat}.hand`)[0].fields.power);

function settle(winner, stake) {
  const red = winner === 'red' ? stake : -stake;
  table.finish({ winners: [winner], scores: { red, blue: -red } });
}

table.onStart(() => {
  state.bids = '';
});

table.rules({
  toMove: () => (state.bids.length === 1 ? 'blue' : 'red'),
  choices: () => [{ id: 'p' }, { id: 'r' }],
  apply(_seat, { id }) {
    state.bids += id;
    if (state.bids in WINNER_BY_FOLD) settle(WINNER_BY_FOLD[state.bids], 1);
    if (state.bids in STAKE_OF_SHOWDOWN) {
      settle(powerOf('red') > powerOf('blue') ? 'red' : 'blue', STAKE_OF_SHOWDOWN[state.bids]);
    }
  },
});
