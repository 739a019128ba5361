use overhand_paint::Length;
use overhand_paint::kurbo::{Affine, Point, Rect, Size};
use overhand_problem::{Kind, Problem};

use crate::Paper;

/// What home printers leave blank.
const MARGIN: Length = Length::inches(0.25);
/// Sizes closer than this, in scene units, are the same size.
const ROUNDING: f64 = 0.05;

/// Cards of one size, edge to edge in the middle of a page, so that neighbours share a cut.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    cell: Size,
    origin: Point,
}

impl Grid {
    /// With the cards upright, unless more of them fit on their side.
    pub fn new(paper: Paper, card: Size) -> Result<Self, Problem> {
        let count = |room: f64, length: f64| ((room - 2.0 * MARGIN.to_px() + ROUNDING) / length) as usize;
        let with_cell = |cell: Size| {
            let (columns, rows) = (count(paper.size.width, cell.width), count(paper.size.height, cell.height));
            let block = Size::new(columns as f64 * cell.width, rows as f64 * cell.height);
            Self { columns, rows, cell, origin: ((paper.size - block) / 2.0).to_vec2().to_point() }
        };
        let (upright, on_side) = (with_cell(card), with_cell(Size::new(card.height, card.width)));
        let best = if on_side.capacity() > upright.capacity() { on_side } else { upright };
        if best.capacity() > 0 {
            return Ok(best);
        }
        let mm = |pixels: f64| Length::px(pixels).to_mm().round();
        Err(Problem::error(Kind::TooLarge, "a card of {size} mm does not fit on {paper} paper")
            .with("size", format!("{} × {}", mm(card.width), mm(card.height)))
            .with("paper", paper.name)
            .hint("choose a larger one with --paper"))
    }

    pub fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    /// Whether a card has the cells' size, one way up or the other.
    pub fn takes(&self, card: Size) -> bool {
        (card.min_side() - self.cell.min_side()).abs() < ROUNDING
            && (card.max_side() - self.cell.max_side()).abs() < ROUNDING
    }

    /// Cells are counted along the rows.
    pub fn cell(&self, index: usize) -> Rect {
        let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
        Rect::from_origin_size(
            (self.origin.x + column * self.cell.width, self.origin.y + row * self.cell.height),
            self.cell,
        )
    }

    /// Takes a card to its cell, with a quarter turn clockwise if it lies the other way.
    pub fn placement(&self, index: usize, card: Size) -> Affine {
        let cell = self.cell(index);
        if (card.width - self.cell.width).abs() < ROUNDING {
            Affine::translate(cell.origin().to_vec2())
        } else {
            Affine::new([0.0, 1.0, -1.0, 0.0, cell.x1, cell.y0])
        }
    }
}
