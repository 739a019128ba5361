//! All that decides how a book is set, apart from its text.

use overhand_paint::Length;
use overhand_paint::font::FontBook;
use overhand_paint::image::Picture;
use overhand_paint::kurbo::{Rect, Size};

use crate::look::Look;

/// A line that is longer than this many ems is tiring to read.
const LONGEST_LINE: f64 = 39.0;
const RIGHT_TO_LEFT: [&str; 5] = ["ar", "fa", "he", "ur", "yi"];

/// The page, the look and the language of a book.
pub struct Setting<'a> {
    /// The size of one page.
    pub size: Size,
    /// The theme's fonts and colours.
    pub look: Look,
    /// The fonts that the look's names are found in.
    pub fonts: &'a FontBook,
    /// The code of the text's language.
    pub language: &'a str,
    /// The title of a text that gives itself none.
    pub title: &'a str,
    /// The sign on the cover.
    pub emblem: Option<Picture>,
}

impl Setting<'_> {
    /// The size of the body text, which grows a little with the page.
    pub(crate) fn em(&self) -> f64 {
        let width = Length::px(self.size.min_side()).to_mm();
        let points = (7.6 + width * 0.0165).min(14.0);
        Length::pt(points * self.look.body_scale).to_px()
    }

    /// The part of a page that the text runs in.
    pub(crate) fn text_area(&self) -> Rect {
        let Size { width, height } = self.size;
        let margin = self.size.min_side() * 0.11;
        let measure = (width - 2.0 * margin).min(LONGEST_LINE * self.em());
        let left = (width - measure) / 2.0;
        Rect::new(
            left,
            margin,
            left + measure,
            height - margin - 1.6 * self.em(),
        )
    }

    /// The language without its region.
    pub(crate) fn base_language(&self) -> &str {
        self.language.split(['-', '_']).next().unwrap_or_default()
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        RIGHT_TO_LEFT.contains(&self.base_language())
    }
}
