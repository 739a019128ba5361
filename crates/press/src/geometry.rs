//! Sizes, turns and mirrors.

use overhand_paint::Length;
use overhand_paint::kurbo::{Affine, Size};

/// Lengths that are closer than this, in scene units, count as the same.
pub(crate) const TOLERANCE: f64 = 0.6;

/// A number of millimetres in scene units.
pub(crate) const fn mm(millimetres: f64) -> f64 {
    Length::mm(millimetres).to_px()
}

/// Whether two sizes differ by no more than rounding.
pub fn is_same_size(one: Size, other: Size) -> bool {
    (one - other).to_vec2().hypot2() < TOLERANCE * TOLERANCE
}

/// The size after a quarter turn.
pub fn on_its_side(size: Size) -> Size {
    Size::new(size.height, size.width)
}

/// A size in millimetres to one decimal place, such as `63.5 × 88.9`.
pub fn in_millimetres(size: Size) -> String {
    let rounded = |side: f64| (Length::px(side).to_mm() * 10.0).round() / 10.0;
    format!("{} × {}", rounded(size.width), rounded(size.height))
}

/// Turns something of this size a quarter clockwise, and leaves its top left at the origin.
pub(crate) fn quarter_turn(size: Size) -> Affine {
    Affine::new([0.0, 1.0, -1.0, 0.0, size.height, 0.0])
}

/// Swaps the left and right of something of this size.
pub(crate) fn mirror_sideways(size: Size) -> Affine {
    Affine::new([-1.0, 0.0, 0.0, 1.0, size.width, 0.0])
}

/// Swaps the top and bottom of something of this size.
pub(crate) fn mirror_vertically(size: Size) -> Affine {
    Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, size.height])
}
