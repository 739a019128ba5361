//! The rows and columns that cards take on a page.

use overhand_paint::kurbo::{Affine, Point, Rect, Size};

use crate::geometry::{TOLERANCE, is_same_size, on_its_side, quarter_turn};

/// Cards of one size in rows and columns. With no bleed and no gap, neighbours share a cut.
#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    /// How many cards a row has.
    pub columns: usize,
    /// How many rows there are.
    pub rows: usize,
    /// The size of one card with its bleed, the way that it lies.
    cell: Size,
    gap: f64,
    origin: Point,
    /// The cells that take no card, counted along the rows, in rising order.
    skipped: Vec<usize>,
}

impl Grid {
    /// The grid in the middle of `room`, with the cards upright unless more fit on their side. A cell whose
    /// place is not clear stays empty.
    pub(crate) fn new(room: Rect, card: Size, gap: f64, is_clear: impl Fn(Rect) -> bool) -> Self {
        let upright = Self::with_cell(room, card, gap).only_where(&is_clear);
        let on_side = Self::with_cell(room, on_its_side(card), gap).only_where(&is_clear);
        if on_side.capacity() > upright.capacity() {
            on_side
        } else {
            upright
        }
    }

    fn with_cell(room: Rect, cell: Size, gap: f64) -> Self {
        // The small extra keeps rounding from losing a card that fits exactly.
        let count = |room: f64, length: f64| ((room + gap + 0.05) / (length + gap)) as usize;
        let columns = count(room.width(), cell.width);
        let rows = count(room.height(), cell.height);
        let block = Size::new(
            columns as f64 * (cell.width + gap) - gap,
            rows as f64 * (cell.height + gap) - gap,
        );
        let origin = Rect::from_center_size(room.center(), block).origin();
        Self {
            columns,
            rows,
            cell,
            gap,
            origin,
            skipped: Vec::new(),
        }
    }

    fn only_where(mut self, is_clear: impl Fn(Rect) -> bool) -> Self {
        let cells = 0..self.columns * self.rows;
        self.skipped = cells.filter(|at| !is_clear(self.place(*at))).collect();
        self
    }

    pub(crate) fn moved(self, transform: Affine) -> Self {
        Self {
            origin: transform * self.origin,
            ..self
        }
    }

    /// How many cards one page holds.
    pub fn capacity(&self) -> usize {
        self.columns * self.rows - self.skipped.len()
    }

    /// Whether a card has the cells' size, one way up or the other.
    pub fn takes(&self, card: Size) -> bool {
        is_same_size(card, self.cell) || is_same_size(on_its_side(card), self.cell)
    }

    /// The place of one card. Cards are counted along the rows.
    pub(crate) fn cell(&self, mut index: usize) -> Rect {
        for skipped in &self.skipped {
            if *skipped <= index {
                index += 1;
            }
        }
        self.place(index)
    }

    /// The place of one cell, whether or not it takes a card.
    fn place(&self, index: usize) -> Rect {
        let column = (index % self.columns) as f64;
        let row = (index / self.columns) as f64;
        let step = (
            column * (self.cell.width + self.gap),
            row * (self.cell.height + self.gap),
        );
        Rect::from_origin_size(self.origin + step, self.cell)
    }

    /// The box round the first `cards` cells.
    pub(crate) fn block(&self, cards: usize) -> Rect {
        (1..cards).fold(self.cell(0), |block, index| block.union(self.cell(index)))
    }

    /// The box round all the cells.
    pub(crate) fn bounds(&self) -> Rect {
        self.block(self.capacity())
    }

    /// Takes a card to its cell. One that lies the other way gets a quarter turn, which is to the
    /// right for a landscape card.
    pub(crate) fn placement(&self, index: usize, card: Size) -> Affine {
        let turn = match card.width - self.cell.width {
            wider if wider > TOLERANCE => quarter_turn(card),
            wider if wider < -TOLERANCE => quarter_turn(on_its_side(card)).inverse(),
            _ => Affine::IDENTITY,
        };
        turn.then_translate(self.cell(index).origin().to_vec2())
    }
}
