//! Picture files to pixels, and pixels to picture files. Nothing here knows of scenes.

mod bitmap;
pub(crate) mod budget;
pub(crate) mod decode;
mod deflate;
mod encode;
mod gif;
mod huffman;
pub(crate) mod jpeg;
mod orientation;
mod profile;
pub(crate) mod strips;
mod tiff;

pub use bitmap::Bitmap;
pub(crate) use bitmap::{PixelSize, premultiply, unpremultiply};
pub(crate) use deflate::Rows;
pub use encode::Format;

/// The most pixels that a picture may have if it is to be in memory whole.
pub const MAX_PIXELS: u64 = 128_000_000;
