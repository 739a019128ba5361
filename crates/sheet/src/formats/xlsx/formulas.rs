//! The formulas of one worksheet, which cells may share and which may fill several cells.

use std::collections::BTreeMap;
use std::sync::Arc;

use overhand_problem::Problem;

use crate::detail::Detail;
use crate::formats::archive::{Node, append};
use crate::formats::formula::{self, Area, ShownPicture, Syntax};
use crate::grid::{Address, GridBuilder};
use crate::limits::MAX_ROWS;

/// A formula that the cells after it repeat by its number.
struct Shared {
    address: Address,
    detail: Arc<Detail>,
    /// Its text, which is kept only if it shows a picture.
    text: Option<String>,
}

/// Gathers the formula of the cell that is being read.
#[derive(Default)]
pub(super) struct Formulas {
    text: String,
    is_open: bool,
    shared_number: Option<u32>,
    /// The cells that an array formula fills.
    results: Option<Area>,
    shared: BTreeMap<u32, Shared>,
}

impl Formulas {
    pub fn follow(&mut self, node: &Node<'_>) {
        match node {
            Node::Open("f", tag) => {
                self.text.clear();
                self.is_open = true;
                self.shared_number = tag.number("si");
                self.results = None;
                if self.shared_number.is_none() {
                    self.results = tag.text("ref").and_then(|text| formula::area_named(&text));
                }
            }
            Node::Text(text) if self.is_open => append(&mut self.text, text),
            Node::Close("f") => self.is_open = false,
            _ => {}
        }
    }

    /// Marks the cells that the last formula fills, and gives the picture that it shows.
    pub fn settle(
        &mut self,
        address: Address,
        grid: &mut GridBuilder,
    ) -> Result<Option<ShownPicture>, Problem> {
        if self.text.is_empty()
            && let Some(shared) = self
                .shared_number
                .and_then(|number| self.shared.get(&number))
        {
            grid.mark_formula(address, shared.detail.clone())?;
            return Ok(shared.text.as_ref().and_then(|text| {
                let own = formula::copied(text, Syntax::Excel, shared.address, address);
                formula::shown_picture(&formula::tokens(&own, Syntax::Excel))
            }));
        }
        let tokens = formula::tokens(&self.text, Syntax::Excel);
        let detail = grid.formula_detail(formula::facts(&tokens));
        let picture = formula::shown_picture(&tokens);
        let results = self.results.unwrap_or(Area::cell(address));
        for cell in results.cells().take(MAX_ROWS) {
            grid.mark_formula(cell, detail.clone())?;
        }
        if let Some(number) = self.shared_number {
            let text = picture.as_ref().map(|_| self.text.clone());
            self.shared.insert(
                number,
                Shared {
                    address,
                    detail,
                    text,
                },
            );
        }
        Ok(picture)
    }
}
