//! Look-up tables: those that `game.json` writes out or points to, and every worksheet that is not a deck.

use overhand_json::Json;
use overhand_problem::{Kind, Problem};
use overhand_project::settings::{Mention, Settings, text_under};
use overhand_sheet::{Options, Table, key_of};
use overhand_template::{Datum, Fields};

use super::Reader;
use crate::{Result, messages};

/// The tables that `game.json` declares, and then each worksheet among `others` whose name is still free.
pub(super) fn all(reader: &mut Reader<'_>, others: &[Table]) -> Fields {
    let settings = reader.settings;
    let mut tables: Vec<(String, Datum)> = Vec::new();
    for member in settings.json.get("tables").map_or(&[][..], Json::members) {
        match declared(reader, settings, &member.value) {
            Ok(table) => tables.push((member.key.to_string(), table)),
            Err(problem) => reader.problems.push(problem.or_at(&member.value.place)),
        }
    }
    for table in others {
        let name = key_of(table.place.worksheet.as_deref().unwrap_or_default());
        if tables.iter().all(|(known, _)| *known != name) {
            tables.push((name, keyed(table, 0)));
        }
    }
    tables.into_iter().collect()
}

/// Whether an entry of `tables` says where the table is, rather than being it.
pub fn is_pointer(json: &Json) -> bool {
    json.members()
        .iter()
        .all(|member| ["sheet", "worksheet", "key"].contains(&&*member.key))
        && json.get("sheet").or(json.get("worksheet")).is_some()
}

fn declared(reader: &mut Reader<'_>, settings: &Settings, json: &Json) -> Result<Datum> {
    if !is_pointer(json) {
        return Ok(json.into());
    }
    let sheet = Mention::under(json, "sheet")?
        .or_else(|| settings.decks.iter().find_map(|deck| deck.sheet.clone()));
    let sheet = sheet.ok_or_else(|| json.expected(messages::a_sheet_for_the_table()))?;
    let options = Options {
        worksheet: text_under(json, "worksheet")?,
        header_row: Some(1),
        ..Options::default()
    };
    let Some(table) = reader.workbook(&sheet, options)?.decks.into_iter().next() else {
        return Ok(Datum::default());
    };
    let Some(key) = Mention::under(json, "key")? else {
        return Ok(keyed(&table, 0));
    };
    let wanted = key_of(&key.text);
    match table.columns.iter().position(|column| column.key == wanted) {
        Some(column) => Ok(keyed(&table, column)),
        None => Err(
            Problem::error(Kind::UnknownColumn, messages::no_column(&key.text))
                .among(
                    &key.text,
                    table.columns.iter().map(|column| &*column.header),
                )
                .at(key.place),
        ),
    }
}

/// The rows, each under what it has in the column `key`.
fn keyed(table: &Table, key: usize) -> Datum {
    let mut rows = Vec::new();
    for row in &table.rows {
        let Some(name) = row.cells.get(key) else {
            continue;
        };
        let mut cells = Vec::new();
        for (column, cell) in table.columns.iter().zip(&row.cells) {
            cells.push((
                &*column.key,
                Datum::from(cell.text.clone()).at(table.place_of(cell)),
            ));
        }
        let cells = Datum::from(Fields::from_iter(cells)).at(table.place_of(name));
        rows.push((name.text.clone(), cells));
    }
    // While a row's name is out of date, any look-up may find the wrong row, so each counts as reading that cell.
    let mut names = table.rows.iter().filter_map(|row| row.cells.get(key));
    let place = match names.find(|name| name.is_stale()) {
        Some(name) => table.place_of(name),
        None => table.place.clone(),
    };
    Datum::from(Fields::from_iter(rows)).at(place)
}
