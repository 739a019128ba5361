//! The palette, and keeping colours readable.

use std::fmt;

use crate::layout::Tone;

/// What widgets are drawn on unless their style says otherwise.
pub const PANEL: Rgb = Rgb([0x16, 0x19, 0x1f]);
pub const INK: Rgb = Rgb([0xf2, 0xf3, 0xf5]);
/// What accessibility guidelines ask of body text.
const READABLE: f64 = 4.5;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// A palette name or `#rrggbb`.
    pub fn parse(written: &str) -> Option<Self> {
        let named = PALETTE
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(written));
        let digits = named.map_or(written, |(_, hex)| hex).strip_prefix('#')?;
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| is_hex)?
            .to_be_bytes();
        Some(Self(rgb))
    }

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
        let [r, g, b] = self.0.map(|level| match f64::from(level) / 255.0 {
            low if low <= 0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    pub fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    pub fn mixed(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2].map(|at| {
            (f64::from(self.0[at]) * (1.0 - share) + f64::from(other.0[at]) * share).round() as u8
        }))
    }

    /// Lightened or darkened no more than it must be.
    pub fn readable_on(self, ground: Self) -> Self {
        let (white, black) = (Self([255; 3]), Self([0; 3]));
        let far = if white.contrast(ground) >= black.contrast(ground) {
            white
        } else {
            black
        };
        let mut steps = (0..20).map(|step| self.mixed(far, f64::from(step) / 20.0));
        steps
            .find(|color| color.contrast(ground) >= READABLE)
            .unwrap_or(far)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
