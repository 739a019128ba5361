//! What an edit does to the places of cells and pictures, and whether it may, in any format.

use std::collections::{BTreeMap, BTreeSet};

use overhand_problem::{Kind, Place, Problem, Text};

use super::{NewRow, NewValue, Result, WorksheetEdit};
use crate::formats::formula::{
    self, Area, LAST_COLUMN, LAST_ROW, Reference, ShownPicture, Syntax, Token,
};
use crate::grid::{Address, Grid, Line};
use crate::messages;
use crate::table::Cell;

/// The error for a change that cannot be made safely.
pub(super) fn refusal(place: &Place, reason: Text) -> Problem {
    Problem::error(Kind::NotAllowed, reason)
        .hint(messages::change_it_in_its_program())
        .at(place.clone())
}

/// Whether a range that ends where rows are added takes them in, as a table does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Growth {
    Stays,
    Grows,
}

/// The rows or the columns that are removed and added. Both lists are in order.
pub(super) struct Moves {
    removed: Vec<u32>,
    /// For each that is added, the one that it follows.
    added_after: Vec<u32>,
    last: u32,
}

fn count_below(sorted: &[u32], limit: u32) -> u32 {
    sorted.partition_point(|index| *index < limit) as u32
}

impl Moves {
    pub fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.added_after.is_empty()
    }

    pub fn removes(&self, index: u32) -> bool {
        self.removed.binary_search(&index).is_ok()
    }

    /// Where one lies afterwards, or else the next that stays.
    pub fn moved(&self, index: u32) -> u32 {
        (index - count_below(&self.removed, index))
            .saturating_add(count_below(&self.added_after, index))
    }

    /// The first from this one on that stays.
    pub fn survivor(&self, mut index: u32) -> u32 {
        while self.removes(index) {
            index += 1;
        }
        index
    }

    /// Where a range lies afterwards, as its first and its last. None if nothing is left of it.
    pub fn range(&self, first: u32, last: u32, growth: Growth) -> Option<[u32; 2]> {
        let start = self.moved(first).min(self.last);
        let end = match growth {
            _ if last >= self.last => self.last + 1,
            Growth::Grows => self.moved(last + 1),
            Growth::Stays => self.moved(last) + u32::from(!self.removes(last)),
        };
        if end > start {
            Some([start, (end - 1).min(self.last)])
        } else {
            None
        }
    }

    /// Whether any is removed from a range, or added inside it.
    pub fn disturbs(&self, first: u32, last: u32, growth: Growth) -> bool {
        let after = last.saturating_add(1);
        let end = if growth == Growth::Grows { after } else { last };
        count_below(&self.removed, after) > count_below(&self.removed, first)
            || count_below(&self.added_after, end) > count_below(&self.added_after, first)
    }
}

/// What a cell of a new row is to get.
pub(super) enum Filling<'a> {
    /// All that its model has.
    Copy,
    /// Its model's formula, moved to the new row.
    Formula(String),
    /// Its model's style, and this text.
    Text(&'a str),
}

/// An edit, together with the workbook as it reads before it.
pub(super) struct Plan<'a> {
    pub edit: &'a WorksheetEdit,
    pub rows: Moves,
    pub columns: Moves,
    /// The new rows, by where they will lie.
    pub new_rows: BTreeMap<u32, &'a NewRow>,
    /// The cell of each picture that lies over a card, by its position among the drawings.
    pub pictures: BTreeMap<usize, Address>,
    grids: &'a [Grid],
    grid: &'a Grid,
}

fn line_at(grid: &Grid, row: u32) -> Option<&Line> {
    let position = grid
        .lines
        .binary_search_by_key(&row, |line| line.row)
        .ok()?;
    grid.lines.get(position)
}

pub(super) fn cell_at(grid: &Grid, address: Address) -> Option<&Cell> {
    line_at(grid, address.row)?
        .cells
        .get(address.column as usize)
}

impl<'a> Plan<'a> {
    /// Refuses an edit that types over a formula or a picture, or deletes what is not the deck's.
    pub fn new(edit: &'a WorksheetEdit, grids: &'a [Grid]) -> Result<Self> {
        let grid = grids
            .iter()
            .find(|grid| grid.place.worksheet == edit.place.worksheet);
        let grid = grid.ok_or_else(|| refusal(&edit.place, messages::written_unusually()))?;
        let mut added: Vec<&NewRow> = edit.added_rows.iter().collect();
        added.sort_by_key(|row| row.after);
        let rows = Moves {
            removed: edit.removed_rows.iter().copied().collect(),
            added_after: added.iter().map(|row| row.after).collect(),
            last: LAST_ROW,
        };
        let mut new_rows = BTreeMap::new();
        for (earlier, row) in (0..).zip(added) {
            let kept = row.after + 1 - count_below(&rows.removed, row.after + 1);
            new_rows.insert(kept + earlier, row);
        }
        let mut pictures = BTreeMap::new();
        for line in &grid.lines {
            for (column, cell) in (0..).zip(&line.cells) {
                if let Some(picture) = cell
                    .detail
                    .as_ref()
                    .and_then(|detail| detail.picture.as_ref())
                {
                    let address = Address {
                        row: line.row,
                        column,
                    };
                    pictures.extend(picture.floating.iter().map(|number| (*number, address)));
                }
            }
        }
        let columns = Moves {
            removed: edit.removed_columns.iter().copied().collect(),
            added_after: Vec::new(),
            last: LAST_COLUMN,
        };
        let plan = Self {
            edit,
            rows,
            columns,
            new_rows,
            pictures,
            grids,
            grid,
        };
        plan.check_typed_cells()?;
        plan.check_deleted_cells()?;
        Ok(plan)
    }

    fn check_typed_cells(&self) -> Result<()> {
        for address in self.typed_cells() {
            match cell_at(self.grid, address) {
                Some(cell) if cell.is_picture() => {
                    return Err(self.refuse_at(address, messages::cell_has_picture()));
                }
                Some(cell) if cell.formula().is_some() => {
                    return Err(self.refuse_at(address, messages::cell_has_formula()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check_deleted_cells(&self) -> Result<()> {
        for line in &self.grid.lines {
            for (column, text) in line.filled() {
                let row = line.row;
                let address = Address {
                    row,
                    column: column as u32,
                };
                let is_beside =
                    self.rows.removes(row) && !self.edit.own_columns.contains(&address.column);
                let is_above_or_below = self.columns.removes(address.column)
                    && !self.edit.own_rows.contains(&row)
                    && line.cells[column].formula().is_none();
                if is_beside || is_above_or_below {
                    return Err(self.refuse_at(address, messages::would_delete_other_text(text)));
                }
            }
        }
        Ok(())
    }

    pub fn typed_cells(&self) -> impl Iterator<Item = Address> {
        let rows = self.edit.cells.iter();
        rows.flat_map(|(&row, cells)| cells.keys().map(move |&column| Address { row, column }))
    }

    pub fn refuse(&self, reason: Text) -> Problem {
        refusal(&self.edit.place, reason)
    }

    pub fn refuse_at(&self, address: Address, reason: Text) -> Problem {
        refusal(&self.edit.place.cell(address.row, address.column), reason)
    }

    pub fn worksheet(&self) -> &str {
        self.edit.place.worksheet.as_deref().unwrap_or_default()
    }

    /// Whether any cell changes its place.
    pub fn moves_cells(&self) -> bool {
        !self.rows.is_empty() || !self.columns.is_empty()
    }

    pub fn removes(&self, address: Address) -> bool {
        self.rows.removes(address.row) || self.columns.removes(address.column)
    }

    pub fn moved(&self, address: Address) -> Address {
        Address {
            row: self.rows.moved(address.row),
            column: self.columns.moved(address.column),
        }
    }

    /// The nearest cell that stays, to the right of this one and below it.
    pub fn survivor(&self, address: Address) -> Address {
        Address {
            row: self.rows.survivor(address.row),
            column: self.columns.survivor(address.column),
        }
    }

    pub fn disturbs(&self, area: Area, growth: Growth) -> bool {
        self.rows.disturbs(area.top, area.bottom, growth)
            || self.columns.disturbs(area.left, area.right, growth)
    }

    pub fn moved_area(&self, area: Area, growth: Growth) -> Option<Area> {
        let [top, bottom] = self.rows.range(area.top, area.bottom, growth)?;
        let [left, right] = self.columns.range(area.left, area.right, growth)?;
        Some(Area {
            top,
            bottom,
            left,
            right,
        })
    }

    /// What a cell of any worksheet shows before the edit.
    pub fn shown(&self, worksheet: &str, address: Address) -> &str {
        let mut grids = self.grids.iter();
        let grid = grids.find(|grid| grid.place.worksheet.as_deref() == Some(worksheet));
        let cell = grid.and_then(|grid| cell_at(grid, address));
        cell.map_or("", |cell| &cell.text)
    }

    /// Whether a reference that is written on the worksheet `home` leads to the edited one.
    pub fn concerns(&self, reference: &Reference, home: &str) -> bool {
        let worksheet = reference.worksheet.as_deref().unwrap_or(home);
        !reference.is_foreign && worksheet.to_lowercase() == self.worksheet().to_lowercase()
    }

    /// The text with its references moved. None if it would lose one.
    pub fn try_to_move(
        &self,
        text: &str,
        syntax: Syntax,
        home: &str,
        growth: Growth,
    ) -> Option<String> {
        let mut is_whole = true;
        let moved = formula::with_references(text, syntax, |reference| {
            if self.concerns(reference, home) {
                match self.moved_area(reference.area(), growth) {
                    Some(area) if area == reference.area() => {}
                    Some(area) => reference.set_area(area),
                    None => is_whole = false,
                }
            }
        });
        if is_whole { Some(moved) } else { None }
    }

    /// The formula with its references moved. An edit that deletes what it reads is refused.
    pub fn moved_formula(&self, text: &str, syntax: Syntax, home: &str) -> Result<String> {
        self.try_to_move(text, syntax, home, Growth::Stays)
            .ok_or_else(|| self.refuse(messages::formula_needs_it(text)))
    }

    /// The same for the formula of a cell, at which a refusal is placed.
    pub fn moved_cell_formula(
        &self,
        text: &str,
        syntax: Syntax,
        home: &str,
        cell: Address,
    ) -> Result<String> {
        let place = self
            .edit
            .place
            .in_worksheet(home)
            .cell(cell.row, cell.column);
        self.moved_formula(text, syntax, home)
            .map_err(|problem| problem.at(place))
    }

    /// What the new row at `index` gets in a column. `formula` is that of its model there.
    pub fn filling(
        &self,
        index: u32,
        column: u32,
        formula: Option<&str>,
        syntax: Syntax,
    ) -> Filling<'a> {
        let row = self.new_rows[&index];
        let value = row.cells.get(&column);
        if let Some(NewValue::Text(text)) = value
            && !text.is_empty()
        {
            return Filling::Text(text);
        }
        if let Some(text) = formula
            && let Some(like) = row.like
            && self.edit.own_columns.contains(&column)
            && !is_fixed_picture(text, syntax)
        {
            return Filling::Formula(self.formula_in_new_row(text, syntax, like, index));
        }
        match value {
            Some(NewValue::Same) => Filling::Copy,
            _ => Filling::Text(""),
        }
    }

    fn formula_in_new_row(&self, text: &str, syntax: Syntax, like: u32, index: u32) -> String {
        formula::with_references(text, syntax, |reference| {
            reference.copy(
                Address {
                    row: like,
                    column: 0,
                },
                Address {
                    row: index,
                    column: 0,
                },
            );
            if !self.concerns(reference, self.worksheet()) {
                return;
            }
            for corner in [&mut reference.first, &mut reference.last] {
                if let Some(column) = &mut corner.column {
                    column.index = self.columns.moved(column.index);
                }
                if let Some(row) = corner.row.as_mut().filter(|row| row.is_fixed) {
                    row.index = self.rows.moved(row.index).min(LAST_ROW);
                }
            }
        })
    }

    /// The columns in which a new row has something to say.
    pub fn columns_of(&self, row: &NewRow) -> BTreeSet<u32> {
        let given = row.cells.keys();
        given.chain(&self.edit.own_columns).copied().collect()
    }

    /// Whether a new row gets a copy of the picture that lies over this cell.
    pub fn copies_picture(&self, row: &NewRow, home: Address) -> bool {
        row.like == Some(home.row) && row.cells.get(&home.column) == Some(&NewValue::Same)
    }

    /// Refuses an edit that would hide a text under merged cells, or lose the text that they show.
    pub fn check_merge(&self, area: Area) -> Result<()> {
        let start = area.start();
        let shown = self.shown(self.worksheet(), start);
        let loses_text = self.removes(start)
            && !shown.is_empty()
            && self.moved_area(area, Growth::Stays).is_some()
            && (self.rows.removes(start.row) && area.bottom > area.top
                || area.top < *self.edit.own_rows.start());
        let mut hides_text = false;
        for (&row, cells) in self.edit.cells.range(area.top..=area.bottom) {
            let mut inside = cells.range(area.left..=area.right);
            hides_text |= inside.any(|(&column, _)| Address { row, column } != start);
        }
        if self.rows.disturbs(area.top, area.bottom, Growth::Stays) {
            let added = self.edit.added_rows.iter();
            for row in added.filter(|row| (area.top..area.bottom).contains(&row.after)) {
                hides_text |= row.cells.range(area.left..=area.right).any(|(_, value)| {
                    matches!(value, NewValue::Text(text) if !text.is_empty() && text != shown)
                });
            }
        }
        if loses_text || hides_text {
            return Err(self.refuse_at(start, messages::cuts_merged_cells()));
        }
        Ok(())
    }

    /// Refuses an edit that types in the cells which a formula fills, or takes only some of them.
    pub fn check_results(&self, area: Area) -> Result<()> {
        for (_, cells) in self.edit.cells.range(area.top..=area.bottom) {
            if cells.range(area.left..=area.right).next().is_some() {
                return Err(self.refuse_at(area.start(), messages::cell_has_formula()));
            }
        }
        if self.disturbs(area, Growth::Stays) && self.moved_area(area, Growth::Stays).is_some() {
            return Err(self.refuse_at(area.start(), messages::cuts_array_formula()));
        }
        Ok(())
    }
}

/// Whether a formula shows one certain picture, which is its card's own and no rule for the column.
fn is_fixed_picture(text: &str, syntax: Syntax) -> bool {
    let tokens = formula::tokens(text, syntax);
    match formula::shown_picture(&tokens) {
        Some(ShownPicture::Kept(_)) => true,
        Some(ShownPicture::Linked(_)) => !tokens
            .iter()
            .any(|token| matches!(token, Token::Reference(_))),
        None => false,
    }
}
