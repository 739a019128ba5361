//! Separated values. Blank lines keep their row, and a stray quote costs no more than its own cell.

mod dialect;
mod edit;
mod fields;

use overhand_problem::{Kind, Place, Problem};

use crate::grid::{Grid, GridBuilder, Usage};
use crate::messages;
use dialect::Body;
pub use edit::Csv;
use fields::{Fields, Quoting};

pub(super) fn read(file: &Place, text: &str) -> Result<Grid, Problem> {
    let body = Body::of(text);
    let mut usage = Usage::default();
    let mut grid = GridBuilder::new(file.clone(), usage)?;
    for field in Fields::new(body.text, body.separator) {
        if field.quoting == Quoting::Unclosed {
            let problem = Problem::warning(Kind::BadCell, messages::unclosed_quote())
                .hint(messages::add_closing_quote());
            grid.report(field.row, field.column, problem)?;
        }
        if !field.text.is_empty() {
            grid.put(field.row, field.column, &field.text)?;
        }
    }

    grid.finish(&mut usage)
}
