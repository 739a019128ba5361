//! The export for Screentop: sheets of cards, and an index that says where each card is on them.

use overhand_press::manifest;

use super::ExportOptions;
use super::groups::Group;
use super::sheets::{Placed, Sheet, SheetPainter, Table};
use super::writer::Writer;
use crate::Result;

const HEADERS: [&str; 10] = [
    "deck",
    "id",
    "name",
    "copies",
    "sheet",
    "columns",
    "rows",
    "index",
    "back_sheet",
    "back_index",
];

/// Writes one edition's files.
pub(super) fn export(
    groups: &mut [Group<'_>],
    options: &ExportOptions,
    writer: &mut Writer<'_>,
) -> Result<()> {
    let mut painter = SheetPainter {
        writer,
        options,
        table: Table::Screentop,
    };
    let mut rows = Vec::new();
    for group in groups {
        let sheets = painter.write_sheets(group)?;
        for placed in painter.placed(group) {
            rows.push(index_row(
                &group.pile.deck.id,
                &placed,
                &sheets[placed.sheet],
            ));
        }
    }
    let file = format!("index{}.csv", writer.game.edition.suffix());
    writer.write_index(file, &manifest::csv(HEADERS, rows))
}

/// One card's row of the index, in which cells are counted from 1.
fn index_row(deck: &str, placed: &Placed<'_>, sheet: &Sheet) -> [String; 10] {
    let card = placed.item.card;
    let index = placed.cell + 1;
    let mut back_sheet = String::new();
    let mut back_index = String::new();
    if let Some(backs) = &sheet.backs
        && placed.item.has_back()
    {
        back_sheet = backs.clone();
        let cell = if sheet.has_unique_backs { index } else { 1 };
        back_index = cell.to_string();
    }
    [
        deck.to_owned(),
        card.id.clone(),
        card.words("name"),
        card.copies.to_string(),
        sheet.fronts.clone(),
        sheet.atlas.columns.to_string(),
        sheet.atlas.rows.to_string(),
        index.to_string(),
        back_sheet,
        back_index,
    ]
}
