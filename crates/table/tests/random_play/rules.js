// Every label names a hidden card if it can. In each third round, all the seats choose at once.
table.onStart(() => {
  state.moves = 0;
});

table.rules({
  toMove: () => (state.moves % 6 === 3 ? table.seats : table.seats[state.moves % 3]),

  choices(seat) {
    const choices = [{ id: 'draw', label: 'Draw' }];
    for (const card of table.cards(`${seat}.hand`)) {
      choices.push({ id: 'play', card, to: 'row', label: `Play ${card.name}` });
      choices.push({ id: `hide ${card.id}`, card, to: 'traps' });
      choices.push({ id: 'keep', label: `Keep ${card.name}` });
    }
    for (const card of table.cards('traps')) choices.push({ id: 'spring', card, label: `Spring ${card.name}` });
    return choices;
  },

  apply(seat, { id, card, to }) {
    if (id === 'draw') table.draw(seat);
    else if (id === 'spring') table.move(card, 'discard');
    else if (to) table.move(card, to);
    state.moves += 1;
    if (state.moves === 24) table.finish({ winners: [seat] });
  },
});
