//! Many cards in one picture, as virtual tables load them: equal cells with nothing between.

use overhand_paint::image::Bitmap;

/// What graphics cards and browsers all take.
pub const LONGEST_SIDE: u32 = 4096;
const MOST_COLUMNS: u32 = 10;
const MOST_ROWS: u32 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Atlas {
    pub columns: u32,
    pub rows: u32,
    /// In pixels.
    pub cell: (u32, u32),
}

impl Atlas {
    /// The most cells of this size that one picture holds.
    pub fn capacity(cell: (u32, u32)) -> usize {
        let (columns, rows) = Self::largest(cell);
        (columns * rows) as usize
    }

    fn largest((width, height): (u32, u32)) -> (u32, u32) {
        (
            (LONGEST_SIDE / width).min(MOST_COLUMNS),
            (LONGEST_SIDE / height).min(MOST_ROWS),
        )
    }

    /// The smallest for `cards` that has at least `least` columns and rows.
    pub fn holding(cards: usize, cell: (u32, u32), least: u32) -> Self {
        let (most_columns, most_rows) = Self::largest(cell);
        let grids = (least..=most_columns)
            .map(|columns| (columns, (cards as u32).div_ceil(columns).max(least)));
        let best = grids
            .filter(|(_, rows)| *rows <= most_rows)
            .min_by_key(|&(columns, rows)| (columns * rows, rows));
        let (columns, rows) = best.unwrap_or((most_columns, most_rows));
        Self {
            columns,
            rows,
            cell,
        }
    }

    pub fn blank(&self) -> Bitmap {
        let (width, height) = (self.columns * self.cell.0, self.rows * self.cell.1);
        Bitmap {
            width,
            height,
            rgba: vec![0; width as usize * height as usize * 4],
        }
    }

    /// Cells are counted along the rows.
    pub fn paste(&self, sheet: &mut Bitmap, index: usize, card: &Bitmap) {
        sheet.paste(
            card,
            index as u32 % self.columns * self.cell.0,
            index as u32 / self.columns * self.cell.1,
        );
    }
}
