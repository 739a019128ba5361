//! Gives an SVG's text the same fonts as a card's.

use std::collections::BTreeSet;

use overhand_problem::{Kind, Problem};
use parking_lot::Mutex;
use resvg::usvg;

use crate::font::{Font, FontBook};
use crate::messages;

/// Finds fonts for one SVG, and remembers which it has given out.
pub(super) struct Fonts<'a> {
    book: &'a FontBook,
    /// A font's key is its place in this list.
    used: Mutex<Vec<Font>>,
    missing_families: Mutex<BTreeSet<String>>,
    missing_characters: Mutex<BTreeSet<char>>,
}

impl<'a> Fonts<'a> {
    pub fn new(book: &'a FontBook) -> Self {
        Self {
            book,
            used: Mutex::default(),
            missing_families: Mutex::default(),
            missing_characters: Mutex::default(),
        }
    }

    /// A warning for each font, and one for all the characters, that the SVG `file` asked for in vain.
    pub fn warnings(&self, file: &str) -> Vec<Problem> {
        let mut warnings = Vec::new();
        for family in self.missing_families.lock().iter() {
            warnings.push(Problem::warning(
                Kind::MissingFont,
                messages::svg_lacks_font(file, family),
            ));
        }
        let characters: String = self.missing_characters.lock().iter().collect();
        if !characters.is_empty() {
            let wording = messages::svg_lacks_characters(file, &characters);
            warnings.push(Problem::warning(Kind::MissingGlyph, wording));
        }
        let with_hint = |warning: Problem| warning.hint(messages::add_font_or_make_paths());
        warnings.into_iter().map(with_hint).collect()
    }

    /// The fonts that the SVG has asked for.
    pub fn into_used(self) -> Vec<Font> {
        self.used.into_inner()
    }

    fn key(&self, font: Font) -> usvg::FontKey {
        let mut used = self.used.lock();
        if let Some(index) = used.iter().position(|known| *known == font) {
            return usvg::FontKey(index as u64);
        }
        used.push(font);
        usvg::FontKey(used.len() as u64 - 1)
    }
}

fn families(font: &usvg::Font) -> Vec<String> {
    let name = |family: &usvg::FontFamily| match family {
        usvg::FontFamily::Named(name) => name.clone(),
        usvg::FontFamily::Serif => "serif".to_owned(),
        usvg::FontFamily::Monospace => "mono".to_owned(),
        _ => "sans".to_owned(),
    };
    font.families().iter().map(name).collect()
}

impl usvg::FontResolver for Fonts<'_> {
    fn select_font(&self, font: &usvg::Font) -> Option<usvg::FontKey> {
        let italic = font.style() != usvg::FontStyle::Normal;
        let families = families(font);
        if let Some(first) = families.first()
            && !families.iter().any(|family| self.book.has(family))
        {
            self.missing_families.lock().insert(first.clone());
        }
        let choice = self.book.choose_first(&families, font.weight(), italic);
        Some(self.key(choice.font))
    }

    fn select_fallback(
        &self,
        character: char,
        font: &usvg::Font,
        tried: &[usvg::FontKey],
    ) -> Option<usvg::FontKey> {
        let choice = self
            .book
            .covering(&[character], &families(font), font.weight(), false);
        let Some(choice) = choice else {
            self.missing_characters.lock().insert(character);
            return None;
        };
        let key = self.key(choice.font);
        if tried.contains(&key) {
            return None;
        }
        Some(key)
    }

    fn load(&self, key: usvg::FontKey) -> Option<usvg::FontData> {
        let used = self.used.lock();
        let source = used.get(key.0 as usize)?.source();
        Some(usvg::FontData {
            data: source.data.clone(),
            index: source.index,
        })
    }
}
