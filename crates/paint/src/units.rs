//! Lengths, and the units that they are written in.

/// Scene units to the inch.
pub const DPI: f64 = 300.0;

/// A distance on the printed card.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Default)]
pub struct Length(f64);

impl Length {
    /// A length in scene units, which are pixels at 300 dpi.
    pub const fn px(pixels: f64) -> Self {
        Self(pixels)
    }

    /// A length in inches.
    pub const fn inches(inches: f64) -> Self {
        Self(inches * DPI)
    }

    /// A length in millimetres.
    pub const fn mm(millimetres: f64) -> Self {
        Self(millimetres * DPI / 25.4)
    }

    /// A length in points, of which an inch has 72.
    pub const fn pt(points: f64) -> Self {
        Self(points * DPI / 72.0)
    }

    /// The length in scene units.
    pub const fn to_px(self) -> f64 {
        self.0
    }

    /// The length in millimetres.
    pub const fn to_mm(self) -> f64 {
        self.0 * 25.4 / DPI
    }

    /// The length in points.
    pub const fn to_pt(self) -> f64 {
        self.0 * 72.0 / DPI
    }

    /// Reads `63mm`, `6.3cm`, `2.5in`, `9pt`, `40px`, or a bare number of pixels.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let value: f64 = number.trim().parse().ok()?;
        if !value.is_finite() {
            return None;
        }
        match text[number.len()..].to_ascii_lowercase().as_str() {
            "" | "px" => Some(Self::px(value)),
            "mm" => Some(Self::mm(value)),
            "cm" => Some(Self::mm(value * 10.0)),
            "in" => Some(Self::inches(value)),
            "pt" => Some(Self::pt(value)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_gives_the_same_inch() {
        for text in ["300", "300px", "1in", "25.4 mm", "2.54CM", "72pt"] {
            assert!(
                (Length::parse(text).unwrap().to_px() - 300.0).abs() < 1e-9,
                "{text}"
            );
        }
        assert_eq!(["", "mm", "3em", "1e999"].map(Length::parse), [None; 4]);
    }
}
