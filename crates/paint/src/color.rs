//! Colours. The maths uses `libm`, whose results do not vary with the platform.

use std::fmt;

/// sRGB with straight alpha.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Color(pub [u8; 4]);

/// A colour by how light and vivid it looks, so that different hues can be given equal weight.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Oklch {
    /// How light it looks, from 0 to 1.
    pub lightness: f64,
    /// How vivid it looks, from 0 to about 0.3.
    pub chroma: f64,
    /// Its angle on the colour wheel, in degrees.
    pub hue: f64,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self([0, 0, 0, 255]);
    /// Opaque white.
    pub const WHITE: Self = Self([255; 4]);
    /// The colour that paints nothing.
    pub const CLEAR: Self = Self([0; 4]);

    /// Reads any CSS colour: `#c00`, `#cc000080`, `teal`, `rgb(…)`, `oklch(…)`.
    pub fn parse(text: &str) -> Option<Self> {
        let color = csscolorparser::parse(text).ok()?;
        Some(Self(color.to_rgba8()))
    }

    /// How opaque it is, from 0 to 1.
    pub fn alpha(self) -> f64 {
        f64::from(self.0[3]) / 255.0
    }

    /// Whether it hides all that lies under it.
    pub fn is_opaque(self) -> bool {
        self.0[3] == 255
    }

    /// Whether it is a very dark, neutral colour. A press prints text and lines of such a colour
    /// with black ink alone, so that they stay sharp.
    pub fn is_plain_black(self) -> bool {
        let [r, g, b, _] = self.0;
        let brightest = r.max(g).max(b);
        let darkest = r.min(g).min(b);
        self.is_opaque() && brightest <= 0x38 && brightest - darkest <= 0x18
    }

    /// This colour with its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f64) -> Self {
        let [r, g, b, alpha] = self.0;
        let alpha = f64::from(alpha) * opacity.clamp(0.0, 1.0);
        Self([r, g, b, alpha.round() as u8])
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|i| {
            (f64::from(self.0[i]) * (1.0 - share) + f64::from(other.0[i]) * share).round() as u8
        }))
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let first = self.luminance() + 0.05;
        let second = other.luminance() + 0.05;
        first.max(second) / first.min(second)
    }

    fn luminance(self) -> f64 {
        let [r, g, b] = self.linear();
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    /// Red, green and blue in proportion to their light, from 0 to 1.
    fn linear(self) -> [f64; 3] {
        std::array::from_fn(|i| match f64::from(self.0[i]) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => libm::pow((light + 0.055) / 1.055, 2.4),
        })
    }

    /// Its lightness, chroma and hue. The alpha is dropped.
    pub fn to_oklch(self) -> Oklch {
        let cones = multiply(&RGB_TO_CONES, self.linear());
        let [lightness, a, b] = multiply(&CONES_TO_LAB, cones.map(libm::cbrt));
        Oklch {
            lightness,
            chroma: libm::hypot(a, b),
            hue: libm::atan2(b, a).to_degrees().rem_euclid(360.0),
        }
    }
}

impl Oklch {
    /// The nearest sRGB colour of the same lightness and hue.
    pub fn to_color(self) -> Color {
        let (sin, cos) = libm::sincos(self.hue.to_radians());
        let linear_at = |chroma: f64| {
            let lab = [self.lightness.clamp(0.0, 1.0), chroma * cos, chroma * sin];
            let cones = multiply(&LAB_TO_CONES, lab).map(|root| root * root * root);
            multiply(&CONES_TO_RGB, cones)
        };
        let in_gamut = |chroma| {
            linear_at(chroma)
                .iter()
                .all(|value| (-0.0005..=1.0005).contains(value))
        };
        let mut chroma = self.chroma.clamp(0.0, 0.4);
        while chroma > 0.0 && !in_gamut(chroma) {
            chroma -= 0.002;
        }
        let [r, g, b] = linear_at(chroma.max(0.0)).map(|value| {
            let encoded = if value <= 0.003_130_8 {
                value * 12.92
            } else {
                1.055 * libm::pow(value, 1.0 / 2.4) - 0.055
            };
            (encoded * 255.0).round() as u8
        });
        Color([r, g, b, 255])
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = if self.is_opaque() {
            &self.0[..3]
        } else {
            &self.0[..]
        };
        f.write_str("#")?;
        for channel in shown {
            write!(f, "{channel:02x}")?;
        }
        Ok(())
    }
}

type Matrix = [[f64; 3]; 3];

const RGB_TO_CONES: Matrix = [
    [0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9],
    [0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6],
    [0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5],
];
const CONES_TO_LAB: Matrix = [
    [0.210_454_255_3, 0.793_617_785_0, -0.004_072_046_8],
    [1.977_998_495_1, -2.428_592_205_0, 0.450_593_709_9],
    [0.025_904_037_1, 0.782_771_766_2, -0.808_675_766_0],
];
const LAB_TO_CONES: Matrix = [
    [1.0, 0.396_337_777_4, 0.215_803_757_3],
    [1.0, -0.105_561_345_8, -0.063_854_172_8],
    [1.0, -0.089_484_177_5, -1.291_485_548_0],
];
const CONES_TO_RGB: Matrix = [
    [4.076_741_662_1, -3.307_711_591_3, 0.230_969_929_2],
    [-1.268_438_004_6, 2.609_757_401_1, -0.341_319_396_5],
    [-0.004_196_086_3, -0.703_418_614_7, 1.707_614_701_0],
];

fn multiply(matrix: &Matrix, [x, y, z]: [f64; 3]) -> [f64; 3] {
    matrix.map(|[a, b, c]| a * x + b * y + c * z)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_survive_the_trip_through_oklch() {
        for text in ["#000000", "#ffffff", "#ff0000", "#2456b3", "#e9dfc7"] {
            let oklch = Color::parse(text).unwrap().to_oklch();
            assert_eq!(oklch.to_color().to_string(), text);
        }
    }

    #[test]
    fn a_colour_too_vivid_for_srgb_keeps_its_lightness_and_hue() {
        let shown = Oklch {
            lightness: 0.4,
            chroma: 0.3,
            hue: 200.0,
        }
        .to_color()
        .to_oklch();
        assert!(
            (shown.lightness - 0.4).abs() < 0.01 && (shown.hue - 200.0).abs() < 2.0,
            "{shown:?}"
        );
    }
}
