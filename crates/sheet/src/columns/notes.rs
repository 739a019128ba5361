//! Tells the user of doubtful guesses, and of the columns that are not on the cards.

use overhand_problem::{Kind, Place, Problem, Text, Texts, column_letters};

use super::Source;
use super::candidate::Candidate;
use crate::guess::{Confidence, Guess};
use crate::limits::first_few;
use crate::messages;
use crate::part::Part;

/// The columns that are left off for one reason.
struct LeftOff {
    reason: Text,
    names: Vec<Text>,
}

/// The notes on the columns of one table that hold any values.
pub(super) fn on_columns(
    columns: &[Candidate<'_>],
    guesses: &[Guess<Part>],
    source: &Source<'_>,
) -> Vec<Problem> {
    let mut notes = Vec::new();
    let mut doubts = Vec::new();
    let mut left_off: Vec<LeftOff> = Vec::new();
    for (column, guess) in columns.iter().zip(guesses) {
        if column.profile.is_empty() {
            continue;
        }
        // Its designer may think that hiding a column keeps it private.
        if column.is_hidden && !matches!(guess.chosen, Part::Ignore | Part::Copies) {
            notes.push(on_hidden(column, guess.chosen, source.place));
        }
        if let Some(note) = on_doubt(column, guess, source) {
            doubts.push(note);
        }
        if guess.chosen == Part::Ignore && guess.confidence != Confidence::Chosen {
            match left_off.iter_mut().find(|own| own.reason == guess.reason) {
                Some(group) => group.names.push(name_of(column)),
                None => left_off.push(LeftOff {
                    reason: guess.reason.clone(),
                    names: vec![name_of(column)],
                }),
            }
        }
    }
    if !left_off.is_empty() {
        notes.push(on_left_off(left_off, source.place));
    }
    notes.extend(first_few(doubts));
    notes
}

fn on_doubt(column: &Candidate<'_>, guess: &Guess<Part>, source: &Source<'_>) -> Option<Problem> {
    let alternative = guess.alternative.filter(|_| guess.is_doubtful())?.name();
    let first_line = source.header.or(source.lines.first())?;
    let spot = first_line.cells.get(column.index)?.spot;
    let part = guess.chosen.name();
    let wording = messages::guessed_part(name_of(column), part, guess.reason.clone(), alternative);
    let note = Problem::note(Kind::DoubtfulGuess, wording)
        .with_fact("key", &column.key)
        .hint(messages::choose_the_other_part(&column.key, alternative))
        .at(source.place.with_spot(spot));
    Some(note)
}

fn on_left_off(groups: Vec<LeftOff>, place: &Place) -> Problem {
    let groups = groups
        .into_iter()
        .map(|group| messages::columns_with_reason(Texts(group.names), group.reason))
        .collect();
    let wording = messages::columns_left_off(Texts(groups));
    Problem::note(Kind::ColumnLeftOff, wording)
        .hint(messages::give_column_a_part())
        .at(place.clone())
}

fn on_hidden(column: &Candidate<'_>, part: Part, place: &Place) -> Problem {
    let wording = messages::hidden_column_is_used(name_of(column), part.name());
    Problem::note(Kind::BadValue, wording)
        .hint(messages::ignore_the_column())
        .at(place.clone())
}

fn name_of(column: &Candidate<'_>) -> Text {
    match column.header {
        "" => messages::column_by_letters(&column_letters(column.index as u32)),
        header => Text::verbatim(format!("`{}`", header.replace('\n', " "))),
    }
}
