//! The palette, and keeping colours readable.

use std::fmt;

use crate::layout::Tone;

/// The colour that widgets are drawn on, unless their style says otherwise.
pub const PANEL: Rgb = Rgb([0x16, 0x19, 0x1f]);
/// The colour of text on a panel.
pub const INK: Rgb = Rgb([0xf2, 0xf3, 0xf5]);
/// The contrast ratio that accessibility guidelines ask of body text.
const READABLE: f64 = 4.5;

/// The colours that have names, each as its name and its #rrggbb. Seats take them in this order.
pub const PALETTE: [(&str, &str); 15] = [
    ("red", "#f0625a"),
    ("blue", "#5aa2f5"),
    ("green", "#4fc47f"),
    ("yellow", "#f2d04b"),
    ("purple", "#b088f5"),
    ("orange", "#f59442"),
    ("teal", "#3cc7c0"),
    ("pink", "#f583bb"),
    ("white", "#f5f5f5"),
    ("brown", "#b5835a"),
    ("gold", "#e5b94e"),
    ("cyan", "#5fd4f0"),
    ("gray", "#9aa1ad"),
    ("grey", "#9aa1ad"),
    ("black", "#0d0e11"),
];

/// A colour, as its red, green and blue levels in sRGB.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    const WHITE: Self = Self([255; 3]);
    const BLACK: Self = Self([0; 3]);

    /// Reads a palette name, in any letter case, or `#rrggbb`.
    pub fn parse(written: &str) -> Option<Self> {
        let named = PALETTE
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(written));
        let digits = named.map_or(written, |(_, hex)| hex).strip_prefix('#')?;
        if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self([red, green, blue]))
    }

    /// The accent colour of a tone.
    pub fn of(tone: Tone) -> Self {
        let name = match tone {
            Tone::Neutral => "gold",
            Tone::Info => "blue",
            Tone::Success => "green",
            Tone::Warning => "orange",
            Tone::Danger => "red",
        };
        Self::parse(name).unwrap_or(INK)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0;
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    /// The contrast ratio between two colours, from 1 to 21, as WCAG defines it.
    pub fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    /// This colour mixed with another, which makes up `share` of the result, from 0 to 1.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let level =
                f64::from(self.0[channel]) * (1.0 - share) + f64::from(other.0[channel]) * share;
            level.round() as u8
        }))
    }

    /// This colour, lightened or darkened no more than it must be for text in it to be read on `ground`.
    pub fn readable_on(self, ground: Self) -> Self {
        let is_dark_ground = Self::WHITE.contrast(ground) >= Self::BLACK.contrast(ground);
        let extreme = if is_dark_ground {
            Self::WHITE
        } else {
            Self::BLACK
        };
        for step in 0..20 {
            let color = self.mixed(extreme, f64::from(step) / 20.0);
            if color.contrast(ground) >= READABLE {
                return color;
            }
        }
        extreme
    }
}

/// How much light one sRGB channel gives, from 0 to 1.
fn linear(level: u8) -> f64 {
    let share = f64::from(level) / 255.0;
    if share <= 0.04045 {
        share / 12.92
    } else {
        ((share + 0.055) / 1.055).powf(2.4)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
