//! Markdown, set as the pages of a rulebook. Each page is a scene, so both painters can show it.
//!
//! `markdown` reads the text into a `document`, `compose` makes that one long column of `strip`s, `breaking` cuts the
//! column into pages, and `page` draws each in the game's [`Look`]. All that is known of the game comes through [`Game`].

#![warn(missing_docs)]

mod booklet;
mod breaking;
mod compose;
mod cover;
mod document;
mod game;
mod look;
mod markdown;
mod messages;
mod page;
mod setting;
mod source;
mod strip;
mod typeset;
mod words;

pub use booklet::booklet_order;
pub use game::{Component, Figure, Game, Keyword, PieceKind};
pub use look::{Look, Theme};
pub use markdown::{addresses, for_sharing};
pub use page::Page;
pub use setting::Setting;
pub use strip::Section;
pub use typeset::{Book, typeset};
