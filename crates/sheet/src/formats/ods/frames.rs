//! The pictures that lie over the cells of one table.

use overhand_problem::Problem;

use super::styles::points;
use crate::formats::archive::{Archive, Tag};
use crate::formats::pictures::{Extent, Sizes};
use crate::grid::{Address, Floating, GridBuilder};
use crate::limits::MAX_ROWS;

/// One frame, which may hold a picture, a chart or a text.
struct Frame {
    /// The cell that it is measured from, or none for the corner of the table.
    host: Option<Address>,
    down: Extent,
    across: Extent,
    /// The paths of its picture, in each format that it is stored in.
    paths: Vec<String>,
    /// Whether it holds a chart or the like, of which any picture is only a preview.
    is_object: bool,
}

/// The frames of a table, and the sizes that say over which cells they lie.
pub(super) struct Frames {
    frames: Vec<Frame>,
    pub rows: Sizes,
    pub columns: Sizes,
}

impl Frames {
    pub fn new() -> Self {
        Self {
            frames: Vec::new(),
            rows: Sizes::of_rows(),
            columns: Sizes::of_columns(),
        }
    }

    pub fn open(&mut self, tag: &Tag<'_>, host: Option<Address>) {
        let start = host.unwrap_or_default();
        let extent = |index, offset, length| Extent {
            index,
            offset: points(tag, offset).unwrap_or(0.0),
            length: points(tag, length).unwrap_or(0.0),
        };
        if self.frames.len() < MAX_ROWS {
            self.frames.push(Frame {
                host,
                down: extent(start.row, "y", "height"),
                across: extent(start.column, "x", "width"),
                paths: Vec::new(),
                is_object: false,
            });
        }
    }

    /// Notes an element inside the last frame.
    pub fn add_content(&mut self, name: &str, tag: &Tag<'_>) {
        const MOST_FORMATS: usize = 4;
        let Some(frame) = self.frames.last_mut() else {
            return;
        };
        match name {
            "image" if frame.paths.len() < MOST_FORMATS => frame.paths.extend(tag.text("href")),
            "object" | "object-ole" => frame.is_object = true,
            _ => {}
        }
    }

    pub fn add_to(self, grid: &mut GridBuilder, archive: &mut Archive<'_>) -> Result<(), Problem> {
        for (number, frame) in self.frames.iter().enumerate() {
            if frame.is_object || frame.paths.is_empty() {
                continue;
            }
            let home = |sizes: &Sizes, extent: Extent| match frame.host {
                Some(_) => sizes.home_of(extent),
                None => sizes.home_of(sizes.located(extent.offset, extent.length)),
            };
            let mut paths = frame.paths.iter();
            grid.float_picture(Floating {
                address: Address {
                    row: home(&self.rows, frame.down),
                    column: home(&self.columns, frame.across),
                },
                name: paths.find_map(|path| archive.picture_name(path.trim_start_matches("./"))),
                number,
            })?;
        }
        Ok(())
    }
}
