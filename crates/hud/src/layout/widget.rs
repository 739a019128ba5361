//! A widget, and the parts that its kinds use.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Color, Emphasis, Icon, Image, Region, Screens, Style, Theme, Tone, words};

const TIMER_SECONDS: f64 = 30.0;
const BANNER_SECONDS: f64 = 3.0;

words! {
    /// The first eight are furniture, shown when a game starts. The rest are moments, which wait for a script.
    WidgetKind {
        Status, Actions, PlayerPanel, Counter, Meter, Log, Hint, Panel,
        Banner, Prompt, Choice, Result, Timer, CardSpotlight
    }
    /// Auto shows a search box over more than 12 options.
    Search { Auto, On, Off }
    /// Same is white, up green and down red.
    Change { Same, Up, Down }
    /// A script can always end a widget. So can a press of one of its buttons, or each viewer for themselves.
    Until { Script, Press, Dismiss }
}

/// Takes bindings ({key}, {seat.key}, {key|fallback}), **bold**, *italic* and [color=red]colour[/color].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("format" = "text"))]
pub struct Text(pub String);

/// A state key: `phase`, or `seat.myTurn` for the viewer's own seat.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("format" = "key"))]
pub struct KeyName(pub String);

/// A number, or text with bindings.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Amount {
    Number(f64),
    Text(Text),
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["id", "kind"]))]
pub struct Widget {
    /// What scripts call it.
    pub id: String,
    pub kind: WidgetKind,
    /// Who sees it. The default is all.
    pub audience: Audience,
    pub spectators_may_press: bool,
    /// The default depends on its kind.
    pub region: Option<Region>,
    /// Lower comes first in its region.
    pub order: i32,
    pub attach: Option<Attachment>,
    pub devices: Screens<OnScreen>,
    /// It shows only while this holds.
    pub when: Option<Condition>,
    /// How long it stays, and what ends it.
    pub timing: Timing,
    /// Its tone, symbol and font, on every screen and in VR.
    pub theme: Theme,
    /// Its size, spacing and colours on a flat screen.
    pub style: Style,
    /// Its heading.
    pub title: Text,
    /// Its body.
    pub text: Text,
    /// Of a counter or meter.
    pub value: Option<Amount>,
    /// A meter's value when it is full.
    pub max: Option<Amount>,
    /// Of actions, a prompt, a result or a panel. A choice's take the place of its own Confirm button.
    pub buttons: Vec<Button>,
    /// What a choice offers.
    pub options: Vec<Choice>,
    /// The fewest options to pick. The default is 1.
    pub min_picks: Option<u32>,
    /// The most options to pick. The default is the fewest, or 1.
    #[schemars(range(min = 1))]
    pub max_picks: Option<u32>,
    pub search: Search,
    pub search_placeholder: Text,
    /// Of a player panel, status or panel.
    pub counters: Vec<Chip>,
    /// Of a player panel, status or panel.
    pub badges: Vec<Chip>,
    /// A player panel lights the seats for which this holds.
    pub active_when: Option<Condition>,
    /// The list that a log shows. Without one it shows what scripts `say`.
    pub source: Option<KeyName>,
    /// How many of its last lines a log shows. The default is 5.
    #[schemars(range(min = 1, max = 50))]
    pub lines: Option<u32>,
    /// A timer's length. The default is 30.
    #[schemars(range(min = 0.1, max = 86400))]
    pub seconds: Option<f64>,
    /// A panel's own: status, actions, counter, meter, log and hint.
    pub widgets: Vec<Widget>,
    /// The card that a spotlight shows, by its id in the game.
    pub card: Option<Text>,
    /// The card that a spotlight shows, by the `uid` of one on the table.
    pub entity: Option<Amount>,
    /// Names a spotlight's card. It must have one.
    pub card_label: Option<Text>,
    /// Whether a spotlight shows the counters on its card.
    pub show_counters: bool,
    /// A spotlight's chips.
    #[schemars(length(max = 8))]
    pub stats: Vec<Chip>,
}

/// Who sees it: all, host, players, spectators, actor (whoever has just acted) or a seat, or a list of these.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Audience {
    One(String),
    Several(Vec<String>),
}

/// Draws a widget at one seat, card or zone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Attachment {
    /// A seat, or `each` for one at every seat.
    pub seat: Option<String>,
    /// A card's id in the game, or the `uid` of one on the table.
    pub card: Option<Amount>,
    pub zone: Option<String>,
}

/// What differs on one kind of screen.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct OnScreen {
    pub region: Option<Region>,
    /// A prompt or choice is never hidden.
    pub hidden: bool,
    /// Folds actions into one button that opens them.
    pub menu: bool,
    pub style: Style,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Timing {
    /// How long it stays once shown. The default is 3 for a banner, and else for good.
    #[schemars(range(min = 0.1, max = 86400))]
    pub seconds: Option<f64>,
    /// What else ends it.
    pub until: Option<Until>,
    /// The button or option that answers a question whose time runs out.
    pub default_answer: Option<String>,
}

/// A key that must be true, a list of conditions that must all hold, or a row or group.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Condition {
    Key(KeyName),
    All(Vec<Condition>),
    Row(Box<Row>),
}

/// All that it says must hold. A key alone must be true.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Row {
    pub key: Option<KeyName>,
    /// The key has this value.
    pub is: Option<Value>,
    /// The key has any value but this.
    pub is_not: Option<Value>,
    /// The key has one of these values.
    pub is_one_of: Option<Vec<Value>>,
    /// Whether the key has any value.
    pub is_set: Option<bool>,
    /// Whether the key has no value, or an empty one.
    pub is_empty: Option<bool>,
    /// The variant is one of these.
    pub variant: Option<Vec<VariantName>>,
    /// Each of these holds.
    pub all: Option<Vec<Condition>>,
    /// At least one of these holds.
    pub any: Option<Vec<Condition>>,
    /// This does not hold.
    pub not: Option<Condition>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("format" = "variant"))]
pub struct VariantName(pub String);

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["id"]))]
pub struct Button {
    /// The `action` that scripts hear.
    pub id: String,
    #[serde(flatten)]
    pub look: ButtonLook,
    pub enabled_when: Option<Condition>,
    pub active_when: Option<Condition>,
    /// What differs in each other state.
    pub states: ButtonStates,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ButtonLook {
    pub label: Option<Text>,
    pub icon: Option<Icon>,
    pub icon_image: Option<Image>,
    /// Fills the button behind its label.
    pub image: Option<Image>,
    pub tone: Option<Tone>,
    pub accent: Option<Color>,
    pub emphasis: Option<Emphasis>,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ButtonStates {
    pub hover: Option<ButtonLook>,
    pub pressed: Option<ButtonLook>,
    pub active: Option<ButtonLook>,
    pub disabled: Option<ButtonLook>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["id"]))]
pub struct Choice {
    /// What scripts hear in `values`.
    pub id: String,
    pub label: Option<Text>,
    pub description: Text,
    pub icon: Option<Icon>,
    pub icon_image: Option<Image>,
    pub enabled_when: Option<Condition>,
}

/// A counter, badge or stat. One with an icon or picture draws that, and its label is its tooltip.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Chip {
    pub label: Text,
    pub value: Option<Amount>,
    pub change: Change,
    pub icon: Option<Icon>,
    pub icon_image: Option<Image>,
    pub accent: Option<Color>,
    pub when: Option<Condition>,
}

impl Default for Audience {
    fn default() -> Self {
        Self::One("all".to_owned())
    }
}

impl Audience {
    /// The groups and seats that it lists.
    pub fn names(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Several(names) => names,
        }
    }

    /// Whether it lists this group or seat.
    pub fn has(&self, name: &str) -> bool {
        self.names().iter().any(|listed| listed == name)
    }
}

impl WidgetKind {
    /// Whether a widget of this kind waits for a script to show it.
    pub fn is_moment(self) -> bool {
        self.is_question()
            || matches!(
                self,
                Self::Banner | Self::Result | Self::Timer | Self::CardSpotlight
            )
    }

    /// Whether a widget of this kind waits for an answer.
    pub fn is_question(self) -> bool {
        matches!(self, Self::Prompt | Self::Choice)
    }

    /// Whether a panel can hold a widget of this kind.
    pub fn fits_in_a_panel(self) -> bool {
        !self.is_moment() && !matches!(self, Self::Panel | Self::PlayerPanel)
    }

    /// Where a widget of this kind is drawn if it names no region.
    pub fn usual_region(self) -> Region {
        match self {
            Self::Status | Self::Timer => Region::TopCenter,
            Self::PlayerPanel => Region::TopLeft,
            Self::Counter | Self::Meter => Region::TopRight,
            Self::Log | Self::Panel => Region::MiddleRight,
            Self::Hint => Region::BottomCenter,
            Self::Actions => Region::BottomRight,
            Self::Banner | Self::Result | Self::CardSpotlight => Region::MiddleCenter,
            Self::Prompt | Self::Choice => Region::Sheet,
        }
    }
}

impl Widget {
    /// How many seconds it stays once shown, or none if it stays until something ends it.
    pub fn life(&self) -> Option<f64> {
        let seconds = self.timing.seconds;
        match self.kind {
            WidgetKind::Timer => Some(self.seconds.or(seconds).unwrap_or(TIMER_SECONDS)),
            WidgetKind::Banner if self.timing.until.is_none() => {
                Some(seconds.unwrap_or(BANNER_SECONDS))
            }
            _ => seconds,
        }
    }

    /// What ends it, other than its time running out.
    pub fn until(&self) -> Until {
        match self.kind {
            WidgetKind::Prompt | WidgetKind::Choice => Until::Press,
            WidgetKind::Result | WidgetKind::CardSpotlight => {
                self.timing.until.unwrap_or(Until::Dismiss)
            }
            _ => self.timing.until.unwrap_or_default(),
        }
    }

    /// Whether it is for whoever has just acted.
    pub(crate) fn is_for_actor(&self) -> bool {
        self.audience.has("actor")
    }

    /// Whether it is on the screen all the time, without anything having shown it.
    pub(crate) fn is_standing(&self) -> bool {
        !self.kind.is_moment() && !self.is_for_actor() && self.life().is_none()
    }
}
