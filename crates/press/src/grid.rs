use overhand_paint::kurbo::{Affine, Point, Rect, Size};

use crate::artwork::quarter_turn;
use crate::{ROUNDING, is_same_size, on_its_side};

/// Cards of one size in rows and columns. With no bleed and no gap, neighbours share a cut.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// With its bleed.
    cell: Size,
    gap: f64,
    origin: Point,
}

impl Grid {
    /// In the middle of `room`, with the cards upright unless more of them fit on their side.
    pub(crate) fn new(room: Rect, card: Size, gap: f64) -> Self {
        let count = |room: f64, length: f64| ((room + gap + 0.05) / (length + gap)) as usize;
        let with_cell = |cell: Size| {
            let (columns, rows) = (
                count(room.width(), cell.width),
                count(room.height(), cell.height),
            );
            let block = Size::new(
                columns as f64 * (cell.width + gap) - gap,
                rows as f64 * (cell.height + gap) - gap,
            );
            Self {
                columns,
                rows,
                cell,
                gap,
                origin: Rect::from_center_size(room.center(), block).origin(),
            }
        };
        let (upright, on_side) = (with_cell(card), with_cell(on_its_side(card)));
        if on_side.capacity() > upright.capacity() {
            on_side
        } else {
            upright
        }
    }

    pub(crate) fn moved(self, transform: Affine) -> Self {
        Self {
            origin: transform * self.origin,
            ..self
        }
    }

    pub fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    /// Whether a card has the cells' size, one way up or the other.
    pub fn takes(&self, card: Size) -> bool {
        is_same_size(card, self.cell) || is_same_size(on_its_side(card), self.cell)
    }

    /// Cells are counted along the rows.
    pub(crate) fn cell(&self, index: usize) -> Rect {
        let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
        let step = (
            column * (self.cell.width + self.gap),
            row * (self.cell.height + self.gap),
        );
        Rect::from_origin_size(self.origin + step, self.cell)
    }

    /// Round the first `cards` cells.
    pub(crate) fn block(&self, cards: usize) -> Rect {
        self.cell(0)
            .union(self.cell(cards.min(self.columns) - 1))
            .union(self.cell(cards - 1))
    }

    /// Takes a card to its cell, with a quarter turn if it lies the other way: to the right for a landscape card.
    pub(crate) fn placement(&self, index: usize, card: Size) -> Affine {
        let turn = match card.width - self.cell.width {
            wider if wider > ROUNDING => quarter_turn(card),
            wider if wider < -ROUNDING => quarter_turn(on_its_side(card)).inverse(),
            _ => Affine::IDENTITY,
        };
        turn.then_translate(self.cell(index).origin().to_vec2())
    }
}
