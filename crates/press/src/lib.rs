//! From finished faces to what is cut out or dealt: sheets of paper, a shop's files, a virtual table's decks.

mod artwork;
pub mod atlas;
pub mod autofill;
mod bleed;
mod calibration;
mod grid;
mod imposition;
mod label;
pub mod manifest;
mod marks;
mod paper;
pub mod tts;
mod tuck_box;

pub use artwork::Artwork;
pub use calibration::calibration_pages;
pub use grid::Grid;
pub use imposition::{Backs, Flip, Imposition, Marks, Piece};
pub use paper::{Paper, parse_size};
pub use tuck_box::TuckBox;

use overhand_paint::Length;
use overhand_paint::kurbo::Size;

/// Lengths closer than this, in scene units, are the same.
const ROUNDING: f64 = 0.6;

const fn mm(millimetres: f64) -> f64 {
    Length::mm(millimetres).to_px()
}

pub fn is_same_size(one: Size, other: Size) -> bool {
    (one - other).to_vec2().hypot2() < ROUNDING * ROUNDING
}

pub fn on_its_side(size: Size) -> Size {
    Size::new(size.height, size.width)
}

/// `63.5 × 88.9`
pub fn in_millimetres(size: Size) -> String {
    let [width, height] =
        [size.width, size.height].map(|side| (Length::px(side).to_mm() * 10.0).round() / 10.0);
    format!("{width} × {height}")
}
