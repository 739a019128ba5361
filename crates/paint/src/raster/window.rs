//! The few rows of a very large image that are in memory while it is scaled.

use std::ops::Range;

use overhand_problem::Problem;

use crate::codec::premultiply;
use crate::scene::{Image, ImageStrips};

/// Rows are kept for a little while after they have been passed, since the next request often starts just before this
/// one ends.
const ROWS_KEPT_BEHIND: usize = 32;

/// A run of an image's rows, which moves down the image as later rows are asked for.
pub(super) struct Window {
    strips: ImageStrips,
    /// Premultiplied pixels.
    rgba: Vec<u8>,
    first_row: usize,
    /// Whether any row that has been read is at all transparent.
    pub has_transparency: bool,
}

impl Window {
    pub fn new(strips: ImageStrips) -> Self {
        Self {
            strips,
            rgba: Vec::new(),
            first_row: 0,
            has_transparency: false,
        }
    }

    /// The premultiplied pixels of some rows. Going back to earlier rows means reading the file again from its start.
    pub fn rows(&mut self, image: &Image, wanted: Range<usize>) -> Result<&[u8], Problem> {
        if wanted.start < self.first_row {
            *self = Self {
                has_transparency: self.has_transparency,
                ..Self::new(image.strips(image.file_bytes()?.unwrap_or_default())?)
            };
        }
        let row_bytes = image.header.width as usize * 4;
        loop {
            let held = self.rgba.len() / row_bytes;
            let passed = wanted
                .start
                .saturating_sub(self.first_row + ROWS_KEPT_BEHIND)
                .min(held);
            self.rgba.drain(..passed * row_bytes);
            self.first_row += passed;
            if self.first_row + held - passed >= wanted.end {
                break;
            }
            let mut strip = self.strips.next_or_error()?;
            if !strip.is_opaque() {
                self.has_transparency = true;
                premultiply(&mut strip.rgba);
            }
            self.rgba.append(&mut strip.rgba);
        }
        let start = (wanted.start - self.first_row) * row_bytes;
        Ok(&self.rgba[start..][..wanted.len() * row_bytes])
    }
}
