//! What the table tells a viewer of a game that has rules.

use overhand_rules::{Ending, OfferedChoice};
use serde::Serialize;
use ts_rs::TS;

/// How a game with rules stands, and what this viewer may do in it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct RulesView {
    /// The seats that are to move and have not chosen yet.
    pub waiting_for: Vec<String>,
    /// The number that a `choose` request names this list of choices by.
    pub offer: u64,
    /// What this viewer may do. It is empty unless the game is waiting for them.
    pub choices: Vec<OfferedChoice>,
    /// Whether this viewer has chosen, and the choice waits unseen for those of other seats.
    pub has_chosen: bool,
    /// Whether a fault of the scripts keeps the game from going on.
    pub is_stuck: bool,
    /// The result, once the game has ended.
    pub ending: Option<Ending>,
}

/// Where the table is in a simulated game that it shows.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ReplayView {
    /// The game's own seed.
    pub seed: u64,
    /// The first step that can be shown. It is 0, which is the deal, unless the game is very long.
    pub first: usize,
    /// The last step.
    pub last: usize,
    /// The step that is shown.
    pub step: usize,
    /// What was chosen in that step.
    pub choice: Option<ReplayStepView>,
}

/// One choice of a simulated game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ReplayStepView {
    /// The seat that chose.
    pub seat: String,
    /// The choice's label, or else its id.
    pub label: String,
    /// The name of its card.
    pub card_name: Option<String>,
}
