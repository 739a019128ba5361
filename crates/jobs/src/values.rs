//! Reads the values of options, as they are typed on the command line, in the studio or in `game.json`.
//!
//! Each function fails with a phrase that says what was expected.

use overhand_paint::Length;
use overhand_paint::kurbo::Vec2;
use overhand_problem::Text;

use crate::messages;

const LARGEST_OFFSET_MM: f64 = 20.0;

/// Reads how far to move the backs right and down, such as `0.5mm,-1mm`, and gives it in pixels.
pub fn offset(typed: &str) -> Result<Vec2, Text> {
    if let Some((x, y)) = typed.split_once(',')
        && let Some(x) = offset_along_one_axis(x)
        && let Some(y) = offset_along_one_axis(y)
    {
        return Ok(Vec2::new(x, y));
    }
    Err(messages::an_offset())
}

/// Refuses a number without its unit, other than 0, since pixels are never what is meant.
fn offset_along_one_axis(typed: &str) -> Option<f64> {
    let length = Length::parse(typed)?;
    let is_small = length.to_mm().abs() <= LARGEST_OFFSET_MM;
    let has_unit = typed.trim().ends_with(char::is_alphabetic);
    if is_small && (has_unit || length.to_px() == 0.0) {
        Some(length.to_px())
    } else {
        None
    }
}

/// Reads a number of pixels to the inch.
pub fn resolution(typed: &str) -> Result<f64, Text> {
    match typed.parse() {
        Ok(dpi) if (30.0..=2400.0).contains(&dpi) => Ok(dpi),
        _ => Err(messages::a_resolution()),
    }
}

/// Reads the most that the four inks may add up to, in percent.
pub fn ink_limit(typed: &str) -> Result<u32, Text> {
    match typed.trim_end_matches('%').parse() {
        Ok(limit) if (100..=400).contains(&limit) => Ok(limit),
        _ => Err(messages::an_ink_limit()),
    }
}

/// Makes a function that reads the name of one of `choices`, in any letter case.
pub fn one_of<T: Copy>(choices: &[(&str, T)]) -> impl Fn(&str) -> Result<T, Text> {
    move |typed| {
        for (name, value) in choices {
            if name.eq_ignore_ascii_case(typed) {
                return Ok(*value);
            }
        }
        let mut names = choices.iter().map(|(name, _)| *name);
        let first = Text::verbatim(names.next().unwrap_or_default());
        Err(names.fold(first, messages::one_or_another))
    }
}
