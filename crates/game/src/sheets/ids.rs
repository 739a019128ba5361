//! Gives each row an id that depends on what the rows say, and never on their order.

use std::collections::HashMap;

use overhand_paint::{Digest, Digester};
use overhand_problem::{Kind, Problem};
use overhand_project::names;
use overhand_project::names::Unique;
use overhand_sheet::{Part, Row, Table};

use crate::deck::Identity;

pub(super) fn assign(table: &Table, problems: &mut Vec<Problem>) -> Vec<Identity> {
    let column = |part| table.columns.iter().position(|column| column.part == part);
    let (id_column, name_column) = (column(Part::Id), column(Part::Name));
    let typed = |row: &'_ Row| {
        id_column
            .map(|at| row.cells[at].clone())
            .filter(|cell| !cell.text.is_empty())
    };
    let wish = |row: &Row| match typed(row) {
        Some(cell) => cell.text.to_string(),
        None => name_column.map_or(String::new(), |at| names::slug(&row.cells[at].text)),
    };
    let wishes: Vec<String> = table.rows.iter().map(wish).collect();
    // How many rows wish for each id, and which of them typed it.
    let mut claims: HashMap<&str, (usize, Vec<usize>)> = HashMap::new();
    for (index, (wish, row)) in wishes.iter().zip(&table.rows).enumerate() {
        let (count, typed_by) = claims.entry(wish).or_default();
        *count += 1;
        if let Some(cell) = typed(row) {
            if let Some(first) = typed_by
                .first()
                .and_then(|&first| typed(&table.rows[first]))
            {
                let problem =
                    Problem::warning(Kind::DuplicateId, "the id `{id}` is also at {other}")
                        .with("id", wish);
                let problem = problem
                    .with("other", table.place_of(&first))
                    .hint("give each card its own");
                problems.push(problem.at(table.place_of(&cell)));
            }
            typed_by.push(index);
        }
    }

    let mut candidates: Vec<(bool, String, Digest, usize)> = Vec::new();
    for (index, (wish, row)) in wishes.iter().zip(&table.rows).enumerate() {
        let (count, typed_by) = &claims[wish.as_str()];
        if !wish.is_empty() && (*count == 1 || *typed_by == [index]) {
            candidates.push((false, wish.clone(), Digest(0), index));
        } else {
            let is_said = |part| !matches!(part, Part::Copies | Part::Ignore | Part::Translation);
            let suffix = names::short(content(table, row, is_said));
            let id = format!("{}-{suffix}", if wish.is_empty() { "card" } else { wish });
            candidates.push((true, id, content(table, row, |_| true), index));
        }
    }
    candidates.sort();
    let mut identities = vec![Identity::default(); table.rows.len()];
    let (mut ids, mut stems) = (Unique::default(), Unique::default());
    for (is_made_up, wish, _, index) in candidates {
        let free = ids.take(&wish);
        let id = if is_made_up { free } else { wish };
        identities[index] = Identity {
            stem: stems.take(&names::file_stem(&id)),
            id,
            position: index,
            ..Identity::default()
        };
    }
    identities
}

/// The same whatever the columns' order, and whichever empty ones there are.
fn content(table: &Table, row: &Row, counts: impl Fn(Part) -> bool) -> Digest {
    let cells = table
        .columns
        .iter()
        .zip(&row.cells)
        .filter(|(column, cell)| counts(column.part) && !cell.text.is_empty());
    let each = cells.map(|(column, cell)| {
        Digester::default()
            .text(&column.key)
            .text(&cell.text)
            .finish()
            .0
    });
    Digest(each.fold(0, u128::wrapping_add))
}
