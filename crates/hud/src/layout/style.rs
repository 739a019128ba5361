//! The closed vocabulary of styles. Lengths are CSS pixels.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Color, Screens};

/// Declares a style: every key is optional, is sent only when set, and can be laid over another's.
macro_rules! style {
    ($(#[$about:meta])* $name:ident { $($(#[$attribute:meta])* $key:ident: $kind:ty,)+ }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
        pub struct $name {
            $(
                $(#[$attribute])*
                #[serde(skip_serializing_if = "Option::is_none")]
                #[ts(optional)]
                pub $key: Option<$kind>,
            )+
        }

        impl $name {
            /// This style, with each key that it lacks taken from `base`.
            pub fn over(&self, base: &Self) -> Self {
                Self { $($key: self.$key.as_ref().or(base.$key.as_ref()).cloned(),)+ }
            }
        }
    };
}

/// Declares enums that are written as one word.
macro_rules! words {
    ($($(#[$about:meta])* $name:ident { $first:ident $(, $word:ident)* })+) => {$(
        $(#[$about])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[derive(schemars::JsonSchema, ts_rs::TS)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { #[default] $first $(, $word)* }
    )+};
}
pub(crate) use words;

style! {
    /// A widget's own size, place, spacing, colours, border, type and button layout.
    Style {
        /// Pixels, a share of the screen such as "40%", "auto" or "fill".
        #[schemars(extend("format" = "width"))]
        width: Size,
        #[schemars(extend("format" = "size"))]
        min_width: Size,
        #[schemars(extend("format" = "size"))]
        max_width: Size,
        /// Pixels, a share of the screen, or "auto". Content past it scrolls.
        #[schemars(extend("format" = "height"))]
        height: Size,
        #[schemars(extend("format" = "size"))]
        max_height: Size,
        /// Its place across the region.
        align: Align,
        #[schemars(range(min = -200, max = 200))]
        nudge_x: f64,
        #[schemars(range(min = -200, max = 200))]
        nudge_y: f64,
        padding: Spacing,
        margin: Spacing,
        /// Between its own buttons, chips and rows.
        #[schemars(range(min = 0, max = 64))]
        gap: f64,
        background: Color,
        #[schemars(range(min = 0, max = 1))]
        background_opacity: f64,
        /// Lightened or darkened until it can be read on the background.
        text_color: Color,
        #[schemars(range(min = 0, max = 8))]
        border_width: f64,
        border_style: BorderStyle,
        border_color: Color,
        #[schemars(range(min = 0, max = 64))]
        radius: f64,
        shadow: Shadow,
        /// Headings scale with it.
        #[schemars(range(min = 10, max = 32))]
        font_size: f64,
        #[schemars(range(min = 100, max = 900))]
        font_weight: u32,
        text_align: TextAlign,
        /// Each paragraph of the body is cut there.
        #[schemars(range(min = 1, max = 20))]
        max_lines: u32,
        button_direction: Direction,
        /// False keeps the buttons on one line that scrolls.
        button_wrap: bool,
        button_size: ButtonSize,
        /// How each button shows its icon and label.
        button_content: ButtonContent,
        /// Where the buttons sit in their row.
        button_align: Align,
    }
}

style! {
    /// How a region lays out its widgets.
    RegionStyle {
        direction: Direction,
        align: Align,
        justify: Justify,
        #[schemars(range(min = 0, max = 64))]
        gap: f64,
        wrap: bool,
        #[schemars(extend("format" = "size"))]
        max_width: Size,
        #[schemars(extend("format" = "size"))]
        max_height: Size,
        #[schemars(range(min = -200, max = 200))]
        nudge_x: f64,
        #[schemars(range(min = -200, max = 200))]
        nudge_y: f64,
    }
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
pub struct RegionLayout {
    #[serde(flatten)]
    pub style: RegionStyle,
    /// Keys for one kind of screen, laid over the others.
    #[serde(default)]
    pub devices: Screens<RegionStyle>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged)]
pub enum Size {
    Pixels(#[schemars(range(min = 16, max = 4000))] f64),
    /// "240px", "40%", "auto" or "fill".
    Written(String),
}

/// For all sides, or for each.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged)]
pub enum Spacing {
    All(#[schemars(range(min = 0, max = 64))] f64),
    Each(Sides),
}

style! {
    Sides {
        #[schemars(range(min = 0, max = 64))]
        above: f64,
        #[schemars(range(min = 0, max = 64))]
        below: f64,
        #[schemars(range(min = 0, max = 64))]
        start: f64,
        #[schemars(range(min = 0, max = 64))]
        end: f64,
    }
}

words! {
    Align { Start, Center, End, Stretch }
    Justify { Start, Center, End, Between }
    TextAlign { Start, Center, End }
    Direction { Row, Column }
    BorderStyle { Solid, Dashed, Dotted }
    Shadow { None, Soft, Strong, Glow }
    ButtonSize { Sm, Md, Lg }
    ButtonContent { Beside, Under, IconOnly, LabelOnly }
}
