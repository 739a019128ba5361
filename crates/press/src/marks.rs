use overhand_paint::kurbo::{BezPath, Size};
use overhand_paint::{Color, Length, Node, Stroke};

use crate::Grid;

const GAP: Length = Length::mm(1.0);
const LONGEST: Length = Length::mm(6.0);
const WEIGHT: Length = Length::pt(0.35);

/// Lines in the margins, in line with each cut between the first `cards` cells, and clear of every card.
pub fn crop_marks(grid: &Grid, cards: usize, page: Size) -> Node {
    let (columns, rows) = (cards.min(grid.columns), cards.div_ceil(grid.columns));
    let block = grid.cell(0).union(grid.cell((rows - 1) * grid.columns + columns - 1));
    let (near, far) = (GAP.to_px(), GAP.to_px() + LONGEST.to_px());
    let outside = |start: f64, end: f64, limit: f64| {
        [((start - far).max(0.0), start - near), (end + near, (end + far).min(limit))]
    };
    let mut path = BezPath::new();
    for x in (0..columns).map(|column| grid.cell(column).x0).chain([block.x1]) {
        for (from, to) in outside(block.y0, block.y1, page.height) {
            path.move_to((x, from));
            path.line_to((x, to));
        }
    }
    for y in (0..rows).map(|row| grid.cell(row * grid.columns).y0).chain([block.y1]) {
        for (from, to) in outside(block.x0, block.x1, page.width) {
            path.move_to((from, y));
            path.line_to((to, y));
        }
    }
    Node::stroke(path, Stroke::new(Color::BLACK, WEIGHT.to_px()))
}
