//! The HUD editor's library and canvas, and tables that are opened from the studio.

use std::collections::BTreeMap;

use overhand_hud::view::WidgetView;
use overhand_rules::Shape;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{EditionName, ProblemView};

/// What a game has for its HUD, as one variant sees it.
#[derive(Serialize, TS)]
pub struct HudLibrary {
    /// All of its layouts.
    pub layouts: Vec<LayoutEntry>,
    /// The scripts in `scripts/`, and any other that this variant attaches.
    pub scripts: Vec<ScriptEntry>,
    /// Every picture that a HUD may show, and no other.
    pub pictures: Vec<String>,
    /// The table's seats.
    pub seats: Vec<SeatEntry>,
    /// The table's zones.
    pub zones: Vec<ZoneEntry>,
    /// The felt's width and height. It and all on it are in millimetres, as a fresh table has them.
    pub felt: (f32, f32),
    /// Where each token lies.
    pub tokens: Vec<(f32, f32)>,
    /// How many layouts a game may have.
    pub most_layouts: usize,
    /// How many layouts may be attached.
    pub most_attached: usize,
    /// How many bytes a layout may have.
    pub largest_layout: usize,
}

/// One layout of the library.
#[derive(Serialize, TS)]
pub struct LayoutEntry {
    /// Its id.
    pub id: String,
    /// Its file.
    pub file: String,
    /// Its name, or its id if it has none or cannot be read.
    pub name: String,
    /// Whether the table uses it.
    pub is_attached: bool,
    /// The state keys that it declares, as bindings read them: `phase`, `seat.force`.
    pub keys: Vec<String>,
    /// Its widgets' ids, with those in panels.
    pub widgets: Vec<String>,
    /// The ids of its widgets' buttons.
    pub buttons: Vec<String>,
}

/// One script of the library.
#[derive(Serialize, TS)]
pub struct ScriptEntry {
    /// Its file.
    pub file: String,
    /// Whether the table runs it.
    pub is_attached: bool,
}

/// A seat at the table.
#[derive(Serialize, TS)]
pub struct SeatEntry {
    /// Its id.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Its colour.
    pub color: String,
    /// Its distance across the felt.
    pub x: f32,
    /// Its distance down the felt.
    pub y: f32,
    /// Whether it is on the far side of the table.
    pub is_far: bool,
}

/// A zone on the felt.
#[derive(Serialize, TS)]
pub struct ZoneEntry {
    /// Its id.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// How cards lie in it.
    pub shape: Shape,
    /// The seat that it belongs to, if any.
    pub seat: Option<String>,
    /// Its distance across the felt.
    pub x: f32,
    /// Its distance down the felt.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

/// A layout as the page has it, saved or not, and the moment of a game to draw it in.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct HudRequest {
    /// The language and variant.
    pub edition: Option<EditionName>,
    /// The layout's id.
    pub id: String,
    /// The layout's JSON.
    pub layout: Value,
    /// Values of the table's keys, over their defaults.
    pub state: Option<BTreeMap<String, Value>>,
    /// Values of each seat's keys, over their defaults.
    pub seats: Option<BTreeMap<String, BTreeMap<String, Value>>>,
    /// `host`, `spectator` or a seat.
    pub viewer: String,
    /// The widgets to draw as if a script had shown them, and the viewer had just acted.
    pub shown: Vec<String>,
}

/// A layout that has been drawn and checked.
#[derive(Serialize, TS)]
pub struct HudPreview {
    /// As a table would send them, but that a widget with an error is left out, and not its whole layout. The clock of
    /// their countdowns stands at 0. A card is one of the game's, at `api/picture`.
    pub widgets: Vec<WidgetView>,
    /// What a check would say of this layout. `slot` is the widget that each is about.
    pub problems: Vec<ProblemView>,
}

/// Opens a table on a port of its own, in place of any of that kind that the studio has opened.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct TableRequest {
    /// The language and variant.
    pub edition: Option<EditionName>,
    /// A trial deals afresh, saves nothing, counts as no playtest, and can be framed by the studio's page.
    pub trial: Option<bool>,
    /// Whether other devices on the network may join.
    pub lan: Option<bool>,
    /// Whether to serve HTTPS too.
    pub https: Option<bool>,
    /// Whether to deal afresh, rather than resume.
    pub new: Option<bool>,
    /// A simulated game to step through. Its table is apart from the players', and counts as no playtest.
    pub replay: Option<super::ReplayRequest>,
}

/// The links that open a table.
#[derive(Clone, Serialize, TS)]
pub struct TableLinks {
    /// The host's link.
    pub host: String,
    /// Each seat's id and link, in their order round the table.
    pub seats: Vec<(String, String)>,
    /// The spectators' link.
    pub spectator: String,
    /// The variant that is being played.
    pub variant: Option<String>,
    /// Whether only this computer can join.
    pub is_local: bool,
}
