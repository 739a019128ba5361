//! What the table tells a viewer.

use std::collections::BTreeMap;

use overhand_hud::view::{Picture, WidgetView};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Update(Box<Update>),
    /// `who` is the same for all of one viewer's.
    Pointer {
        who: String,
        name: String,
        color: String,
        x: f32,
        y: f32,
    },
    Ping {
        who: String,
        name: String,
        color: String,
        x: f32,
        y: f32,
    },
    /// A request of this viewer's changed nothing. `detail` is a script's reason.
    Refused {
        reason: Refusal,
        detail: Option<String>,
    },
    /// A seat shows cards. Their handles are empty.
    Revealed {
        seat: Option<String>,
        name: String,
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
    /// New and changed piles, and the ids of those that are gone.
    pub piles: Vec<PileView>,
    pub gone: Vec<String>,
    /// New lines of the log and the chat.
    pub log: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<You>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameInfo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Vec<SeatView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<Vec<Token>>,
    /// In their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub widgets: Option<Vec<WidgetView>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct You {
    pub seat: Option<String>,
    pub is_host: bool,
    /// The cards that this viewer is looking through.
    pub look: Option<Look>,
    /// The rest is for the host alone.
    pub invitations: Vec<Invitation>,
    /// What is wrong in the game's files and scripts.
    pub faults: Vec<Fault>,
    pub can_undo: bool,
    pub saves: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Invitation {
    /// None for spectators.
    pub seat: Option<String>,
    pub url: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct GameInfo {
    pub name: String,
    pub variant: Option<String>,
    /// The size of the felt.
    pub width: f32,
    pub height: f32,
    pub spectators: u32,
    /// Whether only this computer can open the links.
    pub is_local: bool,
    /// Whether it has Magic decks, and so takes mulligans and copies.
    pub is_magic: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SeatView {
    pub id: String,
    /// The player's, or else the seat's.
    pub name: String,
    pub is_named: bool,
    pub color: String,
    pub is_present: bool,
    /// At the felt's edge.
    pub x: f32,
    pub y: f32,
    /// Seats along the far edge see the table turned half round, with every card still upright.
    pub is_far: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PileView {
    /// A zone's is its own, such as `deck` or `red.hand`.
    pub id: String,
    /// None for loose cards, whose pile goes when it is empty. Zones stay, and cannot be moved.
    pub name: Option<String>,
    pub shape: Shape,
    pub seat: Option<String>,
    /// Its middle, and a zone's size.
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    /// Higher lies over lower.
    pub z: u32,
    pub count: u32,
    /// From the bottom or the left. A stack gives only its top card, and another's hand none.
    pub cards: Vec<CardView>,
}

/// An area is an outline for loose cards to lie in. A hand is not on the felt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[default]
    Stack,
    Row,
    Area,
    Hand,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct CardView {
    /// It changes whenever following it would tell a secret.
    pub handle: String,
    /// None while it is face down.
    pub name: Option<String>,
    /// Which card of the game it is, for a note to name. None while it is face down.
    pub key: Option<String>,
    /// The type line of a face-up Magic card, for a search to look in.
    pub type_line: Option<String>,
    /// The side that shows. With no hash, draw a plain back.
    pub picture: Picture,
    /// The other face of a face-up card that has two.
    pub other_face: Option<Picture>,
    pub quarters: u8,
    pub counters: BTreeMap<String, i32>,
    /// The pile that it last came from, for a card with a new handle to move in from.
    pub from: Option<String>,
    /// The designer has taken it out of the game. It stays until the next deal.
    pub is_deleted: bool,
    /// The notes pinned on a face-up card.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Token {
    pub id: u32,
    pub kind: TokenKind,
    pub x: f32,
    pub y: f32,
    pub label: String,
    pub color: String,
    pub value: i32,
    /// A die's sides, and how often it has been rolled.
    pub sides: u32,
    pub rolls: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TokenKind {
    Marker,
    Counter,
    Die,
}

/// Its cards can be moved by their handles, which are the viewer's alone. The top card comes first.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Look {
    pub pile: String,
    pub is_search: bool,
    pub cards: Vec<CardView>,
}

/// A line of the log, which the page words.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Entry {
    pub id: u64,
    pub deed: Deed,
    /// Who did it; empty for a script.
    pub name: String,
    pub seat: Option<String>,
    /// A spectator may give any name, so the page says that this is one.
    #[serde(default)]
    pub is_spectator: bool,
    pub count: i32,
    /// How many cards were turned, or dealt in all.
    #[serde(default)]
    pub total: u32,
    /// The names of the cards that everyone could see, at most five.
    pub cards: Vec<String>,
    /// Zones' ids; none for the felt.
    pub from: Option<String>,
    pub to: Option<String>,
    /// What was said, a counter's or save's name, or the seat that cards were shown to.
    pub text: String,
    /// What dice of `count` sides showed.
    pub rolls: Vec<u32>,
}

/// `said` is a script's line. The count of `turned` is the quarters, that of `dealt` is how many each seat got, or 0 if
/// they got unequal shares, and that of `mulliganed` is how many mulligans the seat has taken.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    #[default]
    Said,
    Chat,
    Started,
    Sat,
    Moved,
    Drew,
    Dealt,
    Shuffled,
    Cut,
    Recalled,
    Flipped,
    Turned,
    Counted,
    Searched,
    Peeked,
    Revealed,
    Rolled,
    Noted,
    Undid,
    Saved,
    Loaded,
    Copied,
    Mulliganed,
    Renewed,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Fault {
    /// Such as `scripts/game.js:12:5`.
    pub at: Option<String>,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The request is no request, or is past a limit.
    Malformed,
    TooFast,
    NotAllowed,
    /// The card, pile or widget is not there any more.
    Gone,
    Empty,
    /// A script's rule forbids it.
    Rule,
    /// The script that should answer it has a fault.
    BrokenScript,
    /// A seat or the host goes by that name.
    NameTaken,
}
