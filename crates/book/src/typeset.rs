//! Sets a whole book, and decides whether it is long enough for a cover and a table of contents.

use overhand_paint::Scene;
use overhand_problem::{Kind, Place, Problem};

use crate::breaking::{Placed, into_pages};
use crate::compose::{Composer, PageNumbers};
use crate::document::{Document, Words, anchor, markup_of};
use crate::game::Game;
use crate::page::{Foot, Page};
use crate::setting::Setting;
use crate::source::Source;
use crate::strip::Section;
use crate::{cover, markdown, messages};

const MOST_PAGES: usize = 500;
/// A shorter text has its title at the top of its first page.
const LEAST_PAGES_FOR_COVER: usize = 4;
const LEAST_PAGES_FOR_CONTENTS: usize = 6;
const LEAST_SECTIONS_FOR_CONTENTS: usize = 3;
/// The number of a page can move the heading that it refers to, so a text is set up to this often.
const MOST_PASSES: usize = 4;

/// A text that has been set.
pub struct Book {
    /// Its title, without emphasis.
    pub title: String,
    /// Its pages. There is at least one.
    pub pages: Vec<Page>,
    /// Its headings, in order.
    pub sections: Vec<Section>,
    /// What may not have come out as its writer meant.
    pub problems: Vec<Problem>,
    /// Whether it is read from the right, and so is bound on that side.
    pub is_right_to_left: bool,
    blank: Scene,
    back_cover: Option<Scene>,
}

impl Book {
    /// The page at a position, counted from 0, in a booklet. The pages that fill the last sheet are blank, but for a
    /// back cover.
    pub fn booklet_page(&self, index: usize) -> &Scene {
        let is_last = index + 1 == self.pages.len().next_multiple_of(4);
        match (self.pages.get(index), &self.back_cover) {
            (Some(page), _) => &page.scene,
            (None, Some(back_cover)) if is_last => back_cover,
            (None, _) => &self.blank,
        }
    }
}

/// Sets a text, whose lines end in `\n`. `file` is what problems call it.
pub fn typeset(
    file: &str,
    text: &str,
    setting: &Setting<'_>,
    game: &dyn Game,
) -> Result<Book, Problem> {
    let mut source = Source::new(file, text);
    let document = markdown::read(&mut source, setting.base_language());
    let mut numbers = None;
    let mut passes = 0;
    loop {
        let composer = Composer::new(setting, game, &mut source, numbers.as_ref());
        let Some(mut book) = set_once(&document, composer) else {
            return Err(
                Problem::error(Kind::TooLarge, messages::too_many_pages(MOST_PAGES))
                    .hint(messages::shorten_the_book())
                    .at(Place::file(file)),
            );
        };
        passes += 1;
        let found = Some(page_numbers(&book));
        if !document.refers_to_pages || found == numbers || passes == MOST_PASSES {
            book.problems = source.problems;
            book.problems
                .sort_by(|first, second| first.place.cmp(&second.place));
            return Ok(book);
        }
        numbers = found;
    }
}

fn page_numbers(book: &Book) -> PageNumbers {
    let mut numbers = PageNumbers::new();
    for section in &book.sections {
        numbers
            .entry(anchor(&section.title))
            .or_insert(section.page);
    }
    numbers.entry(anchor(&book.title)).or_insert(1);
    numbers
}

/// Gives none if the book has too many pages.
fn set_once(document: &Document, mut composer: Composer<'_, '_>) -> Option<Book> {
    let setting = composer.setting;
    let height = setting.text_area().height();
    let title = match &document.title {
        Some(title) => title.clone(),
        None => Words::new(markup_of(setting.title), 0..0),
    };
    let plain_title = composer.plain_words(&title);

    let mut strips = cover::banner(&mut composer, &title, document);
    let banner_length = strips.len();
    strips.extend(composer.body(&document.blocks, height * MOST_PAGES as f64)?);
    let mut body = into_pages(&strips, height);
    if body.len() > MOST_PAGES {
        return None;
    }

    let mut pages = Vec::new();
    let mut back_cover = None;
    if body.len() >= LEAST_PAGES_FOR_COVER {
        body = into_pages(&strips[banner_length..], height);
        pages.push(cover::front(&mut composer, &title, document));
        back_cover = Some(cover::back(setting));
    }

    let contents;
    let mut sections = sections_of(&body, pages.len() + 1);
    if body.len() >= LEAST_PAGES_FOR_CONTENTS && sections.len() >= LEAST_SECTIONS_FOR_CONTENTS {
        let length = into_pages(&composer.contents(&sections), height).len();
        sections = sections_of(&body, pages.len() + length + 1);
        contents = composer.contents(&sections);
        body.splice(0..0, into_pages(&contents, height));
    }

    let is_one_page = pages.len() + body.len() == 1;
    for placed in &body {
        let foot = Foot {
            number: pages.len() + 1,
            title: &plain_title,
        };
        let foot = if is_one_page { None } else { Some(foot) };
        pages.push(Page::draw(placed, foot, setting, composer.source));
    }
    Some(Book {
        title: plain_title,
        pages,
        sections,
        problems: Vec::new(),
        is_right_to_left: setting.is_right_to_left(),
        blank: Page::blank(setting).scene,
        back_cover,
    })
}

fn sections_of(pages: &[Vec<Placed<'_>>], first_number: usize) -> Vec<Section> {
    let mut sections = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        for heading in page
            .iter()
            .filter_map(|placed| placed.strip.heading.as_ref())
        {
            sections.push(Section {
                title: heading.words.clone(),
                level: heading.level,
                page: first_number + index,
            });
        }
    }
    sections
}
