//! The shapes and sizes of pieces, and of the spaces on a board.

use overhand_paint::Length;
use overhand_paint::kurbo::{Point, Rect, Size};
use overhand_problem::Text;

use super::{messages, mm};
use crate::framing::card_size;

/// How much longer a hexagon is between two corners than between two sides.
pub(super) const HEXAGON_LENGTH: f64 = 1.154_700_538_379_251_5;
const SHORTEST_SIDE: f64 = mm(5.0);
const LONGEST_SIDE: f64 = mm(1270.0);

/// The outline of a piece or a space, which fills the box round it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A rectangle or a square.
    Rectangle,
    /// A circle.
    Circle,
    /// A regular hexagon with a corner at the top.
    Hexagon,
    /// A regular hexagon with a side at the top.
    FlatHexagon,
}

impl Shape {
    /// Reads a shape's name. It fails with what was expected.
    pub fn parse(typed: &str) -> Result<Self, Text> {
        match typed
            .trim()
            .to_lowercase()
            .replace([' ', '-'], "_")
            .as_str()
        {
            "square" | "rectangle" => Ok(Self::Rectangle),
            "circle" | "round" => Ok(Self::Circle),
            "hexagon" | "hex" => Ok(Self::Hexagon),
            "flat_hexagon" | "flat_hex" => Ok(Self::FlatHexagon),
            _ => Err(messages::a_shape()),
        }
    }

    /// What templates and drawn faces call it. They tell the two hexagons apart by their proportions.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rectangle => "rectangle",
            Self::Circle => "circle",
            Self::Hexagon | Self::FlatHexagon => "hexagon",
        }
    }

    /// The box round a shape whose size was typed as `typed`. A hexagon is measured between two opposite sides, and one
    /// that was typed wider than it is tall lies flat.
    pub fn settle(self, typed: Size) -> Size {
        let across = typed.min_side();
        match self.turned_to(typed) {
            Self::Rectangle => typed,
            Self::Circle => Size::new(across, across),
            Self::Hexagon => Size::new(across, across * HEXAGON_LENGTH),
            Self::FlatHexagon => Size::new(across * HEXAGON_LENGTH, across),
        }
    }

    pub(super) fn turned_to(self, size: Size) -> Self {
        if self == Self::Hexagon && size.width > size.height {
            Self::FlatHexagon
        } else {
            self
        }
    }

    /// The corners of the shape that fills `area`, clockwise. A circle has those of its box.
    pub fn corners(self, area: Rect) -> Vec<Point> {
        let shares: &[(f64, f64)] = match self {
            Self::Rectangle | Self::Circle => &[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
            Self::Hexagon => &[
                (0.5, 0.0),
                (1.0, 0.25),
                (1.0, 0.75),
                (0.5, 1.0),
                (0.0, 0.75),
                (0.0, 0.25),
            ],
            Self::FlatHexagon => &[
                (0.25, 0.0),
                (0.75, 0.0),
                (1.0, 0.5),
                (0.75, 1.0),
                (0.25, 1.0),
                (0.0, 0.5),
            ],
        };
        let mut corners = Vec::new();
        for (x, y) in shares {
            corners.push(Point::new(
                area.x0 + x * area.width(),
                area.y0 + y * area.height(),
            ));
        }
        corners
    }

    /// A large upright box that lies inside the shape which fills `area`.
    pub(super) fn inner_box(self, area: Rect) -> Rect {
        let share = match self {
            Self::Rectangle => return area,
            Self::Circle => 0.707,
            Self::Hexagon | Self::FlatHexagon => 0.732,
        };
        let side = area.size().min_side() * share;
        Rect::from_center_size(area.center(), (side, side))
    }
}

/// Reads one length such as `25mm`, a width and a height, or the name of a card size. It fails with what was expected.
pub fn piece_size(typed: &str) -> Result<Size, Text> {
    let typed = typed.trim().to_lowercase();
    // A bare number is pixels everywhere else, and a token of 100 pixels is never what was meant.
    let has_unit = typed.ends_with(|letter: char| letter.is_alphabetic());
    let size = match Length::parse(&typed) {
        Some(side) if has_unit => Size::new(side.to_px(), side.to_px()),
        _ => card_size(&typed).map_err(|_| messages::a_piece_size())?,
    };
    if size.min_side() < SHORTEST_SIDE || size.max_side() > LONGEST_SIDE {
        return Err(messages::a_piece_size());
    }
    Ok(size)
}
