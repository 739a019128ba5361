//! Scenes, and all that goes into one: fonts, rich text and images. Two painters turn a scene into
//! pixels or PDF, and know nothing else, so the two cannot disagree.
//!
//! Every coordinate is a pixel at 300 dpi, with the origin at the top left.

mod color;
mod digest;
pub mod font;
pub mod image;
pub mod pdf;
pub mod raster;
mod scene;
pub mod text;
mod units;
mod wide;

pub use color::{Color, Oklch};
pub use digest::{Digest, Digester};
pub use kurbo;
pub use scene::{
    Blend, Drawing, Glyph, GlyphRun, Gradient, GradientShape, Group, Leaf, Mask, Node, Outline,
    Paint, PlacedImage, Scene, Shape, SlotTag, Stroke,
};
pub use units::{DPI, Length};
