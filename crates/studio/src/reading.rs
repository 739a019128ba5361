//! The tables of a game's sheets, as the page that confirms their reading shows them.

use overhand_game::edition::Game;
use overhand_game::reading::survey::{Surveyed, survey};
use overhand_problem::{Language, Text};
use overhand_sheet::{RawRow, Table, TableName};

use crate::protocol::{EditionName, Phrase, SheetColumn, SheetRow, SheetTable};
use crate::view::column_view;
use crate::{Result, Studio};

const SAMPLES: usize = 4;
const LONGEST_SAMPLE: usize = 90;
/// How many cells of a raw row are shown.
const WIDEST_ROW: usize = 12;

impl Studio {
    /// Every table of the game's sheets, and how it is read.
    pub fn reading(&self, edition: &EditionName) -> Result<Vec<SheetTable>> {
        let loaded = self.loaded(edition)?;
        let tables = survey(&loaded);
        let views = tables
            .iter()
            .filter_map(|own| table_view(&loaded.game, own));
        Ok(views.collect())
    }
}

impl From<&Text> for Phrase {
    fn from(text: &Text) -> Self {
        Self {
            en: text.english(),
            es: text.in_language(Language::Spanish),
        }
    }
}

fn table_view(game: &Game, surveyed: &Surveyed<'_>) -> Option<SheetTable> {
    let table = surveyed.table()?;
    let deck = surveyed.deck();
    let reading = &table.reading;
    let mut columns = Vec::new();
    if let Some(deck) = deck {
        // Further columns hold art that is kept beside the sheet.
        for position in 0..table.columns.len().min(deck.lasting.columns.len()) {
            let grounds = surveyed.grounds(game, position);
            columns.push(SheetColumn {
                column: column_view(deck, position),
                samples: samples(table, position),
                reason: grounds.reason.as_ref().map(Phrase::from),
                alternative: grounds.alternative.map(|part| part.name()),
            });
        }
    }
    let verdict = surveyed.verdict();
    let verdict = verdict.filter(|verdict| verdict.chosen == deck.is_some());
    let reason = surveyed.doubt.as_ref();
    let reason = reason.or(verdict.map(|verdict| &verdict.reason));
    let name = name_of(surveyed, table);
    let worksheet = table.place.worksheet.as_deref();
    let is_titled = matches!(reading.name, Some(TableName::Title(_)));
    Some(SheetTable {
        id: surveyed.id.clone(),
        name,
        worksheet: worksheet.filter(|_| is_titled).map(str::to_owned),
        deck: deck.map(|deck| deck.id.clone()),
        card_count: table.rows.len(),
        skipped_rows: reading.skipped_rows,
        reason: reason.map(Phrase::from),
        is_doubtful: surveyed.doubt.is_some(),
        is_kept: surveyed.is_kept(),
        header_row: reading.header_row,
        is_sideways: reading.is_sideways,
        first_rows: row_views(&reading.first_rows),
        columns,
    })
}

fn name_of(surveyed: &Surveyed<'_>, table: &Table) -> String {
    if let Some(deck) = surveyed.deck()
        && (surveyed.sheet.is_none() || deck.settings.filter.is_some())
    {
        return deck.name.clone();
    }
    let name = surveyed.own_name().unwrap_or(&table.place.file);
    match table.reading.name {
        Some(TableName::Number(number)) if number > 1 => format!("{name} ({number})"),
        _ => name.to_owned(),
    }
}

fn excerpt(text: &str) -> String {
    let mut excerpt: String = text.chars().take(LONGEST_SAMPLE).collect();
    if excerpt.len() < text.len() {
        excerpt.push('…');
    }
    excerpt.replace('\n', " ")
}

/// The first few different values of a column.
fn samples(table: &Table, column: usize) -> Vec<String> {
    let mut texts: Vec<&str> = Vec::new();
    for row in &table.rows {
        let text = &*row.cells[column].text;
        if !text.is_empty() && !texts.contains(&text) {
            texts.push(text);
        }
        if texts.len() == SAMPLES {
            break;
        }
    }
    texts.into_iter().map(excerpt).collect()
}

/// The rows, in only those columns that hold anything.
fn row_views(rows: &[RawRow]) -> Vec<SheetRow> {
    let text_at = |row: &RawRow, at: usize| row.cells.get(at).map(|text| excerpt(text));
    let is_used = |at: &usize| {
        let mut cells = rows.iter().filter_map(|row| row.cells.get(*at));
        cells.any(|text| !text.is_empty())
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let used: Vec<usize> = (0..width).filter(is_used).take(WIDEST_ROW).collect();
    let mut views = Vec::new();
    for row in rows {
        let cells = used.iter().map(|&at| text_at(row, at).unwrap_or_default());
        views.push(SheetRow {
            number: row.number,
            cells: cells.collect(),
        });
    }
    views
}
