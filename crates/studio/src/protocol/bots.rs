//! The bots at a table that the studio has opened.

use overhand_simulator::{Bot, Lineup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Says who plays a seat.
#[derive(Serialize, Deserialize, TS)]
pub struct SeatBot {
    /// The seat's id.
    pub seat: String,
    /// Its bot, or none for a person.
    pub bot: Option<Bot>,
}

/// A simulated game that is to be shown at a table.
#[derive(Deserialize, TS)]
pub struct ReplayRequest {
    /// The game's own seed.
    pub seed: u64,
    /// Who played it.
    pub lineup: Lineup,
}
