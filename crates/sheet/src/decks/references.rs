//! How one table refers to another: by its values, by its formulas, or by being its copy.

use std::collections::{HashMap, HashSet};

use crate::detail::Formula;
use crate::grid::Line;
use crate::part::Part;
use crate::reading::Reading;
use crate::text::{is_figure, squash};
use crate::words::original_name;

/// A table with more rows than this is not taken for a look-up table.
const MAX_LOOKUP_ROWS: usize = 2_000;
/// How many rows of a deck are searched for references.
const ROWS_COMPARED: usize = 400;

/// Whether a worksheet is named as a duplicate of another. A number alone, as in `Cards (2)`, may
/// mean a second set, so then it must have the same cards too.
pub(super) fn is_copy(table: &Reading, tables: &[Reading]) -> bool {
    let Some(original) = original_name(table.name()) else {
        return false;
    };
    let has_only_a_number = !squash(table.name())
        .replace(&original, "")
        .contains(char::is_alphabetic);
    tables.iter().any(|other| {
        other.name() != table.name()
            && squash(other.name()) == original
            && (!has_only_a_number || has_same_cards(table, other))
    })
}

/// Whether formulas fetch a table's names from another worksheet that has the same cards.
pub(super) fn is_mirror(table: &Reading, other: &Reading) -> bool {
    let fetches = |formula: &Formula| formula.only_fetches && names(formula, other);
    let name = table.columns.index_of(Part::Name);
    name.is_some_and(|column| has_formulas(table, column, fetches))
        && other.lines.len() >= table.lines.len()
        && other.columns.columns.len() >= table.columns.columns.len()
        && has_same_cards(table, other)
}

/// Whether the formulas of a longer `deck` fetch their values from `table`.
pub(super) fn feeds(table: &Reading, deck: &Reading) -> bool {
    let fetches = |formula: &Formula| formula.only_fetches && names(formula, table);
    let mut columns = deck.columns.indexes.iter();
    deck.lines.len() > table.lines.len() && columns.any(|&at| has_formulas(deck, at, fetches))
}

/// Whether a column of `table` works its values out from the cards of `deck`, as a count does.
pub(super) fn tallies(table: &Reading, deck: &Reading) -> bool {
    let counts = |formula: &Formula| !formula.only_fetches && names(formula, deck);
    let mut columns = table.columns.indexes.iter();
    deck.is_plainly_cards() && columns.any(|&at| has_formulas(table, at, counts))
}

/// Whether a table's first column is an id, such as `FactionID`, by which `deck` refers to its rows.
pub(super) fn is_keyed_to(table: &Reading, deck: &Reading) -> bool {
    let Some(first) = table.columns.columns.first() else {
        return false;
    };
    let mut others = deck.columns.columns.iter().skip(1);
    first.key.len() > 2
        && first.key.ends_with("id")
        && others.any(|column| column.key == first.key && column.part != Part::Id)
}

/// Whether a table says more about the cards of `deck`: it has their names, but other columns.
pub(super) fn is_about(table: &Reading, deck: &Reading) -> bool {
    let is_shared = |key: &str| deck.columns.columns.iter().any(|own| own.key == key);
    let columns = &table.columns.columns;
    let shared = columns.iter().filter(|column| is_shared(&column.key));
    shared.count() * 2 <= columns.len() && has_same_cards(table, deck)
}

fn names(formula: &Formula, table: &Reading) -> bool {
    formula.worksheets.iter().any(|name| name == table.name())
}

/// Whether most of the first cells of a column have a formula that passes `test`.
fn has_formulas(table: &Reading, column: usize, test: impl Fn(&Formula) -> bool) -> bool {
    let first = &table.lines[..table.lines.len().min(20)];
    let formulas = first
        .iter()
        .filter_map(|line| line.cells.get(column)?.formula());
    formulas.filter(|formula| test(formula)).count() * 2 > first.len()
}

/// Whether most of the table's cards are in the other too, going by their names or their rules.
fn has_same_cards(table: &Reading, other: &Reading) -> bool {
    let own = telling_texts(table);
    own.intersection(&telling_texts(other)).count() * 2 > own.len()
}

fn telling_texts(table: &Reading) -> HashSet<&str> {
    let columns = &table.columns;
    let column = columns
        .index_of(Part::Name)
        .or(columns.index_of(Part::Rules));
    let lines = table.lines.iter();
    lines.map(|line| line.text(column.unwrap_or(0))).collect()
}

/// A card with a cell that names a row of a look-up table.
struct Reference<'a> {
    card: &'a Line,
    entry: &'a Line,
}

/// Whether a column of `deck` refers again and again to the rows of `table`, by their first cell.
pub(super) fn is_looked_up(table: &Reading, deck: &Reading) -> bool {
    if table.lines.len() >= deck.lines.len() || table.lines.len() > MAX_LOOKUP_ROWS {
        return false;
    }
    let Some(&key_column) = table.columns.indexes.first() else {
        return false;
    };
    let entries: HashMap<&str, &Line> = table
        .lines
        .iter()
        .map(|line| (line.text(key_column), line))
        .collect();
    let keys_repeat = entries.len() * 10 < table.lines.len() * 9;
    if keys_repeat || entries.keys().all(|key| is_figure(key)) {
        return false;
    }
    let step = deck.lines.len() / ROWS_COMPARED + 1;
    let sample: Vec<&Line> = deck.lines.iter().step_by(step).collect();
    // Heroes that other cards belong to are cards too, unless those cards just copy their texts.
    let may_be_cards = table.has_named(Part::Name)
        && table.count_named(&[Part::Rules, Part::Stat, Part::Step]) > 0;
    for (column, part) in deck.columns.with_parts() {
        if !matches!(part, Part::Name | Part::Id)
            && let Some(references) = references_in(column, &sample, &entries)
            && (!may_be_cards || copies_rules(table, deck, &references))
        {
            return true;
        }
    }
    false
}

/// The references in one column, if most of its cells are references and they use at least half of
/// the entries.
fn references_in<'a>(
    column: usize,
    cards: &[&'a Line],
    entries: &HashMap<&str, &'a Line>,
) -> Option<Vec<Reference<'a>>> {
    let mut filled = 0;
    let mut references = Vec::new();
    let mut keys_used = HashSet::new();
    for &card in cards {
        let key = card.text(column);
        if key.is_empty() {
            continue;
        }
        filled += 1;
        if let Some(&entry) = entries.get(key) {
            references.push(Reference { card, entry });
            keys_used.insert(key);
        }
    }
    let uses_table = keys_used.len() > 1 && keys_used.len() * 2 >= entries.len();
    if uses_table && references.len() * 10 >= filled * 8 {
        Some(references)
    } else {
        None
    }
}

/// Whether a column of `deck` mostly repeats the rules of the entries that its cards refer to.
fn copies_rules(table: &Reading, deck: &Reading, references: &[Reference<'_>]) -> bool {
    let Some(rules) = table.columns.index_of(Part::Rules) else {
        return false;
    };
    let with_rules: Vec<&Reference<'_>> = references
        .iter()
        .filter(|reference| !reference.entry.text(rules).is_empty())
        .collect();
    for &column in &deck.columns.indexes {
        let copied = with_rules
            .iter()
            .filter(|reference| reference.card.text(column) == reference.entry.text(rules))
            .count();
        if copied > 0 && copied * 10 >= with_rules.len() * 8 {
            return true;
        }
    }
    false
}
