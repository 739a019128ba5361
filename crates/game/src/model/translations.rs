//! Finds the columns that hold a deck's texts in another language, and what those lack.

use overhand_json::Json;
use overhand_problem::{Kind, Problem};
use overhand_project::settings::{in_language, language_code};
use overhand_sheet::{Cell, Part, Row, Table, is_filler};

use crate::messages;

/// How one table is read in one language that is not the game's own.
pub(super) struct Translations<'a> {
    table: &'a Table,
    language: &'a str,
    /// For each column, the position of the one that holds it in this language.
    columns: Vec<Option<usize>>,
}

impl<'a> Translations<'a> {
    /// A dialect such as `pt-br` falls back on the columns of its main language.
    pub fn new(table: &'a Table, language: &'a str) -> Self {
        let main_language = language.split('-').next().unwrap_or(language);
        let mut columns = Vec::new();
        for column in &table.columns {
            let exact = column_in(table, &column.key, language);
            columns.push(exact.or_else(|| column_in(table, &column.key, main_language)));
        }
        Self {
            table,
            language,
            columns,
        }
    }

    /// The row's cell in this language, or in the game's own where that is empty.
    pub fn cell<'r>(&self, row: &'r Row, at: usize, warnings: &mut Vec<Problem>) -> &'r Cell {
        let own = &row.cells[at];
        let Some(translation) = self.columns[at] else {
            return own;
        };
        let translated = &row.cells[translation];
        if !translated.text.is_empty() {
            return translated;
        }
        if has_words(&own.text) {
            let wording =
                messages::cell_is_untranslated(&self.table.columns[at].header, self.language);
            let warning = Problem::warning(Kind::MissingTranslation, wording)
                .hint(messages::fill_in_the_cell())
                .at(self.table.place_of(translated));
            warnings.push(warning);
        }
        own
    }

    /// A warning for each column of prose that the language lacks altogether, and one note of the labels and short
    /// values that a theme would show in the game's own language.
    pub fn missing(&self, labels: Option<&Json>) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut headers: Vec<&str> = Vec::new();
        for (at, column) in self.table.columns.iter().enumerate() {
            let lacks_values = self.columns[at].is_none()
                && self
                    .table
                    .rows
                    .iter()
                    .any(|row| has_words(&row.cells[at].text));
            let label =
                labels.and_then(|labels| in_language(labels.get(&column.key)?, self.language));
            let lacks_label = label.is_none() && has_words(&column.label);
            if lacks_values && matches!(column.part, Part::Name | Part::Rules | Part::Flavor) {
                let wording = messages::column_is_untranslated(&column.header, self.language);
                let warning = Problem::warning(Kind::MissingTranslation, wording)
                    .hint(messages::add_a_translated_column(
                        &column.header,
                        self.language,
                    ))
                    .at(column.place.clone());
                problems.push(warning);
            }
            let shows_own_words = match column.part {
                Part::Stat | Part::Tag => lacks_label,
                Part::Line => lacks_values || lacks_label,
                Part::Type | Part::Subtype | Part::Color | Part::Step | Part::Footer => {
                    lacks_values
                }
                _ => false,
            };
            if shows_own_words {
                headers.push(&column.header);
            }
        }
        if let Some(first) = headers.first() {
            let wording = messages::words_are_untranslated(self.language, &headers.join(", "));
            let note = Problem::note(Kind::MissingTranslation, wording)
                .hint(messages::translate_values_and_headers(first, self.language))
                .at(self.table.place.clone());
            problems.push(note);
        }
        problems
    }
}

/// The position of the column that translates the one with this key into this language.
fn column_in(table: &Table, key: &str, language: &str) -> Option<usize> {
    table
        .columns
        .iter()
        .position(|column| match &column.translates {
            Some(translation) => {
                translation.key == key && language_code(&translation.language) == language
            }
            None => false,
        })
}

fn has_words(text: &str) -> bool {
    !is_filler(text) && text.chars().any(char::is_alphabetic)
}
