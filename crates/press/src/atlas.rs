//! Many cards in one picture, as virtual tables load them: equal cells with nothing between.

use overhand_paint::image::Bitmap;

/// The longest side, in pixels, that all graphics cards and browsers accept.
pub const LONGEST_SIDE: u32 = 4096;
const MOST_COLUMNS: u32 = 10;
const MOST_ROWS: u32 = 7;

/// The grid of one picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Atlas {
    /// How many cells a row has.
    pub columns: u32,
    /// How many rows there are.
    pub rows: u32,
    /// The width and height of a cell, in pixels.
    pub cell: (u32, u32),
}

impl Atlas {
    /// The most cells of this size that one picture holds.
    pub fn capacity(cell: (u32, u32)) -> usize {
        Self::largest(cell).cell_count() as usize
    }

    fn largest(cell: (u32, u32)) -> Self {
        let (width, height) = cell;
        Self {
            columns: (LONGEST_SIDE / width).min(MOST_COLUMNS),
            rows: (LONGEST_SIDE / height).min(MOST_ROWS),
            cell,
        }
    }

    fn cell_count(&self) -> u32 {
        self.columns * self.rows
    }

    /// The smallest grid for `cards` that has at least `least` columns and rows. If none holds them
    /// all, it is the largest.
    pub fn holding(cards: usize, cell: (u32, u32), least: u32) -> Self {
        let largest = Self::largest(cell);
        let with_columns = |columns| Self {
            columns,
            rows: (cards as u32).div_ceil(columns).max(least),
            cell,
        };
        (least..=largest.columns)
            .map(with_columns)
            .filter(|atlas| atlas.rows <= largest.rows)
            .min_by_key(|atlas| (atlas.cell_count(), atlas.rows))
            .unwrap_or(largest)
    }

    /// A transparent picture of the whole grid.
    pub fn blank(&self) -> Bitmap {
        let (cell_width, cell_height) = self.cell;
        let width = self.columns * cell_width;
        let height = self.rows * cell_height;
        Bitmap {
            width,
            height,
            rgba: vec![0; width as usize * height as usize * 4],
        }
    }

    /// Puts a card in one cell of `sheet`. Cells are counted along the rows.
    pub fn paste(&self, sheet: &mut Bitmap, index: usize, card: &Bitmap) {
        let (cell_width, cell_height) = self.cell;
        let column = index as u32 % self.columns;
        let row = index as u32 / self.columns;
        sheet.paste(card, column * cell_width, row * cell_height);
    }
}
