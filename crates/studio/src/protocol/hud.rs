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
    pub layouts: Vec<LayoutEntry>,
    /// Those in `scripts/`, and any other that this variant attaches.
    pub scripts: Vec<ScriptEntry>,
    /// Every picture that a HUD may show, and no other.
    pub pictures: Vec<String>,
    pub seats: Vec<SeatEntry>,
    pub zones: Vec<ZoneEntry>,
    /// The felt's width and height. It and all on it are in millimetres, as a fresh table has them.
    pub felt: (f32, f32),
    /// Where each token lies.
    pub tokens: Vec<(f32, f32)>,
    pub most_layouts: usize,
    pub most_attached: usize,
    /// In bytes.
    pub largest_layout: usize,
}

#[derive(Serialize, TS)]
pub struct LayoutEntry {
    pub id: String,
    pub file: String,
    /// Its id, if it has no name or cannot be read.
    pub name: String,
    pub is_attached: bool,
    /// The state keys that it declares, as bindings read them: `phase`, `seat.force`.
    pub keys: Vec<String>,
    /// Its widgets' ids, with those in panels.
    pub widgets: Vec<String>,
    /// Their buttons' ids.
    pub buttons: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct ScriptEntry {
    pub file: String,
    pub is_attached: bool,
}

#[derive(Serialize, TS)]
pub struct SeatEntry {
    pub id: String,
    pub name: String,
    pub color: String,
    pub x: f32,
    pub y: f32,
    pub is_far: bool,
}

#[derive(Serialize, TS)]
pub struct ZoneEntry {
    pub id: String,
    pub name: String,
    pub shape: Shape,
    pub seat: Option<String>,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// A layout as the page has it, saved or not, and the moment of a game to draw it in.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct HudRequest {
    pub edition: Option<EditionName>,
    pub id: String,
    pub layout: Value,
    /// Values of the table's keys, over their defaults.
    pub state: Option<BTreeMap<String, Value>>,
    /// Values of each seat's keys, likewise.
    pub seats: Option<BTreeMap<String, BTreeMap<String, Value>>>,
    /// `host`, `spectator` or a seat.
    pub viewer: String,
    /// The widgets to draw as if a script had shown them, and the viewer had just acted.
    pub shown: Vec<String>,
}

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
    pub edition: Option<EditionName>,
    /// A trial deals afresh, saves nothing, counts as no playtest, and can be framed by the studio's page.
    pub trial: Option<bool>,
    /// As `overhand table` takes these.
    pub lan: Option<bool>,
    pub https: Option<bool>,
    pub new: Option<bool>,
}

#[derive(Clone, Serialize, TS)]
pub struct TableLinks {
    pub host: String,
    /// By seat, in their order round the table.
    pub seats: Vec<(String, String)>,
    pub spectator: String,
    pub variant: Option<String>,
    /// Whether only this computer can join.
    pub is_local: bool,
}
