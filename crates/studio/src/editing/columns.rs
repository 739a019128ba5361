//! Adds, renames and deletes the columns of a sheet.

use overhand_game::deck::Deck;
use overhand_game::identity::SheetChange;
use overhand_problem::{Kind, Problem};
use overhand_sheet::{as_read, split_language};

use super::Draft;
use super::sheets::{FoundColumn, header_line, line_of};
use crate::{Result, messages};

/// The header of a column's translation into a language.
fn translated_header(header: &str, language: &str) -> String {
    let header = header.trim();
    let stem = match split_language(header) {
        Some((stem, _)) => stem,
        None => header,
    };
    format!("{stem} ({language})")
}

impl Draft<'_> {
    /// Adds a column at the right, empty or with the cells of another.
    pub(super) fn add_column(
        &mut self,
        deck: &str,
        header: &str,
        copy_of: Option<&str>,
    ) -> Result<()> {
        let loaded = self.game()?;
        let deck = &loaded.pile(deck)?.deck;
        let mut sheet = self.sheet(deck)?;
        let key = sheet.free_key(header)?;
        let original = match copy_of {
            Some(name) => sheet.find(deck, name)?.position,
            None => None,
        };
        let place = sheet.add_column(deck, header.trim())?;
        sheet.table.keys.insert(place, key);
        sheet.table.has_new_column = true;
        if let Some(original) = original {
            for (index, row) in deck.table.rows.iter().enumerate() {
                let text = &row.cells[original].text;
                if !text.is_empty() {
                    sheet.file.set(line_of(deck, index), place, text);
                }
            }
        }
        Ok(())
    }

    /// Renames a column, or deletes it if there is no `header`, and its translations with it. Whatever else hangs on
    /// it follows when the sheet is closed.
    pub(super) fn change_column(
        &mut self,
        deck: &str,
        name: &str,
        header: Option<&str>,
    ) -> Result<()> {
        let loaded = self.game()?;
        let deck = &loaded.pile(deck)?.deck;
        let found = self.sheet(deck)?.find(deck, name)?;
        match header {
            Some(header) => self.rename_one_column(deck, found, header)?,
            None => self.delete_one_column(deck, found)?,
        }
        let Some(position) = found.position else {
            return Ok(());
        };
        let key = &deck.table.columns[position].key;
        for (index, column) in deck.table.columns.iter().enumerate() {
            let language = match &column.translates {
                Some(translated) if translated.key == *key => &translated.language,
                _ => continue,
            };
            // An earlier change of this edit may have deleted it.
            let Ok(translation) = self.sheet(deck)?.find(deck, &deck.column_id(index)) else {
                continue;
            };
            match header {
                Some(header) => {
                    self.rename_one_column(deck, translation, &translated_header(header, language))?
                }
                None => self.delete_one_column(deck, translation)?,
            }
        }
        Ok(())
    }

    fn delete_one_column(&mut self, deck: &Deck, column: FoundColumn) -> Result<()> {
        let mut sheet = self.sheet(deck)?;
        sheet.table.is_reshaped = true;
        sheet.table.keys.remove(&column.place);
        if sheet.table.keys.is_empty() {
            let problem = Problem::error(Kind::BadValue, messages::last_column());
            return Err(problem.hint(messages::add_a_column_first()));
        }
        sheet.remove_column(column.place);
        Ok(())
    }

    fn rename_one_column(&mut self, deck: &Deck, column: FoundColumn, header: &str) -> Result<()> {
        let header = header.trim();
        let sheet = self.sheet(deck)?;
        sheet.table.is_reshaped = true;
        sheet.table.last_new_header = Some(as_read(header));
        // Its old key is given up first, since the new header may have the same one.
        sheet.table.keys.remove(&column.place);
        let key = sheet.free_key(header)?;
        sheet.file.set(header_line(deck)?, column.place, header);
        sheet.table.keys.insert(column.place, key);
        if let Some(position) = column.position
            && let Some(recorded) = deck.lasting.columns.get(position)
        {
            let change = SheetChange::Header {
                column: recorded.number,
                before: recorded.header.clone(),
                after: as_read(header),
            };
            self.note(deck, change);
        }
        Ok(())
    }
}
