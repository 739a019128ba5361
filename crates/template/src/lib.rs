//! The template language. A [`Template`] says where and how, a card's model says what, and
//! [`Template::draw`] makes the two a scene.
//!
//! A template is loaded once (`load`, `slots`). For each card, `element` then works out its expressions and reads its
//! properties, `flow` gives each element a box, and `compose` draws the elements.

#![warn(missing_docs)]

mod canvas;
pub mod columns;
mod compose;
mod continuation;
mod element;
mod expr;
mod face;
mod fill;
mod flow;
pub mod icons;
pub mod language;
mod load;
mod merging;
mod messages;
mod model;
mod page;
pub mod palette;
pub mod piece_themes;
mod references;
mod shapes;
mod slots;
mod stand_in;
mod subject;
pub mod themes;
mod values;

pub use canvas::SIZES;
pub use element::{font_for, font_of_script};
pub use expr::{Condition, ReadLog, Reading, UNTRANSLATED, Wants, readings};
pub use face::{Face, FitGroup, SetText};
pub use load::{Overrides, Template};
pub use model::{Data, Datum, Fields};
pub use page::Binding;
pub use slots::Slot;
pub use subject::{Assets, CellStyles, SlotText, Subject};
