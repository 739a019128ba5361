//! What a column's values are like.

use std::collections::HashSet;

use super::shapes::{is_call, is_picture, is_rating, is_tick, split_number};
use crate::grid::Line;
use crate::table::Cell;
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
    /// Whether formulas work out most of the values, and do more than fetch them.
    pub is_computed: bool,
    /// Whether most of the values are pictures that lie in the workbook.
    pub has_pictures: bool,
    /// The first values, with none passed over.
    first_values: Vec<&'a str>,
    is_text: bool,
    is_images: bool,
    is_prose: bool,
}

impl<'a> Profile<'a> {
    pub fn of(lines: &'a [Line], column: usize) -> Self {
        let cells: Vec<&Cell> = lines
            .iter()
            .filter_map(|line| line.cells.get(column))
            .filter(|cell| !cell.text.is_empty())
            .collect();
        let texts = || cells.iter().map(|&cell| &*cell.text);
        let count = cells.len().min(SAMPLE_SIZE);
        let sample = || (0..count).map(|index| cells[index * cells.len() / count]);
        let mut values: Vec<&str> = sample()
            .map(|cell| &*cell.text)
            .filter(|text| !is_filler(text))
            .collect();
        let fill = ratio(cells.len(), lines.len()) * ratio(values.len(), count);
        // The sample may have met only fillers, in a column that has a few real values.
        if values.is_empty() && cells.len() > count {
            values.extend(texts().filter(|text| !is_filler(text)).take(SAMPLE_SIZE));
        }
        let computed = sample()
            .filter(|cell| cell.formula().is_some_and(|formula| !formula.only_fetches))
            .count();
        let mut profile = Self {
            mean_width: ratio(values.iter().map(|value| width(value)).sum(), values.len()),
            distinct: values.iter().collect::<HashSet<_>>().len(),
            // A single formula in a column is its total.
            is_computed: computed > 1 && ratio(computed, count) > 0.7,
            has_pictures: ratio(sample().filter(|cell| cell.is_picture()).count(), count) > 0.5,
            first_values: texts().take(SAMPLE_SIZE).collect(),
            is_text: false,
            is_images: false,
            is_prose: false,
            values,
            fill,
        };
        profile.is_images = profile.share(is_image_file) >= 0.5;
        profile.is_text = profile.holds_words();
        profile.is_prose = profile.holds_sentences();
        profile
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
        self.is_images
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
        self.is_text
    }

    fn holds_words(&self) -> bool {
        self.share(|value| value.contains(char::is_alphabetic)) >= 0.5
            && !(self.is_images() || self.is_links() || self.is_hex_colors() || self.is_ticks())
    }

    pub fn is_prose(&self) -> bool {
        self.is_prose
    }

    fn holds_sentences(&self) -> bool {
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

    /// Whether the values are longer than a name usually is, or end as sentences do.
    pub fn is_wordy(&self) -> bool {
        self.is_text
            && (self.mean_width > 16.0 || self.mostly(|value| value.ends_with(['.', '。'])))
    }

    /// Whether the values are a few words that make no sentence, as names are.
    pub fn is_titles(&self) -> bool {
        let is_title = |value: &str| width(value) <= 36 && !value.ends_with(['.', '?', '。', '？']);
        self.is_text && self.mean_width > 2.5 && self.share(is_title) >= 0.85
    }

    pub fn is_questions(&self) -> bool {
        self.share(|value| value.ends_with(['?', '？'])) > 0.6
    }

    /// Whether each value is a code of its own.
    pub fn is_identifiers(&self) -> bool {
        self.variety() > 0.9 && !self.is_code() && self.mostly(|value| !value.contains(' '))
    }

    /// Whether the values count the rows, as `1`, `2`, `3` and `A01`, `A02`, `A03` do. The count
    /// may skip a few numbers, or start again.
    pub fn is_running(&self) -> bool {
        let mut steps = 0;
        for pair in self.first_values.windows(2) {
            if let Some((front, number)) = split_number(pair[0])
                && !front.contains(' ')
                && split_number(pair[1]) == Some((front, number + 1))
            {
                steps += 1;
            }
        }
        let count = self.first_values.len();
        let starts_as_a_count = self
            .first_values
            .first()
            .and_then(|first| split_number(first))
            .is_some_and(|(_, number)| number <= 1);
        let is_enough = count > 3 || (count > 1 && starts_as_a_count && steps == count - 1);
        is_enough && ratio(steps, count - 1) >= 0.75 && self.variety() > 0.45
    }

    pub fn is_constant(&self) -> bool {
        self.distinct == 1 && self.values.len() > 3 && self.fill > 0.95
    }
}

fn ratio(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}
