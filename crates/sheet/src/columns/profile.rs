//! What a column's values are like.

use std::collections::HashSet;

use crate::grid::Line;
use crate::text::{is_figure, is_hex_color, is_image_file, is_link, width};
use crate::words::{is_filler, is_no, is_yes};

const SAMPLE_SIZE: usize = 128;
/// The width of the longest value that fits a badge.
const SHORT: usize = 6;

/// What a column's values are like. It is judged from a sample spread over the whole column, so
/// that a large deck takes little longer than a small one.
pub(super) struct Profile<'a> {
    /// The sample, without empty cells and fillers.
    pub values: Vec<&'a str>,
    /// The share of rows that have a value.
    pub fill: f32,
    pub mean_width: f32,
    /// How many different values the sample has.
    pub distinct: usize,
}

impl<'a> Profile<'a> {
    pub fn of(lines: &'a [Line], column: usize) -> Self {
        let texts: Vec<&str> = lines
            .iter()
            .map(|line| line.text(column))
            .filter(|text| !text.is_empty())
            .collect();
        let count = texts.len().min(SAMPLE_SIZE);
        let sample = (0..count).map(|index| texts[index * texts.len() / count]);
        let mut values: Vec<&str> = sample.filter(|text| !is_filler(text)).collect();
        let fill = ratio(texts.len(), lines.len()) * ratio(values.len(), count);
        // The sample may have met only fillers, in a column that has a few real values.
        if values.is_empty() && texts.len() > count {
            values.extend(
                texts
                    .iter()
                    .filter(|text| !is_filler(text))
                    .take(SAMPLE_SIZE),
            );
        }
        let mean_width = ratio(values.iter().map(|value| width(value)).sum(), values.len());
        let distinct = values.iter().collect::<HashSet<_>>().len();
        Self {
            values,
            fill,
            mean_width,
            distinct,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The share of the values that pass `test`, from 0 to 1.
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        ratio(
            self.values.iter().filter(|value| test(value)).count(),
            self.values.len(),
        )
    }

    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.share(test) > 0.7
    }

    /// The share of the values that differ, which is 1 if no two are the same.
    pub fn variety(&self) -> f32 {
        ratio(self.distinct, self.values.len())
    }

    pub fn is_figures(&self) -> bool {
        self.mostly(is_figure)
    }

    pub fn is_images(&self) -> bool {
        self.share(is_image_file) >= 0.5
    }

    pub fn is_links(&self) -> bool {
        self.share(is_link) >= 0.5
    }

    pub fn is_hex_colors(&self) -> bool {
        self.mostly(is_hex_color)
    }

    /// Whether the values are emoji or other pictures that are typed as text.
    pub fn is_pictographs(&self) -> bool {
        let is_pictograph =
            |value: &str| value.contains(is_picture) && !is_yes(value) && !is_no(value);
        self.is_short() && self.share(is_pictograph) >= 0.3 && self.share(is_rating) == 0.0
    }

    /// Whether the values are yes-or-no answers. Ones and zeros alone may as well be numbers.
    pub fn is_ticks(&self) -> bool {
        self.values.first().is_some_and(|first| first.len() < 30)
            && self.share(is_tick) >= 0.9
            && !self.is_figures()
    }

    pub fn is_short(&self) -> bool {
        self.share(|value| width(value) <= SHORT) >= 0.8 && self.mean_width <= SHORT as f32 + 1.0
    }

    /// Whether the values are meant for a program, as `draw(count=2)` is.
    pub fn is_code(&self) -> bool {
        self.mostly(|value| is_call(value) || value.starts_with("{\"") || value.starts_with("[{"))
    }

    /// Whether the values are words for a player to read.
    pub fn is_text(&self) -> bool {
        self.share(|value| value.contains(char::is_alphabetic)) >= 0.5
            && !(self.is_images() || self.is_links() || self.is_hex_colors() || self.is_ticks())
    }

    pub fn is_prose(&self) -> bool {
        let is_sentence =
            |value: &str| value.ends_with(['.', '!', '?', '。']) || value.split(' ').count() > 3;
        (self.mean_width > 28.0 || (self.mean_width > 10.0 && self.share(is_sentence) >= 0.5))
            && self.is_text()
    }

    /// Whether the values are a few short words that many cards share.
    pub fn is_categories(&self) -> bool {
        self.distinct > 1
            && self.variety() <= 0.6
            && self.mean_width <= 24.0
            && self.is_text()
            && !self.is_prose()
    }

    /// Whether the values are whole numbers that rise from 0 or 1, as a script numbers its rows.
    pub fn counts_rows(&self) -> bool {
        let numbers: Option<Vec<u32>> =
            self.values.iter().map(|value| value.parse().ok()).collect();
        numbers.is_some_and(|numbers| {
            numbers.len() > 1 && numbers[0] <= 1 && numbers.is_sorted_by(|one, next| one < next)
        })
    }

    pub fn is_constant(&self) -> bool {
        self.distinct == 1 && self.values.len() > 3 && self.fill > 0.95
    }
}

fn is_picture(c: char) -> bool {
    matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Whether a value is a row of stars or pips.
fn is_rating(value: &str) -> bool {
    value.chars().count() > 1 && value.chars().all(|c| "★☆⭐●○♥♦".contains(c))
}

/// Whether a value says yes or no, perhaps with a question mark after it.
fn is_tick(value: &str) -> bool {
    let certain = value.trim_end_matches('?');
    is_yes(value) || is_no(value) || is_yes(certain) || is_no(certain)
}

fn is_call(value: &str) -> bool {
    let Some((name, _)) = value.split_once('(') else {
        return false;
    };
    let is_identifier =
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_identifier && value.ends_with([')', ';'])
}

fn ratio(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}
