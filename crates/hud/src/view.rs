//! What one viewer is sent. Bindings, conditions, audiences and colours are settled: a renderer only draws it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::layout::{
    Change, Density, Emphasis, Font, Icon, Region, RegionStyle, Screens, Style, Tone, WidgetKind,
};

/// A run of text in one style. A line break in it ends a paragraph.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Span {
    /// The words.
    pub text: String,
    /// Whether they are bold.
    pub bold: bool,
    /// Whether they are italic.
    pub italic: bool,
    /// Their colour as #rrggbb, or none for that of the text around them.
    pub color: Option<String>,
}

/// One widget, as one viewer sees it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct WidgetView {
    /// The widget's id in its layout.
    pub id: String,
    /// A key that tells this from the same widget at another seat, or shown another time.
    pub key: String,
    /// What sort of widget it is.
    pub kind: WidgetKind,
    /// Its region whatever the screen, which is what a headset goes by.
    pub region: Region,
    /// Its placement on each kind of screen, or none where it is hidden. The widgets in a panel use only the style.
    pub screens: Screens<Option<Placement>>,
    /// What it is drawn at, on the screens where its region is `attached`.
    pub anchor: Option<Anchor>,
    /// Its mood, such as a warning or a success.
    pub tone: Tone,
    /// Its accent colour, as #rrggbb.
    pub accent: String,
    /// The font of its texts.
    pub font: Font,
    /// How tightly it is spaced.
    pub density: Density,
    /// How much it stands out.
    pub emphasis: Emphasis,
    /// Its icon or picture.
    pub symbol: Symbol,
    /// The path in the game of the picture above it.
    pub header_image: Option<String>,
    /// Its heading.
    pub title: Vec<Span>,
    /// Its body.
    pub text: Vec<Span>,
    /// The value of a counter or a meter.
    pub value: Option<String>,
    /// The value at which a meter is full.
    pub max: Option<String>,
    /// How full a meter is, from 0 to 1.
    pub share: Option<f64>,
    /// Its buttons, in their order.
    pub buttons: Vec<ButtonView>,
    /// What a choice offers.
    pub choice: Option<ChoiceView>,
    /// Its counters, or a spotlight's stats followed by its card's counters.
    pub counters: Vec<ChipView>,
    /// Its badges.
    pub badges: Vec<ChipView>,
    /// The seats of a player panel.
    pub players: Vec<PlayerView>,
    /// The lines of a log, oldest first. They are plain text.
    pub lines: Vec<String>,
    /// The widgets in a panel.
    pub widgets: Vec<WidgetView>,
    /// The card that a spotlight shows.
    pub spotlight: Option<Spotlight>,
    /// When it was shown and when it ends, in milliseconds of the table's clock. Timers and questions count down.
    pub countdown: Option<(u64, u64)>,
    /// Whether the viewer may close it for themselves, which the table is not told of.
    pub dismissible: bool,
}

/// Where and how a widget is drawn on one kind of screen.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Placement {
    /// The part of the screen that it is in.
    pub region: Region,
    /// Whether its buttons fold into one that opens them.
    pub menu: bool,
    /// Its style. The colours are #rrggbb, and a background always comes with a text colour.
    pub style: Style,
    /// What its layout says of the region. The first widget drawn there decides.
    pub region_style: RegionStyle,
}

/// Something on the table that a widget is drawn at.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "at", content = "id", rename_all = "snake_case")]
pub enum Anchor {
    /// A seat, by its id.
    Seat(String),
    /// A card, by its handle.
    Card(String),
    /// A zone, by its id.
    Zone(String),
}

/// An icon or a picture. If there are both, the picture is drawn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(rename = "SymbolView")]
pub struct Symbol {
    /// One of the built-in icons.
    pub icon: Option<Icon>,
    /// The path of a picture in the game.
    pub image: Option<String>,
}

/// A button. Each of its other looks is given whole, or is none if it is the same as the default.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ButtonView {
    /// The `action` that a press of it sends.
    pub id: String,
    /// Whether this viewer can use it.
    pub enabled: bool,
    /// Whether it is drawn as switched on.
    pub active: bool,
    /// Its usual look.
    pub default: ButtonFace,
    /// Its look under the pointer.
    pub hover: Option<ButtonFace>,
    /// Its look while it is held down.
    pub pressed: Option<ButtonFace>,
    /// Its look while it is active.
    pub when_active: Option<ButtonFace>,
    /// Its look while it is not enabled.
    pub when_disabled: Option<ButtonFace>,
}

/// How a button looks in one state.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ButtonFace {
    /// The words on it.
    pub label: Vec<Span>,
    /// Its icon or picture.
    pub symbol: Symbol,
    /// The path of a picture that fills the button behind its label.
    pub image: Option<String>,
    /// Its mood, such as a warning or a success.
    pub tone: Tone,
    /// Its accent colour, as #rrggbb.
    pub accent: String,
    /// How much it stands out.
    pub emphasis: Emphasis,
}

/// What a choice offers. If the widget has buttons, the first confirms the picks and the others need none. If it has no
/// buttons, it is answered by the action `pick`, which is sent at once if just one option must be picked.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ChoiceView {
    /// The options, in their order.
    pub options: Vec<OptionView>,
    /// The fewest options to pick.
    pub min_picks: u32,
    /// The most options to pick.
    pub max_picks: u32,
    /// The hint in the search box, which may be empty, or none if there is no box.
    pub search: Option<String>,
}

/// One option of a choice.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OptionView {
    /// What a press sends in `values` to pick it.
    pub id: String,
    /// Its name.
    pub label: Vec<Span>,
    /// The words under its name.
    pub description: Vec<Span>,
    /// Its icon or picture.
    pub symbol: Symbol,
    /// Whether this viewer can use it.
    pub enabled: bool,
}

/// A counter, a badge or a stat.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct ChipView {
    /// Its name. A chip with a symbol shows this only as a tooltip.
    pub label: String,
    /// The value after its name, if it has one.
    pub value: Option<String>,
    /// Whether the value is drawn as having gone up or down.
    pub change: Change,
    /// Its icon or picture.
    pub symbol: Symbol,
    /// Its accent colour, as #rrggbb.
    pub accent: Option<String>,
}

/// One seat in a player panel.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PlayerView {
    /// The seat's id.
    pub seat: String,
    /// The player's name, or else the seat's.
    pub name: String,
    /// The seat's colour, as #rrggbb.
    pub color: String,
    /// Whether the seat is lit up.
    pub active: bool,
    /// Its icon or picture.
    pub symbol: Symbol,
    /// The path in the game of the picture above it.
    pub header_image: Option<String>,
    /// The widget's text, with this seat's values.
    pub text: Vec<Span>,
    /// Its counters.
    pub counters: Vec<ChipView>,
    /// Its badges.
    pub badges: Vec<ChipView>,
}

/// The card in a spotlight.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Spotlight {
    /// The words that name the card.
    pub label: String,
    /// The card's face, or none if there is no such card or the viewer may not see it.
    pub picture: Option<Picture>,
}

/// One side of a card, which is fetched by its hash and a width.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Picture {
    /// The hash of what is drawn on it.
    pub hash: String,
    /// Its width in millimetres.
    pub width: f32,
    /// Its height in millimetres.
    pub height: f32,
    /// The radius of its corners in millimetres.
    pub corner: f32,
}

/// A press of a button, or an answer to a choice.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Press {
    /// The widget's id. For a widget in a panel it is that widget's own, not the panel's.
    pub widget: String,
    /// The button's id, or `pick` for a choice that has no buttons.
    pub action: String,
    /// The ids of the options picked.
    #[serde(default)]
    pub values: Vec<String>,
}
