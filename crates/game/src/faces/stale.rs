//! Keeps a card from being printed with a formula's result that an edit has put out of date.

use overhand_problem::{Level, Place, Problem};
use overhand_sheet::{Part, stale_result};
use overhand_template::{ReadLog, Subject, Template};

use crate::edition::{Game, Pile};
use crate::model::Card;

/// The error for a face that rests on such a result, in its own row or in a look-up table.
pub(super) fn stale_input(
    game: &Game,
    pile: &Pile,
    card: &Card,
    template: &Template,
    subject: Subject<'_>,
) -> Option<Problem> {
    if game.stale_cells.is_empty() {
        return None;
    }
    let undrawn = played_cell(pile, card).or_else(|| game.stale_choice(pile, card));
    let place = undrawn.or_else(|| {
        let log = ReadLog::default();
        _ = template.draw(Subject {
            read_log: Some(&log),
            ..subject
        });
        log.first_among(&game.stale_cells)
    })?;
    Some(stale_result(Level::Error).at(place))
}

/// A stale cell of the card's row that plays a part, as its copies do without being drawn.
fn played_cell(pile: &Pile, card: &Card) -> Option<Place> {
    let table = &pile.deck.table;
    let mut cells = table.rows.get(card.row)?.cells.iter().zip(&table.columns);
    let (cell, _) = cells.find(|(cell, column)| {
        cell.is_stale() && !matches!(column.part, Part::Ignore | Part::Translation)
    })?;
    Some(table.place_of(cell))
}
