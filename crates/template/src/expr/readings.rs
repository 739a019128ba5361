//! Tells which of a card's columns a condition reads, and whether it wants a number of each.

use std::ops::Range;

use super::mentions::{Syntax, mentions};

/// One place where a condition reads a column.
#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    /// The column's key, as it is written.
    pub key: String,
    /// Where it is written, with any `card.` before it.
    pub range: Range<usize>,
    /// What the condition takes the cell for.
    pub wants: Wants,
}

/// What a condition takes a cell for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wants {
    /// It calculates with the cell, or asks whether it is more or less than something.
    Amount,
    /// It asks whether the cell is equal to a number.
    SameNumber,
    /// Anything else.
    Text,
}

/// The columns that a condition reads, in order.
pub fn readings(source: &str) -> Vec<Reading> {
    let mut found = Vec::new();
    for mention in mentions(source, Syntax::Bare) {
        let names: Vec<&str> = mention.path.iter().map(|name| name.text).collect();
        let (key, is_whole_cell) = match names[..] {
            [key] | ["card", key] | ["attributes", key] | ["card", "attributes", key] => {
                (key, true)
            }
            _ => (names[0], false),
        };
        let range = mention.path[0].range.start..mention.end;
        let is_written_out = mention.path[names.len() - 1].range.end == mention.end;
        let before = source[..range.start].trim_end();
        let after = source[range.end..].trim_start();
        // A filter, as in `name | length > 5`, is handed the cell as it is.
        let is_filtered = after.starts_with('|');
        let wants = if !is_whole_cell || !is_written_out || is_filtered {
            Wants::Text
        } else {
            wants_between(before, after)
        };
        found.push(Reading {
            key: key.to_owned(),
            range,
            wants,
        });
    }
    found
}

/// Judges by the operator on each side of a column, and by what lies beyond that operator.
fn wants_between(before: &str, after: &str) -> Wants {
    const COMPARING: [char; 4] = ['<', '>', '=', '!'];
    const CALCULATING: [char; 5] = ['+', '-', '*', '/', '%'];
    if before.ends_with(CALCULATING) || after.starts_with(CALCULATING) {
        return Wants::Amount;
    }
    let left = before.trim_end_matches(COMPARING);
    let right = after.trim_start_matches(COMPARING);
    let (operator, other) = if right.len() < after.len() {
        let operator = &after[..after.len() - right.len()];
        (operator, right.trim_start().chars().next())
    } else {
        (&before[left.len()..], left.trim_end().chars().next_back())
    };
    match other {
        Some('\'' | '"') => Wants::Text,
        _ if operator.contains(['<', '>']) => Wants::Amount,
        Some('0'..='9' | '-') if !operator.is_empty() => Wants::SameNumber,
        _ => Wants::Text,
    }
}
