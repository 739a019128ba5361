//! Art for a scene: image files, SVGs and shadows.

mod picture;
mod shadow;
mod svg;

pub use crate::codec::decode::extension_of;
pub use crate::scene::RoundCorner;
pub use picture::Picture;
pub use shadow::Shadow;
pub use svg::{MAX_SVG_BYTES, is_svg, read_svg};

pub use crate::codec::{Bitmap, MAX_PIXELS};
pub use crate::scene::{Header, Image, Loader};
