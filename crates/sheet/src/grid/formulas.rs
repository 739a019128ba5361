//! Marks the cells that formulas fill, and follows those that show a picture from a link.

use std::sync::Arc;

use overhand_problem::{Problem, Spot};

use super::{Address, GridBuilder};
use crate::detail::{Detail, Formula, stale_result};
use crate::limits::{Limit, MAX_CELL_CHARS, MAX_CELLS};

/// One of the texts that are joined to make the link in `IMAGE(…)`.
pub(crate) enum LinkPiece {
    Text(String),
    Cell(Address),
}

/// A cell whose formula shows the picture at a link.
pub(super) struct LinkedPicture {
    address: Address,
    pieces: Vec<LinkPiece>,
}

impl GridBuilder {
    /// The detail that all cells with a formula like this one share.
    pub fn formula_detail(&mut self, formula: Formula) -> Arc<Detail> {
        let detail = self
            .formula_details
            .entry(formula)
            .or_insert_with_key(|formula| {
                Arc::new(Detail {
                    formula: Some(Arc::new(formula.clone())),
                    ..Detail::default()
                })
            });
        detail.clone()
    }

    /// Notes that a formula fills a cell, even if its result is empty.
    pub fn mark_formula(&mut self, address: Address, detail: Arc<Detail>) -> Result<(), Problem> {
        let Address { row, column } = address;
        if self.formulas.len() >= MAX_CELLS {
            return Err(Limit::Cells.passed_at(self.place.cell(row, column)));
        }
        if let Some(facts) = self.columns.get_mut(column as usize) {
            facts.formulas += 1;
            self.formulas.push((address, detail));
        }
        Ok(())
    }

    /// Stores the result that a formula had before an edit changed what it reads.
    pub fn put_stale(&mut self, row: u32, column: u32, text: &str) -> Result<(), Problem> {
        self.put(row, column, text)?;
        self.report(row, column, stale_result(overhand_problem::Level::Warning))?;
        self.stale.push(Address { row, column });
        Ok(())
    }

    /// Notes that a cell shows the picture at the link which these pieces make.
    pub fn link_picture(
        &mut self,
        address: Address,
        pieces: Vec<LinkPiece>,
    ) -> Result<(), Problem> {
        let Address { row, column } = address;
        self.usage.cells += pieces.len();
        self.check_room(0, column, Spot::Cell { row, column })?;
        self.linked.push(LinkedPicture { address, pieces });
        Ok(())
    }

    /// Gives each cell that shows a linked picture its link as its text.
    pub(super) fn settle_links(&mut self) -> Result<(), Problem> {
        for LinkedPicture { address, pieces } in std::mem::take(&mut self.linked) {
            let mut link = String::new();
            for piece in &pieces {
                if link.len() > MAX_CELL_CHARS {
                    break;
                }
                link += match piece {
                    LinkPiece::Text(text) => text,
                    LinkPiece::Cell(other) => self.text_at(other.row, other.column),
                };
            }
            self.put(address.row, address.column, &link)?;
        }
        Ok(())
    }

    /// Gives the cells their formulas. A row that shows nothing has no cells, and stays blank.
    pub(super) fn settle_formulas(&mut self) {
        for (address, detail) in std::mem::take(&mut self.formulas) {
            match self.cell_mut(address) {
                Some(cell) if cell.detail.is_some() => {
                    cell.detail_mut().formula = detail.formula.clone()
                }
                Some(cell) => cell.detail = Some(detail),
                None => {}
            }
        }
        for address in std::mem::take(&mut self.stale) {
            if let Some(cell) = self.cell_mut(address) {
                let detail = cell.detail_mut();
                detail.is_stale = true;
                detail.formula.get_or_insert_default();
            }
        }
    }
}
