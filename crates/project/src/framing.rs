//! Works out, from a finished card's pixels, how large the card is and how much bleed the picture has.

use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_press::{on_its_side, parse_size};
use overhand_template::SIZES;

/// None, and those that shops ask for.
const BLEEDS: [f64; 4] = [0.0, 37.5, 36.0, Length::mm(3.0).to_px()];
/// 300, 600, 800 and 1200 dpi.
const SCALES: [f64; 4] = [1.0, 2.0, 8.0 / 3.0, 4.0];
/// How far two proportions may differ and be the same.
const TOLERANCE: f64 = 0.006;

/// What the user has said of finished pictures.
#[derive(Debug, Clone, Copy, Default)]
pub struct Framing {
    pub size: Option<Size>,
    pub bleed: Option<Length>,
}

/// A card size's name, or its width and height.
pub fn card_size(typed: &str) -> Result<Size, &'static str> {
    let named = SIZES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(typed))
        .map(|(_, size)| *size);
    named
        .or_else(|| parse_size(typed))
        .ok_or("a size's name, such as poker, or one such as 63x88mm")
}

/// A bleed, a gap or a margin, as a user types it. It fails with what was expected.
pub fn short_length(typed: &str) -> Result<Length, &'static str> {
    // `3` is three pixels, and would pass unnoticed until the cards were cut.
    if typed
        .trim()
        .parse()
        .is_ok_and(|pixels: f64| pixels > 0.0 && pixels <= 6.5)
    {
        return Err("a unit, as in 3mm or 0.125in");
    }
    Length::parse(typed)
        .filter(|length| (0.0..=50.0).contains(&length.to_mm()))
        .ok_or("a length from 0 to 50mm, such as 3mm")
}

impl Framing {
    /// The card's size and the picture's bleed.
    pub fn settle(self, pixels: Size) -> (Size, f64) {
        let as_it_lies = |size: Size| {
            if (size.width > size.height) == (pixels.width > pixels.height) {
                size
            } else {
                on_its_side(size)
            }
        };
        let sizes: Vec<Size> = self.size.map_or_else(
            || SIZES.iter().map(|(_, size)| *size).collect(),
            |size| vec![size],
        );
        let bleeds = self
            .bleed
            .map_or(BLEEDS.into(), |bleed| vec![bleed.to_px()]);
        let all: Vec<(Size, f64)> = sizes
            .iter()
            .flat_map(|size| bleeds.iter().map(|bleed| (as_it_lies(*size), *bleed)))
            .collect();
        let whole = |(size, bleed): (Size, f64)| size + Size::new(2.0 * bleed, 2.0 * bleed);

        let misses = all.iter().flat_map(|guess| {
            SCALES.map(|scale| ((pixels / scale - whole(*guess)).to_vec2().length(), *guess))
        });
        let exact = misses
            .filter(|(miss, _)| *miss < 1.8)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, guess)| guess);
        let proportion = |size: Size| size.width / size.height;
        let alike = all
            .iter()
            .copied()
            .find(|guess| (proportion(whole(*guess)) / proportion(pixels) - 1.0).abs() < TOLERANCE);
        let as_wide_as_poker = pixels * (SIZES[0].1.width / pixels.min_side());
        exact
            .or(alike)
            .unwrap_or((self.size.map_or(as_wide_as_poker, as_it_lies), bleeds[0]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixels_tell_the_size_and_the_bleed() {
        let guess = |width: f64, height: f64| {
            let (size, bleed) = Framing::default().settle(Size::new(width, height));
            (size.width.round(), size.height.round(), bleed.ceil())
        };
        assert_eq!(guess(750.0, 1050.0), (750.0, 1050.0, 0.0));
        assert_eq!(guess(2250.0, 1650.0), (1050.0, 750.0, 38.0));
        assert_eq!(guess(816.0, 1110.0), (744.0, 1039.0, 36.0));
        assert_eq!(guess(600.0, 825.0), (525.0, 750.0, 38.0));
        assert_eq!(guess(1000.0, 1400.0), (750.0, 1050.0, 0.0));
        assert_eq!(guess(1000.0, 3000.0), (750.0, 2250.0, 0.0));
    }
}
