//! Colours that go together: one hue for each word, and tones of a hue that weigh the same for every hue.

use overhand_paint::{Color, Digest, Oklch};

/// Hues that are easy to tell apart, each far from the next.
const HUES: [f64; 7] = [32.0, 250.0, 152.0, 305.0, 200.0, 358.0, 275.0];
/// These turn brown or olive as they darken, so they are given out last.
const SPARE_HUES: [f64; 3] = [75.0, 125.0, 52.0];

/// Words that bring a colour to mind. `None` is grey.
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
    // `bad` and `100` are hex too, and not meant so.
    let bare_hex = word.len() != 6 && word.chars().all(|c| c.is_ascii_hexdigit());
    Color::parse(&word)
        .filter(|color| !bare_hex && color.is_opaque())
        .or_else(|| {
            let mentions = |words: &str| {
                word.split(|c: char| !c.is_alphabetic())
                    .any(|part| words.split(' ').any(|known| known == part))
            };
            MEANINGS
                .iter()
                .find(|(_, words)| mentions(words))
                .map(|(hue, _)| hue.map_or(Color([128, 128, 132, 255]), of_hue))
        })
}

fn preferred_hue(word: &str) -> usize {
    (Digest::of(word.trim().to_lowercase().as_bytes()).0 % HUES.len() as u128) as usize
}

/// A colour for any word, always the same.
pub fn color_for(word: &str) -> Color {
    meant_by(word).unwrap_or_else(|| of_hue(HUES[preferred_hue(word)]))
}

/// A colour for each of a game's types. Each keeps the hue that it would have alone, unless that is too
/// like one already given. A word keeps whatever colour `given_before` has for it.
pub fn colors_for(words: &[&str], given_before: impl Fn(&str) -> Option<Color>) -> Vec<Color> {
    let meant: Vec<Option<Color>> = words
        .iter()
        .map(|word| meant_by(word).or_else(|| given_before(word)))
        .collect();
    let vivid = meant
        .iter()
        .flatten()
        .map(|color| color.to_oklch())
        .filter(|color| color.chroma > 0.04);
    let mut taken: Vec<f64> = vivid.map(|color| color.hue).collect();
    let assign = |(word, meant): (&&str, Option<Color>)| {
        meant.unwrap_or_else(|| {
            let room = |hue: f64| {
                taken
                    .iter()
                    .map(|other| 180.0 - ((hue - other).abs() - 180.0).abs())
                    .fold(180.0, f64::min)
            };
            let candidates =
                (0..HUES.len()).map(|step| HUES[(preferred_hue(word) + step) % HUES.len()]);
            let candidates = candidates.chain(SPARE_HUES);
            let free = [42.0, 20.0]
                .into_iter()
                .find_map(|gap| candidates.clone().find(|&hue| room(hue) >= gap));
            taken.extend(free);
            of_hue(free.unwrap_or(HUES[preferred_hue(word)]))
        })
    };
    words.iter().zip(meant).map(assign).collect()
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
    // Black, grey and white have no hue to tell them apart by.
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
                hues[..index]
                    .iter()
                    .all(|b| 180.0 - ((a - b).abs() - 180.0).abs() > 35.0),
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
