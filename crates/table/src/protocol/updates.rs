//! What the table tells a viewer.

use std::sync::Arc;

use overhand_hud::view::WidgetView;
use overhand_problem::Problem;
use overhand_rules::{CardView, Entry, Look, PileView, Refusal, Token};
use overhand_simulator::Bot;
use serde::Serialize;
use ts_rs::TS;

use super::rules::{ReplayView, RulesView};

/// What the table sends to a viewer.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// The table has changed.
    Update(Box<Update>),
    /// Another player's pointer has moved.
    Pointer {
        /// A key that is the same for all of one viewer's pointers and pings.
        who: String,
        /// The name of whoever did it.
        name: String,
        /// The seat's colour, as #rrggbb.
        color: String,
        /// The distance to the right of the table's middle.
        x: f32,
        /// The distance below the table's middle.
        y: f32,
    },
    /// Someone draws attention to a place.
    Ping {
        /// A key that is the same for all of one viewer's pointers and pings.
        who: String,
        /// The name of whoever did it.
        name: String,
        /// The seat's colour, as #rrggbb.
        color: String,
        /// The distance to the right of the table's middle.
        x: f32,
        /// The distance below the table's middle.
        y: f32,
    },
    /// A request of this viewer's was not carried out.
    Refused {
        /// Why it was not.
        reason: Refusal,
        /// The reason that a script gave, if any.
        detail: Option<String>,
    },
    /// A player shows hidden cards to this viewer.
    Revealed {
        /// The seat of whoever shows them.
        seat: Option<String>,
        /// The name of whoever did it.
        name: String,
        /// The cards, whose handles are empty.
        cards: Vec<CardView>,
    },
}

/// What has changed. Whatever is left out is as it was.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Update {
    /// Whether this is the whole table, in place of all that came before.
    pub whole: bool,
    /// The table's clock, in milliseconds.
    pub now: u64,
    /// The piles that are new or have changed.
    pub piles: Vec<PileView>,
    /// The ids of the piles that are gone.
    pub gone: Vec<String>,
    /// New lines of the log and the chat.
    pub log: Vec<Entry>,
    /// What is for this viewer alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<You>,
    /// The facts of the game as a whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameInfo>,
    /// All the seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Vec<SeatView>>,
    /// All the tokens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<Vec<Token>>,
    /// All the widgets that this viewer sees, in their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub widgets: Option<Vec<WidgetView>>,
}

/// What is told to one viewer alone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct You {
    /// The seat that the viewer plays at.
    pub seat: Option<String>,
    /// Whether the viewer is the host. For anyone else, the fields after `look` are empty.
    pub is_host: bool,
    /// How the game stands and what this viewer may do, if the game has rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rules: Option<RulesView>,
    /// The cards that this viewer is looking through.
    pub look: Option<Look>,
    /// The links to hand out.
    pub invitations: Vec<Invitation>,
    /// What is wrong in the game's files and scripts.
    pub faults: Vec<Fault>,
    /// Whether there is a change to take back.
    pub can_undo: bool,
    /// The names of the saved games.
    pub saves: Vec<String>,
    /// Where the table is in a simulated game, if it shows one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub replay: Option<ReplayView>,
}

/// A link that lets someone join the table.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Invitation {
    /// The seat that it is for, or none for spectators.
    pub seat: Option<String>,
    /// The address to open.
    pub url: String,
}

/// The facts of the game as a whole.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct GameInfo {
    /// The game's name.
    pub name: String,
    /// The variant that is played, if any.
    pub variant: Option<String>,
    /// The width of the felt.
    pub width: f32,
    /// The height of the felt.
    pub height: f32,
    /// How many spectators are connected.
    pub spectators: u32,
    /// Whether only this computer can open the links.
    pub is_local: bool,
    /// Whether it has Magic decks, and so takes mulligans and copies.
    pub is_magic: bool,
}

/// A seat, as everyone sees it. It is on the edge of the felt.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SeatView {
    /// The seat's id.
    pub id: String,
    /// The player's name, or else the seat's.
    pub name: String,
    /// Whether the player has given a name.
    pub is_named: bool,
    /// The seat's colour, as #rrggbb.
    pub color: String,
    /// Whether anyone is connected at it.
    pub is_present: bool,
    /// The bot that makes its choices, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bot: Option<Bot>,
    /// The distance to the right of the table's middle.
    pub x: f32,
    /// The distance below the table's middle.
    pub y: f32,
    /// Whether it is on the far edge. Such a seat sees the table turned half round, with every card still upright.
    pub is_far: bool,
}

/// Something that is wrong in the game's files or scripts.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Fault {
    /// Where it is, such as `scripts/game.js:12:5`.
    pub at: Option<String>,
    /// What is wrong, and how to mend it.
    pub message: String,
}

impl Message {
    /// The message as it is sent. Several connections can share the text.
    pub(crate) fn to_json(&self) -> Arc<str> {
        serde_json::to_string(self).unwrap_or_default().into()
    }
}

impl From<&Problem> for Fault {
    fn from(problem: &Problem) -> Self {
        Self {
            at: problem.place.as_ref().map(ToString::to_string),
            message: problem.message(),
        }
    }
}
