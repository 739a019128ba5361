//! Colours that go together: one hue for each word, and tones of a hue that weigh the same for every hue.

use overhand_paint::{Color, Digest, Oklch};

/// Hues that are easy to tell apart, each far from the next.
const HUES: [f64; 7] = [32.0, 250.0, 152.0, 305.0, 200.0, 358.0, 275.0];
/// These turn brown or olive as they darken, so they are given out last.
const SPARE_HUES: [f64; 3] = [75.0, 125.0, 52.0];

const GREY: Color = Color([128, 128, 132, 255]);

/// Each hue, with the words that bring it to mind. `None` stands for grey.
const MEANINGS: &[(Option<f64>, &str)] = &[
    (
        Some(32.0),
        "fire flame ember attack combat weapon war blood lava feuer feu fuego fuoco fogo ogień огонь 火 불",
    ),
    (
        Some(250.0),
        "water sea ocean tide river defense defence wasser eau agua acqua água woda вода 水 물",
    ),
    (
        Some(150.0),
        "nature forest wood plant grass leaf grove wild poison wald forêt bosque foresta floresta лес 木",
    ),
    (
        Some(305.0),
        "magic arcane spell shadow dark darkness curse psychic magie magia zauber магия 闇",
    ),
    (
        Some(80.0),
        "gold light sun holy treasure money lightning electric licht lumière luz luce свет 光",
    ),
    (
        Some(205.0),
        "air wind sky ice frost storm luft aire aria vent воздух 風 风",
    ),
    (
        Some(55.0),
        "earth desert sand erde terre tierra terra земля 土",
    ),
    (None, "neutral metal steel stone colorless colourless"),
];

fn of_hue(hue: f64) -> Color {
    Oklch {
        lightness: 0.6,
        chroma: 0.14,
        hue,
    }
    .to_color()
}

/// The colour that a word is, or suggests.
pub fn meant_by(word: &str) -> Option<Color> {
    let word = word.trim().to_lowercase();
    // Words such as `bad` and `100` are valid hex, but are not meant as colours.
    let is_hex_by_chance = word.len() != 6 && word.chars().all(|c| c.is_ascii_hexdigit());
    if let Some(color) = Color::parse(&word)
        && !is_hex_by_chance
        && color.is_opaque()
    {
        return Some(color);
    }
    for (hue, known_words) in MEANINGS {
        for part in word.split(|c: char| !c.is_alphabetic()) {
            if known_words.split(' ').any(|known| known == part) {
                return Some(hue.map_or(GREY, of_hue));
            }
        }
    }
    None
}

/// The position in [`HUES`] of the hue that a word gets if no other word has taken it.
fn preferred_hue(word: &str) -> usize {
    (Digest::of(word.trim().to_lowercase().as_bytes()).0 % HUES.len() as u128) as usize
}

/// A colour for any word, always the same.
pub fn color_for(word: &str) -> Color {
    meant_by(word).unwrap_or_else(|| of_hue(HUES[preferred_hue(word)]))
}

/// A colour for each of a run of things, of which neighbours differ most.
pub fn color_in_turn(number: usize) -> Color {
    const IN_TURN: [f64; 9] = [250.0, 32.0, 152.0, 305.0, 68.0, 200.0, 358.0, 275.0, 130.0];
    of_hue(IN_TURN[number % IN_TURN.len()])
}

/// A colour for each of a game's types. Each keeps the hue that it would have alone, unless that is too
/// like one already given. A word keeps whatever colour `given_before` has for it.
pub fn colors_for(words: &[&str], given_before: impl Fn(&str) -> Option<Color>) -> Vec<Color> {
    let meant: Vec<Option<Color>> = words
        .iter()
        .map(|word| meant_by(word).or_else(|| given_before(word)))
        .collect();
    let mut taken = Vec::new();
    for color in meant.iter().flatten() {
        let color = color.to_oklch();
        if color.chroma > 0.04 {
            taken.push(color.hue);
        }
    }
    let mut colors = Vec::new();
    for (word, meant) in words.iter().zip(meant) {
        if let Some(color) = meant {
            colors.push(color);
        } else if let Some(hue) = free_hue(word, &taken) {
            taken.push(hue);
            colors.push(of_hue(hue));
        } else {
            colors.push(of_hue(HUES[preferred_hue(word)]));
        }
    }
    colors
}

/// The first hue, from the word's preferred one on, that is far from all that are `taken`. If none is, a smaller gap
/// is accepted.
fn free_hue(word: &str, taken: &[f64]) -> Option<f64> {
    let mut usual = HUES;
    usual.rotate_left(preferred_hue(word));
    for gap in [42.0, 20.0] {
        for hue in usual.into_iter().chain(SPARE_HUES) {
            if taken.iter().all(|other| degrees_apart(hue, *other) >= gap) {
                return Some(hue);
            }
        }
    }
    None
}

/// The distance between two hues, the short way round.
fn degrees_apart(first: f64, second: f64) -> f64 {
    180.0 - ((first - second).abs() - 180.0).abs()
}

/// `base`'s hue, turned by `turn` degrees, at a given lightness and chroma. A grey stays grey.
pub fn tone(base: Color, lightness: f64, chroma: f64, turn: f64) -> Color {
    let base = base.to_oklch();
    let vividness = (base.chroma / 0.09).min(1.0);
    let mut hue = (base.hue + turn).rem_euclid(360.0);
    // Dark yellow is olive; leaning it towards amber keeps it golden.
    if (70.0..118.0).contains(&hue) {
        hue -= (hue - 62.0) * ((0.85 - lightness) / 0.55).clamp(0.0, 1.0) * 0.85;
    }
    // Black, grey and white have no hue to tell them apart by, so they keep some of their own lightness.
    let lift =
        (1.0 - vividness) * (base.lightness - 0.6) * 0.9 * lightness * (1.0 - lightness) * 0.6;
    Oklch {
        lightness: lightness + lift,
        chroma: chroma * vividness,
        hue,
    }
    .to_color()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handful_of_types_get_hues_that_are_far_apart() {
        let hues: Vec<f64> = colors_for(&["event", "fire", "item", "trap", "unit"], |_| None)
            .iter()
            .map(|c| c.to_oklch().hue)
            .collect();
        for (index, a) in hues.iter().enumerate() {
            assert!(
                hues[..index].iter().all(|b| degrees_apart(*a, *b) > 35.0),
                "{hues:?}"
            );
        }
        assert!((hues[1] - 32.0).abs() < 2.0);
    }

    #[test]
    fn dark_tones_of_every_hue_carry_white_text() {
        for word in ["yellow", "white", "cyan", "lime", "black", "#f0f"] {
            assert!(
                tone(color_for(word), 0.45, 0.14, 0.0).contrast(Color::WHITE) > 4.5,
                "{word}"
            );
        }
    }
}
