//! How each theme's book looks: its fonts and colours here, and its boxes, rules and covers in the modules below.

mod covers;
mod ornaments;
mod types;

use overhand_paint::{Color, Oklch};

pub(crate) use ornaments::PanelKind;
pub(crate) use types::{Role, Type};

const GOLD: Color = Color([208, 166, 83, 255]);
const LIGHT_GOLD: Color = Color([246, 226, 164, 255]);
const YELLOW: Color = Color([255, 217, 61, 255]);

/// The built-in theme that a book follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    /// Serif headings over a plain text, with tinted boxes.
    Standard,
    /// Parchment in a gold frame.
    Fantasy,
    /// Dark bars with cut corners.
    SciFi,
    /// Large light headings, and no boxes.
    Minimalist,
    /// Loud colour and thick outlines.
    Party,
    /// Black lines on bare paper.
    InkSaver,
}

impl Theme {
    /// The theme that has this id among the cards' themes.
    pub fn named(id: &str) -> Option<Self> {
        match id {
            "standard" => Some(Self::Standard),
            "fantasy" => Some(Self::Fantasy),
            "scifi" => Some(Self::SciFi),
            "minimalist" => Some(Self::Minimalist),
            "party" => Some(Self::Party),
            "inksaver" => Some(Self::InkSaver),
            _ => None,
        }
    }
}

/// A theme, with the fonts and the colour that a game gives it.
#[derive(Debug, Clone)]
pub struct Look {
    /// The font families of the title and the headings, which are tried in order.
    pub display: Vec<String>,
    /// The font families of the text.
    pub body: Vec<String>,
    /// The colour whose hue the book's accents have.
    pub color: Color,
    pub(crate) theme: Theme,
    /// Evens out how large different fonts look at one size.
    pub(crate) body_scale: f64,
    ink: Color,
}

impl Look {
    /// A theme's own look. `color` is the game's, which only the standard theme takes unasked.
    pub fn of(theme: Theme, color: Color) -> Self {
        let look = |display: &[&str], body: &str, body_scale, color, ink| Self {
            display: display.iter().map(|&family| family.to_owned()).collect(),
            body: vec![body.to_owned()],
            color,
            theme,
            body_scale,
            ink,
        };
        let rgb = |red, green, blue| Color([red, green, blue, 255]);
        match theme {
            Theme::Standard => look(&["Alegreya"], "Inter", 0.93, color, rgb(34, 30, 27)),
            Theme::Fantasy => look(
                &["Cinzel", "Alegreya"],
                "Alegreya",
                1.08,
                rgb(140, 47, 36),
                rgb(42, 28, 16),
            ),
            Theme::SciFi => look(
                &["Exo 2"],
                "Inter",
                0.93,
                rgb(42, 143, 216),
                rgb(22, 27, 40),
            ),
            Theme::Minimalist => look(&["Jost"], "Jost", 1.04, color, rgb(28, 27, 26)),
            Theme::Party => look(
                &["Rubik"],
                "Inter",
                0.93,
                rgb(232, 51, 109),
                rgb(29, 21, 48),
            ),
            Theme::InkSaver => look(&["Bitter"], "Bitter", 0.96, Color::BLACK, Color::BLACK),
        }
    }

    /// Gives the text other font families, whose size is taken as it comes.
    pub fn set_body(&mut self, families: Vec<String>) {
        if families != self.body {
            self.body_scale = 1.0;
        }
        self.body = families;
    }

    /// The book's hue at a lightness, and no more vivid than `chroma`. A grey stays grey.
    fn tone(&self, lightness: f64, chroma: f64) -> Color {
        let own = self.color.to_oklch();
        let vividness = (own.chroma / 0.09).min(1.0);
        Oklch {
            lightness,
            chroma: chroma * vividness,
            hue: own.hue,
        }
        .to_color()
    }

    /// The colour of links, bullets and lower headings.
    pub(crate) fn accent(&self) -> Color {
        match self.theme {
            Theme::InkSaver => self.ink,
            Theme::Fantasy => self.tone(0.42, 0.12),
            Theme::Party => self.tone(0.53, 0.2),
            _ => self.tone(0.48, 0.13),
        }
    }

    /// The colour of captions and of the foot of a page.
    pub(crate) fn faint(&self) -> Color {
        self.ink.mix(Color::WHITE, 0.3)
    }

    fn dark(&self) -> Color {
        match self.theme {
            Theme::SciFi => Color([13, 20, 38, 255]),
            Theme::Party => self.ink,
            _ => self.tone(0.29, 0.075),
        }
    }

    fn tint(&self) -> Color {
        match self.theme {
            Theme::Fantasy => Color([241, 227, 192, 255]),
            _ => self.tone(0.964, 0.011),
        }
    }

    /// The colour that glows on a dark ground.
    fn neon(&self) -> Color {
        self.tone(0.8, 0.15)
    }
}
