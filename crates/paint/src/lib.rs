//! Scenes, and all that goes into one: fonts, rich text and images. Two painters turn a scene into
//! pixels or PDF, and know nothing else, so the two cannot disagree.
//!
//! Every coordinate is a pixel at 300 dpi, with the origin at the top left.
//!
//! Each module uses only those that stand above it in this list:
//!
//! 1. `codec` reads and writes picture files, and [`font`] reads font files.
//! 2. `scene` is the model of a drawing.
//! 3. [`image`] and [`text`] turn art and words into scene nodes.
//! 4. [`raster`] paints a scene into pixels, and [`pdf`] into a document.

#![warn(missing_docs)]

#[doc(hidden)]
pub mod benchmark;
mod codec;
mod color;
mod digest;
pub mod font;
pub mod image;
mod messages;
pub mod pdf;
pub mod raster;
mod scene;
mod simd;
pub mod text;
mod units;

pub use color::{Color, Oklch};
pub use digest::{Digest, Digester};
pub use kurbo;
pub use scene::{
    Blend, Drawing, Glyph, GlyphRun, Gradient, GradientShape, Group, Leaf, Mask, Node, Outline,
    Paint, PlacedImage, Scene, Shape, SlotTag, Stroke,
};
pub use units::{DPI, Length};
