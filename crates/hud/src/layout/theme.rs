//! Tones, colours, icons, pictures and fonts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::words;

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Theme {
    pub tone: Option<Tone>,
    /// Lightened until it can be read on the widget.
    pub accent: Option<Color>,
    pub icon: Option<Icon>,
    /// Drawn in place of the icon.
    pub icon_image: Option<Image>,
    /// For prompts, choices, results, panels and player panels.
    pub header_image: Option<Image>,
    pub font: Option<Font>,
    pub density: Density,
    pub emphasis: Option<Emphasis>,
}

/// A palette name, such as red or gold, or #rrggbb.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(extend("format" = "color"))]
pub struct Color(pub String);

/// A PNG, JPEG or WebP file that the game's `assets` list, or a binding such as {seat.side|ui/none.png}.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("format" = "image"))]
pub struct Image(pub String);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Font {
    #[default]
    Platform,
    Serif,
    DisplayClassic,
    DisplayBold,
    SciFi,
    Mono,
    Retro,
    Handwritten,
}

words! {
    Tone { Neutral, Info, Success, Warning, Danger }
    Density { Normal, Compact, Roomy }
    Emphasis { Normal, Subtle, Strong }
    Icon {
        Star, Heart, Shield, Sword, Swords, Skull, Crown, Trophy, Flag, Coins, Gem, Flame, Droplet, Leaf, Bolt, Sun,
        Moon, Snowflake, Sparkles, Dice, Cards, Hand, Hourglass, Clock, Target, Eye, Lock, Key, Book, Scroll, Map,
        Home, Hammer, Potion, User, Users, Info, Warning, Question, Check, Cross, Plus, Minus, Play, Pause, Next,
        Undo, Shuffle, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Menu
    }
}
