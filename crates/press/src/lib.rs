//! From finished faces to what is cut out or dealt: sheets of paper, a shop's files, and a virtual
//! table's decks.

#![warn(missing_docs)]

mod artwork;
pub mod atlas;
pub mod autofill;
mod bleed;
mod calibration;
mod corners;
mod cutout;
mod geometry;
mod grid;
pub mod guide;
mod imposition;
mod label;
pub mod manifest;
mod marks;
mod messages;
mod packing;
mod paper;
mod sheet;
mod split;
pub mod stowage;
mod tray;
pub mod tts;
mod tuck_box;

pub use artwork::Artwork;
pub use calibration::calibration_pages;
pub use cutout::{Cutout, Nesting};
pub use geometry::{in_millimetres, is_same_size, on_its_side};
pub use grid::Grid;
pub use imposition::{Backs, Flip, Imposition, Marks, Piece};
pub use packing::Packer;
pub use paper::{Paper, parse_size};
pub use sheet::Sheet;
pub use split::Split;
pub use tray::Tray;
pub use tuck_box::TuckBox;
