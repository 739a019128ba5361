//! What one viewer is sent. Bindings, conditions, audiences and colours are settled: a renderer only draws it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::layout::{
    Change, Density, Emphasis, Font, Icon, Region, RegionStyle, Screens, Style, Tone, WidgetKind,
};

/// A run of text. A line break in it ends a paragraph.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    /// #rrggbb.
    pub color: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct WidgetView {
    pub id: String,
    /// Tells this from the same widget at another seat, or shown another time.
    pub key: String,
    pub kind: WidgetKind,
    /// Its own, which a headset goes by.
    pub region: Region,
    /// None where it is hidden. A panel's own widgets use only the style.
    pub screens: Screens<Option<Placement>>,
    /// It is drawn here on the screens where its region is `attached`.
    pub anchor: Option<Anchor>,
    pub tone: Tone,
    /// #rrggbb.
    pub accent: String,
    pub font: Font,
    pub density: Density,
    pub emphasis: Emphasis,
    pub symbol: Symbol,
    /// A picture's path in the game.
    pub header_image: Option<String>,
    pub title: Vec<Span>,
    pub text: Vec<Span>,
    /// Of a counter or meter.
    pub value: Option<String>,
    pub max: Option<String>,
    /// How full a meter is, from 0 to 1.
    pub share: Option<f64>,
    pub buttons: Vec<ButtonView>,
    pub choice: Option<ChoiceView>,
    /// Counters, or a spotlight's stats and its card's counters.
    pub counters: Vec<ChipView>,
    pub badges: Vec<ChipView>,
    pub players: Vec<PlayerView>,
    /// A log's, oldest first. They are plain text.
    pub lines: Vec<String>,
    /// A panel's own.
    pub widgets: Vec<WidgetView>,
    pub spotlight: Option<Spotlight>,
    /// When it was shown and when it ends, in milliseconds of the table's clock. Timers and questions count down.
    pub countdown: Option<(u64, u64)>,
    /// Whether the viewer may close it for themselves, which the table is not told of.
    pub dismissible: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Placement {
    pub region: Region,
    /// Whether its buttons fold into one that opens them.
    pub menu: bool,
    /// Its colours are #rrggbb, and a background always comes with a text colour.
    pub style: Style,
    /// What its layout says of the region. The first widget drawn there decides.
    pub region_style: RegionStyle,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "at", content = "id", rename_all = "snake_case")]
pub enum Anchor {
    Seat(String),
    /// By its handle.
    Card(String),
    Zone(String),
}

/// The picture, by its path in the game, is drawn in place of the icon.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(rename = "SymbolView")]
pub struct Symbol {
    pub icon: Option<Icon>,
    pub image: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ButtonView {
    pub id: String,
    pub enabled: bool,
    pub active: bool,
    pub default: ButtonFace,
    /// Each other state is whole, or none where it changes nothing.
    pub hover: Option<ButtonFace>,
    pub pressed: Option<ButtonFace>,
    pub when_active: Option<ButtonFace>,
    pub when_disabled: Option<ButtonFace>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ButtonFace {
    pub label: Vec<Span>,
    pub symbol: Symbol,
    /// Fills the button behind its label.
    pub image: Option<String>,
    pub tone: Tone,
    pub accent: String,
    pub emphasis: Emphasis,
}

/// With no buttons of its own it is answered by the action `pick`: at once if one option must be picked.
/// Of its own buttons the first confirms the picks, and the others need none.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ChoiceView {
    pub options: Vec<OptionView>,
    pub min_picks: u32,
    pub max_picks: u32,
    /// The search box's hint, which may be empty; none for no box.
    pub search: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OptionView {
    pub id: String,
    pub label: Vec<Span>,
    pub description: Vec<Span>,
    pub symbol: Symbol,
    pub enabled: bool,
}

/// With a symbol, its label is only its name and tooltip.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct ChipView {
    pub label: String,
    pub value: Option<String>,
    pub change: Change,
    pub symbol: Symbol,
    pub accent: Option<String>,
}

/// One seat in a player panel.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PlayerView {
    pub seat: String,
    pub name: String,
    pub color: String,
    pub active: bool,
    pub symbol: Symbol,
    pub header_image: Option<String>,
    pub text: Vec<Span>,
    pub counters: Vec<ChipView>,
    pub badges: Vec<ChipView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Spotlight {
    pub label: String,
    /// None if there is no such card, or the viewer may not see it.
    pub picture: Option<Picture>,
}

/// One side of a card, which is fetched by its hash and a width.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Picture {
    pub hash: String,
    /// In millimetres, as is the radius of its corners.
    pub width: f32,
    pub height: f32,
    pub corner: f32,
}

/// A press is data only.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Press {
    /// For a button in a panel's widget, that widget's id.
    pub widget: String,
    pub action: String,
    /// The options picked.
    #[serde(default)]
    pub values: Vec<String>,
}
