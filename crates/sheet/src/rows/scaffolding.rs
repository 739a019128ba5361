//! Rows that look full only because formulas or defaults have been filled down through them.

use super::Skip;
use super::sorting::{is_footnote, median, names_kind_of};
use crate::columns::Columns;
use crate::grid::Line;
use crate::part::Part;
use crate::text::is_figure;
use crate::words::{ends_with_total, is_filler};

/// How many of the first rows show how much is typed for a card.
const ROWS_STUDIED: usize = 100;

/// Adds a reason for each such row that is a subtotal, a heading, a remark in the column of rules,
/// or a card that was never begun.
pub(crate) fn add_reasons(lines: &[Line], columns: &Columns, reasons: &mut [Option<Skip>]) {
    let (Some(name), Some(rules)) = (columns.index_of(Part::Name), columns.index_of(Part::Rules))
    else {
        return;
    };
    let name_column = columns.columns.iter().find(|own| own.part == Part::Name);
    let header = name_column.map_or("", |column| &column.header);
    let named = lines.iter().filter(|line| !line.text(name).is_empty());
    let are_names_usual = named.count() * 10 >= lines.len() * 8;
    let first_lines = lines.iter().take(ROWS_STUDIED);
    let usual_parts = median(first_lines.map(|line| typed_parts(line, columns).len()));
    let are_cards_detailed = are_names_usual && usual_parts >= 4;
    for (position, line) in lines.iter().enumerate() {
        if reasons[position].is_some() {
            continue;
        }
        if is_subtotal(line, name, columns) {
            reasons[position] = Some(Skip::Total);
        } else if are_cards_detailed
            && line.text(name).is_empty()
            && is_footnote(line.text(rules))
            && typed_parts(line, columns) == [Part::Rules]
        {
            reasons[position] = Some(Skip::Fragment);
        } else if line.text(rules).is_empty() {
            let title = line.text(name);
            let parts = typed_parts(line, columns);
            let is_slight =
                |part: &Part| matches!(part, Part::Type | Part::Subtype | Part::Color | Part::Stat);
            let heads_next = |next: &Line| names_kind_of(title, next, columns);
            let is_header_again = parts == [Part::Name] && !title.is_empty() && title == header;
            if is_header_again {
                reasons[position] = Some(Skip::Header);
            } else if title.is_empty() && are_names_usual && parts.iter().all(is_slight) {
                reasons[position] = Some(Skip::Fragment);
            } else if parts == [Part::Name] && lines.get(position + 1).is_some_and(heads_next) {
                reasons[position] = Some(Skip::Section);
            }
        }
    }
}

/// Whether a row is named as a subtotal, and has only figures or has a formula for its copies.
fn is_subtotal(line: &Line, name: usize, columns: &Columns) -> bool {
    let title = line.text(name);
    if !title.contains(' ') || !ends_with_total(title) {
        return false;
    }
    let copies = columns.index_of(Part::Copies);
    copies.is_some_and(|at| line.cells[at].formula().is_some())
        || line
            .filled()
            .all(|(at, text)| at == name || is_figure(text))
}

/// The parts of the cells in which someone has typed something that is printed or counted.
fn typed_parts(line: &Line, columns: &Columns) -> Vec<Part> {
    let mut parts = Vec::new();
    for (column, part) in columns.with_parts() {
        let cell = &line.cells[column];
        let is_typed = !is_filler(&cell.text) && &*cell.text != "0" && cell.formula().is_none();
        if is_typed && !matches!(part, Part::Ignore | Part::Id) {
            parts.push(part);
        }
    }
    parts
}
