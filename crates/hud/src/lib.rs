//! A game's HUD as data: the layout format, its checks, and what each viewer may see of it.

mod calls;
mod check;
pub mod color;
pub mod layout;
mod pictures;
mod rehearsal;
mod resolve;
mod rules;
mod running;
mod shape;
mod text;
pub mod veil;
pub mod view;

pub use calls::check_calls;
pub use check::{
    Context, LARGEST_LAYOUT, LayoutFile, MOST_ATTACHED, MOST_LAYOUTS, attach, is_layout,
    too_many_attached, too_many_layouts,
};
pub use pictures::{Pictures, may_be_shown};
pub use rehearsal::Rehearsal;
pub use resolve::{CardFacts, CardName, SeatFacts, Surroundings, Viewer};
pub use running::{Action, Hud, HudState, ShowOptions};
pub use shape::schema;
