//! A game's HUD as data: the layout format, its checks, and what each viewer may see of it.
//!
//! A [`LayoutFile`] is one checked layout, and [`attach`] joins several into a [`Hud`]. Scripts change the HUD's
//! [`HudState`], and [`Hud::view`] works out from both what one [`Viewer`] sees.

#![warn(missing_docs)]

mod check;
pub mod color;
mod hud;
pub mod layout;
mod messages;
mod pictures;
mod press;
mod rehearsal;
mod resolve;
mod shape;
mod show_options;
mod state;
mod surroundings;
mod text;
pub mod veil;
pub mod view;
mod viewer;

pub use check::{
    Context, LARGEST_LAYOUT, LayoutFile, MOST_ATTACHED, MOST_LAYOUTS, attach, check_calls,
    is_layout, too_many_attached, too_many_layouts,
};
pub use hud::Hud;
pub use pictures::{Pictures, may_be_shown};
pub use press::Action;
pub use rehearsal::Rehearsal;
pub use shape::schema;
pub use show_options::ShowOptions;
pub use state::HudState;
pub use surroundings::{CardFacts, CardName, SeatFacts, Surroundings};
pub use viewer::Viewer;
