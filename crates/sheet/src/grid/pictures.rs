//! Gives each picture of a worksheet to the card that it lies on, and leaves logos out.

use std::collections::{BTreeMap, BTreeSet};

use overhand_problem::{Kind, Problem, Spot};

use super::{Address, GridBuilder};
use crate::detail::Embedded;
use crate::limits::{Limit, MAX_ROWS};
use crate::messages;
use crate::table::Cell;
use crate::text::{is_image_file, is_link};

/// A picture that lies over the cells.
pub(crate) struct Floating {
    /// The cell that it belongs to.
    pub address: Address,
    /// What it is called. None if it is in a format that cannot be drawn.
    pub name: Option<String>,
    /// Its position among the worksheet's drawings.
    pub number: usize,
}

impl GridBuilder {
    /// Stores a picture that is the value of a cell. `name` is none for one that cannot be drawn.
    pub fn put_picture(&mut self, address: Address, name: Option<&str>) -> Result<(), Problem> {
        let Address { row, column } = address;
        let Some(name) = name else {
            return self.refuse_picture(address);
        };
        let mut cell = Cell::plain(name.into(), Spot::Cell { row, column });
        cell.detail_mut().picture = Some(Embedded::default());
        self.put_cell(row, column, cell)
    }

    /// Notes a picture that lies over a cell.
    pub fn float_picture(&mut self, picture: Floating) -> Result<(), Problem> {
        if self.floating.len() >= MAX_ROWS {
            return Err(Limit::Cells.passed_at(self.place.clone()));
        }
        self.floating.push(picture);
        Ok(())
    }

    fn refuse_picture(&mut self, address: Address) -> Result<(), Problem> {
        let problem = Problem::warning(Kind::BadImage, messages::picture_not_readable())
            .hint(messages::insert_png_or_jpeg());
        self.report(address.row, address.column, problem)
    }

    /// Puts the floating pictures into cells. Those that lie over words get a column of their own.
    pub(super) fn settle_pictures(&mut self) -> Result<(), Problem> {
        let mut pictures = std::mem::take(&mut self.floating);
        if pictures.is_empty() {
            return Ok(());
        }
        self.drop_decorations(&mut pictures);
        for (mut column, pictures) in by_column(pictures) {
            let covers_words = pictures.iter().any(|picture| {
                let text = self.text_at(picture.address.row, column);
                text.contains(char::is_alphanumeric) && !is_image_file(text) && !is_link(text)
            });
            if covers_words {
                column = self.width as u32;
            }
            for picture in pictures {
                self.place_picture(picture, column)?;
            }
        }
        Ok(())
    }

    fn place_picture(&mut self, picture: Floating, column: u32) -> Result<(), Problem> {
        let row = picture.address.row;
        let address = Address { row, column };
        let Some(name) = &picture.name else {
            return self.refuse_picture(picture.address);
        };
        // Of several in one cell, the last is on top.
        let mut floating = Vec::new();
        if let Some(cell) = self.cell_mut(address)
            && cell.is_picture()
            && let Some(below) = cell.detail_mut().picture.take()
        {
            floating = below.floating;
        }
        floating.push(picture.number);
        self.put_picture(address, Some(name))?;
        if let Some(cell) = self.cell_mut(address) {
            cell.detail_mut().picture = Some(Embedded { floating });
        }
        Ok(())
    }

    /// Drops the pictures that are on no card: over the title or the header, on an empty row, or
    /// alone and away from the table.
    fn drop_decorations(&self, pictures: &mut Vec<Floating>) {
        let mut widths: Vec<usize> = self
            .lines
            .values()
            .map(|line| line.filled().count())
            .collect();
        widths.sort_unstable();
        let usual_width = widths.get(widths.len() / 2).copied().unwrap_or(0);
        let mut table = self
            .lines
            .values()
            .skip_while(|line| line.filled().count() * 2 <= usual_width);
        let top = table.next().map_or(0, |line| line.row);
        let second = table.next().map(|line| line.row);
        let columns_of_second: BTreeSet<u32> = pictures
            .iter()
            .filter(|picture| Some(picture.address.row) == second)
            .map(|picture| picture.address.column)
            .collect();
        let has_bold_top = self.lines.get(&top).is_some_and(|line| line.is_bold);
        pictures.retain(|picture| {
            let Address { row, column } = picture.address;
            // In a table without headers, the top row is a card like the one below it.
            let is_first_card = row == top
                && !has_bold_top
                && columns_of_second.contains(&column)
                && !self.has_text(row, column);
            self.lines.contains_key(&row) && (row > top || is_first_card)
        });
        if let [only] = &pictures[..]
            && only.address.column as usize > self.width
        {
            pictures.clear();
        }
    }
}

/// Sorts pictures into columns. A few that have strayed join the column which has the most.
fn by_column(pictures: Vec<Floating>) -> BTreeMap<u32, Vec<Floating>> {
    let mut rows: BTreeMap<u32, BTreeSet<u32>> = BTreeMap::new();
    for Floating { address, .. } in &pictures {
        rows.entry(address.column).or_default().insert(address.row);
    }
    let mut columns: BTreeMap<u32, Vec<Floating>> = BTreeMap::new();
    let Some((&main, main_rows)) = rows.iter().rev().max_by_key(|(_, rows)| rows.len()) else {
        return columns;
    };
    let strays: BTreeSet<u32> = rows
        .iter()
        .filter(|(_, rows)| rows.is_disjoint(main_rows))
        .map(|(column, _)| *column)
        .collect();
    for picture in pictures {
        let own = picture.address.column;
        let column = if strays.contains(&own) { main } else { own };
        columns.entry(column).or_default().push(picture);
    }
    columns
}
