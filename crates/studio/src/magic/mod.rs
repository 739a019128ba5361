//! What the studio adds for Magic decks: their lines and packs, browsing printings, and clearing out pictures.

mod printings;
mod unused;
mod views;

pub(crate) use views::{add_lines, pack_views, proxy_view};

use crate::Studio;
use crate::protocol::Edited;

impl Studio {
    /// Stops looking cards up, until the user asks for it again.
    pub fn stop_look_ups(&self) -> Edited {
        self.signals.stop_look_ups();
        self.signals.take_wanted_look_up();
        self.edited()
    }

    /// Looks up the cards that are missing, even if that has been stopped or has just failed.
    pub fn resume_look_ups(&self) -> Edited {
        self.signals.resume_look_ups();
        self.signals.want_look_up();
        self.edited()
    }
}
