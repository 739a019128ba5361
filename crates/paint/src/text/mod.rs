//! Text, from markup to placed glyphs.
//!
//! [`RichText`] is shaped once, in ems, into [`Shaped`]. Breaking that into lines at some size is only
//! arithmetic, so fitting is cheap, and its result does not depend on the output's resolution.

mod breaks;
mod color_glyph;
mod draw;
mod frame;
mod itemize;
mod layout;
mod lines;
mod markup;
mod portion;
mod quotes;
mod rich;
mod shape;

pub use draw::Ink;
pub use frame::{Align, Frame, VAlign, Wrap};
pub use layout::Layout;
pub use markup::{HtmlTag, IconSource, Mention};
pub use portion::{Parting, Spot};
pub use rich::{Block, Content, Emphasis, Paragraph, RichText, Span};
pub use shape::{Shaped, Style};
