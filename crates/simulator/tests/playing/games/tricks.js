// Five tricks. Both seats play at once, the greater power takes the trick, and a coin settles a tie.
table.onStart(() => {
  state = { red: 0, blue: 0 };
});

table.rules({
  toMove: () => table.seats,
  choices: (seat) => table.cards(`${seat}.hand`).map((card) => ({ id: 'play', card, label: `Play ${card.name}` })),
  apply(seat, { card }) {
    table.move(card, 'discard');
    if (seat === 'red') return;
    const [blue, red] = table.cards('discard').map((each) => Number(each.fields.power));
    state[red > blue || (red === blue && Math.random() < 0.5) ? 'red' : 'blue'] += 1;
    if (table.count('blue.hand') === 0) table.finish({ winners: [state.red > state.blue ? 'red' : 'blue'] });
  },
});
