//! Works out, from a finished card's pixels, how large the card is and how much bleed the picture has.

use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_press::{on_its_side, parse_size};
use overhand_problem::Text;
use overhand_template::SIZES;

use crate::messages;

/// The bleeds that a picture may have, in pixels at 300 dpi: none, and those that shops ask for.
const BLEEDS: [f64; 4] = [0.0, 37.5, 36.0, Length::mm(3.0).to_px()];
/// The scales of pictures at 300, 600, 800 and 1200 dpi.
const SCALES: [f64; 4] = [1.0, 2.0, 8.0 / 3.0, 4.0];
/// How far two proportions may differ and be the same.
const TOLERANCE: f64 = 0.006;
/// By how many pixels at 300 dpi a picture may miss a size, and still be taken to have it.
const LARGEST_MISS: f64 = 1.8;

/// What the user has said of finished pictures.
#[derive(Debug, Clone, Copy, Default)]
pub struct Framing {
    /// The size of the card once it is cut, in pixels at 300 dpi.
    pub size: Option<Size>,
    /// How far the picture continues past the cut.
    pub bleed: Option<Length>,
}

/// How a card lies in a finished picture, in pixels at 300 dpi.
#[derive(Debug, Clone, Copy)]
pub struct Frame {
    /// The size of the card once it is cut.
    pub size: Size,
    /// How far the picture continues past the cut.
    pub bleed: f64,
}

impl Frame {
    fn size_with_bleed(self) -> Size {
        self.size + Size::new(2.0 * self.bleed, 2.0 * self.bleed)
    }
}

/// Reads a card size's name, or its width and height. It fails with what was expected.
pub fn card_size(typed: &str) -> Result<Size, Text> {
    for (name, size) in SIZES {
        if name.eq_ignore_ascii_case(typed) {
            return Ok(*size);
        }
    }
    parse_size(typed).ok_or_else(messages::a_card_size)
}

/// Reads a bleed, a gap or a margin, as a user types it. It fails with what was expected.
pub fn short_length(typed: &str) -> Result<Length, Text> {
    // `3` is three pixels, and would pass unnoticed until the cards were cut.
    if let Ok(pixels) = typed.trim().parse::<f64>()
        && pixels > 0.0
        && pixels <= 6.5
    {
        return Err(messages::a_unit());
    }
    match Length::parse(typed) {
        Some(length) if (0.0..=50.0).contains(&length.to_mm()) => Ok(length),
        _ => Err(messages::a_short_length()),
    }
}

impl Framing {
    /// Guesses whatever the user has not said, from the picture's size in pixels.
    pub fn settle(self, pixels: Size) -> Frame {
        let guesses = self.guesses(pixels);
        let mut exact = None;
        let mut least_miss = LARGEST_MISS;
        for guess in &guesses {
            for scale in SCALES {
                let miss = (pixels / scale - guess.size_with_bleed())
                    .to_vec2()
                    .length();
                if miss < least_miss {
                    least_miss = miss;
                    exact = Some(*guess);
                }
            }
        }
        if let Some(frame) = exact {
            return frame;
        }

        let miss =
            |guess: &Frame| (proportion(guess.size_with_bleed()) / proportion(pixels) - 1.0).abs();
        if let Some(&likeliest) = guesses.iter().find(|guess| miss(guess) < TOLERANCE) {
            // A poker card and a Magic card both fit, and the one that is nearer in shape is meant.
            let mut best = likeliest;
            for guess in &guesses {
                let is_rival =
                    are_alike(guess.size, likeliest.size) && guess.bleed == likeliest.bleed;
                if is_rival && miss(guess) < miss(&best) {
                    best = *guess;
                }
            }
            return best;
        }

        let as_wide_as_poker = pixels * (SIZES[0].1.width / pixels.min_side());
        Frame {
            size: self
                .size
                .map_or(as_wide_as_poker, |size| turned_like(size, pixels)),
            bleed: self.bleed.map_or(0.0, Length::to_px),
        }
    }

    /// Every size with every bleed that agrees with what the user has said, the likeliest first.
    fn guesses(self, pixels: Size) -> Vec<Frame> {
        let sizes: Vec<Size> = match self.size {
            Some(size) => vec![size],
            None => SIZES.iter().map(|(_, size)| *size).collect(),
        };
        let bleeds = match self.bleed {
            Some(bleed) => vec![bleed.to_px()],
            None => BLEEDS.to_vec(),
        };
        let mut guesses = Vec::new();
        for size in sizes {
            let size = turned_like(size, pixels);
            for &bleed in &bleeds {
                guesses.push(Frame { size, bleed });
            }
        }
        guesses
    }
}

/// Whether two sizes are so near that they stand for one kind of card, and fit the same sleeves.
pub fn are_alike(one: Size, other: Size) -> bool {
    let difference = one - other;
    difference.width.abs().max(difference.height.abs()) < Length::mm(1.0).to_px()
}

fn proportion(size: Size) -> f64 {
    size.width / size.height
}

/// The size upright or on its side, as the picture is.
fn turned_like(size: Size, picture: Size) -> Size {
    if (size.width > size.height) == (picture.width > picture.height) {
        size
    } else {
        on_its_side(size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixels_tell_the_size_and_the_bleed() {
        let guess = |width: f64, height: f64| {
            let Frame { size, bleed } = Framing::default().settle(Size::new(width, height));
            (size.width.round(), size.height.round(), bleed.ceil())
        };
        assert_eq!(guess(750.0, 1050.0), (750.0, 1050.0, 0.0));
        assert_eq!(guess(2250.0, 1650.0), (1050.0, 750.0, 38.0));
        assert_eq!(guess(816.0, 1110.0), (744.0, 1039.0, 36.0));
        assert_eq!(guess(600.0, 825.0), (525.0, 750.0, 38.0));
        assert_eq!(guess(1000.0, 1400.0), (750.0, 1050.0, 0.0));
        assert_eq!(guess(672.0, 936.0), (744.0, 1039.0, 0.0));
        assert_eq!(guess(488.0, 680.0), (744.0, 1039.0, 0.0));
        assert_eq!(guess(1000.0, 3000.0), (750.0, 2250.0, 0.0));
    }
}
