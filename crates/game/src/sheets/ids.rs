//! Gives each row an id that depends on what the rows say, and never on their order.

use std::collections::HashMap;

use overhand_paint::{Digest, Digester};
use overhand_problem::{Kind, Problem};
use overhand_project::names::{self, Unique};
use overhand_sheet::{Cell, Part, Row, Table};

use crate::deck::Identity;
use crate::messages;

/// The id that a row would have if no other row wanted it.
struct PlainId<'a> {
    id: String,
    /// The cell that it is typed in, unless it is made from the card's name.
    typed_in: Option<&'a Cell>,
}

/// The rows that have one plain id.
#[derive(Default)]
struct Claims<'a> {
    count: usize,
    typed_in: Vec<&'a Cell>,
}

/// A row's id before it is made unique. They are handed out in the order of these fields.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_made_up: bool,
    id: String,
    content: Digest,
    row: usize,
}

/// The identity of each of the table's rows, with no lasting key yet.
pub(super) fn assign(table: &Table, problems: &mut Vec<Problem>) -> Vec<Identity> {
    let plain_ids = plain_ids(table);
    let mut claims: HashMap<&str, Claims<'_>> = HashMap::new();
    for plain in &plain_ids {
        let claims = claims.entry(&plain.id).or_default();
        claims.count += 1;
        let Some(cell) = plain.typed_in else {
            continue;
        };
        if let Some(first) = claims.typed_in.first() {
            let wording = messages::duplicate_card_id(&plain.id, &table.place_of(first));
            let problem = Problem::warning(Kind::DuplicateId, wording)
                .hint(messages::give_each_card_an_id())
                .at(table.place_of(cell));
            problems.push(problem);
        }
        claims.typed_in.push(cell);
    }

    let mut candidates = Vec::new();
    for (row, plain) in plain_ids.iter().enumerate() {
        let claims = &claims[plain.id.as_str()];
        let has_best_claim =
            claims.count == 1 || plain.typed_in.is_some() && claims.typed_in.len() == 1;
        if has_best_claim && !plain.id.is_empty() {
            candidates.push(Candidate {
                is_made_up: false,
                id: plain.id.clone(),
                content: Digest(0),
                row,
            });
        } else {
            candidates.push(made_up(table, row, &plain.id));
        }
    }
    candidates.sort();

    let mut identities = vec![Identity::default(); table.rows.len()];
    let mut ids = Unique::default();
    let mut stems = Unique::default();
    for candidate in candidates {
        let free_id = ids.take(&candidate.id);
        let id = if candidate.is_made_up {
            free_id
        } else {
            candidate.id
        };
        identities[candidate.row] = Identity {
            stem: stems.take(&names::file_stem(&id)),
            id,
            position: candidate.row,
            ..Identity::default()
        };
    }
    identities
}

fn plain_ids(table: &Table) -> Vec<PlainId<'_>> {
    let id_column = table
        .columns
        .iter()
        .position(|column| column.part == Part::Id);
    let name_column = table
        .columns
        .iter()
        .position(|column| column.part == Part::Name);
    let mut plain_ids = Vec::new();
    for row in &table.rows {
        plain_ids.push(match id_column {
            Some(at) if !row.cells[at].text.is_empty() => PlainId {
                id: row.cells[at].text.to_string(),
                typed_in: Some(&row.cells[at]),
            },
            _ => PlainId {
                id: name_column.map_or(String::new(), |at| names::slug(&row.cells[at].text)),
                typed_in: None,
            },
        });
    }
    plain_ids
}

/// A row that shares its plain id, or has none, gets a suffix from what is printed on it.
fn made_up(table: &Table, row: usize, plain_id: &str) -> Candidate {
    let cells = &table.rows[row];
    let is_printed = |part| !matches!(part, Part::Copies | Part::Ignore | Part::Translation);
    let suffix = names::short(content(table, cells, is_printed));
    let start = if plain_id.is_empty() {
        "card"
    } else {
        plain_id
    };
    Candidate {
        is_made_up: true,
        id: format!("{start}-{suffix}"),
        content: content(table, cells, |_| true),
        row,
    }
}

/// A digest of the cells whose parts count. It is the same whatever the columns' order, and ignores empty cells.
fn content(table: &Table, row: &Row, counts: impl Fn(Part) -> bool) -> Digest {
    let mut sum: u128 = 0;
    for (column, cell) in table.columns.iter().zip(&row.cells) {
        if counts(column.part) && !cell.text.is_empty() {
            let Digest(digest) = Digester::default()
                .text(&column.key)
                .text(&cell.text)
                .finish();
            sum = sum.wrapping_add(digest);
        }
    }
    Digest(sum)
}
