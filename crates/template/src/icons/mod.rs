//! The bundled icon library, and the plain names for what most games need.

mod badge;
mod emblem;
mod language;
mod subject;

use std::collections::HashMap;
use std::str::SplitWhitespace;
use std::sync::{Arc, LazyLock};

use overhand_paint::kurbo::{BezPath, Size};
use overhand_paint::{Color, Drawing, Node};
use parking_lot::Mutex;

pub(crate) use badge::{BADGES, Badge};
pub(crate) use emblem::emblem_of_game;
pub use subject::{all_suiting, language_of, suiting};

/// One icon of the library, and where its SVG path data lies in [`PATHS`].
struct IndexEntry {
    name: &'static str,
    start: u32,
    end: u32,
}

impl IndexEntry {
    fn path_data(&self) -> &'static str {
        &PATHS[self.start as usize..self.end as usize]
    }
}

/// Every icon, sorted by name.
static INDEX: &[IndexEntry] = include!(concat!(env!("OUT_DIR"), "/icon_index.rs"));
static PATHS: &str = include_str!(concat!(env!("OUT_DIR"), "/icon_paths.txt"));
const PLAIN_NAMES_FILE: &str = include_str!("../../../../assets/icons/plain-names.txt");
const SIGILS_FILE: &str = include_str!("../../../../assets/icons/sigils.txt");
/// The side of the square that every icon is drawn in.
const SIDE: f64 = 512.0;

/// Everyday words such as `gold`, each with the icon that it stands for.
static PLAIN_NAMES: LazyLock<Vec<(&str, Icon)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for (mut icon, mut words) in word_table(PLAIN_NAMES_FILE) {
        icon.disc = words.next().and_then(Color::parse);
        names.extend(words.map(|word| (word, icon)));
    }
    names
});

/// An icon of the bundled library.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Icon {
    /// Its name in the library.
    pub name: &'static str,
    /// The colour of the disc that it stands on in a line of text.
    pub disc: Option<Color>,
    badge: Badge,
    index: usize,
}

fn lines_without_comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with('#'))
}

/// Reads a file in which each line has a library icon's name and then some words.
fn word_table(text: &'static str) -> impl Iterator<Item = (Icon, SplitWhitespace<'static>)> {
    lines_without_comments(text).filter_map(|line| {
        let mut words = line.split_whitespace();
        let icon = in_library(words.next()?)?;
        Some((icon, words))
    })
}

fn icon_at(index: usize) -> Icon {
    Icon {
        name: INDEX[index].name,
        disc: None,
        badge: Badge::Disc,
        index,
    }
}

pub(crate) fn in_library(name: &str) -> Option<Icon> {
    let index = INDEX.binary_search_by_key(&name, |entry| entry.name).ok()?;
    Some(icon_at(index))
}

/// Finds an icon by a plain name or by its name in the library, in any case, with spaces, hyphens or underscores.
pub fn find(name: &str) -> Option<Icon> {
    let name = name.trim().to_lowercase().replace([' ', '_'], "-");
    match PLAIN_NAMES.iter().find(|(plain, _)| *plain == name) {
        Some((_, icon)) => Some(*icon),
        None => in_library(&name),
    }
}

/// The plain name that a word is, in any letter case, if it is one.
pub fn plain_name(word: &str) -> Option<&'static str> {
    let mut names = PLAIN_NAMES.iter().map(|(name, _)| *name);
    names.find(|name| name.eq_ignore_ascii_case(word.trim()))
}

/// The plain names, then the library's.
pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    let plain = PLAIN_NAMES.iter().map(|(name, _)| *name);
    plain.chain(INDEX.iter().map(|entry| entry.name))
}

/// Picks an ornament that depicts nothing, and so cannot depict the wrong thing. Numbers in a row give different ones.
pub(crate) fn sigil(number: u128) -> Icon {
    static SIGILS: LazyLock<Vec<Icon>> = LazyLock::new(|| {
        let names = lines_without_comments(SIGILS_FILE).flat_map(str::split_whitespace);
        names.filter_map(in_library).collect()
    });
    SIGILS[(number % SIGILS.len() as u128) as usize]
}

impl Icon {
    /// The same icon, on another badge in place of its disc.
    pub(crate) fn on(self, badge: Badge) -> Self {
        Self { badge, ..self }
    }

    /// The shape alone, which takes the colour of its surroundings.
    pub fn glyph(self) -> Arc<Drawing> {
        Self { disc: None, ..self }.inline()
    }

    /// The icon as it stands in a line of text, on its disc if it has one.
    pub fn inline(self) -> Arc<Drawing> {
        static DRAWN: LazyLock<Mutex<HashMap<Icon, Arc<Drawing>>>> = LazyLock::new(Mutex::default);
        DRAWN
            .lock()
            .entry(self)
            .or_insert_with(|| self.draw())
            .clone()
    }

    fn draw(self) -> Arc<Drawing> {
        let path = BezPath::from_svg(INDEX[self.index].path_data()).unwrap_or_default();

        let nodes = match self.disc {
            Some(color) => self.badge.nodes(&path, color),
            None => vec![Node::fill(path, Color::BLACK)],
        };
        Drawing::new(Size::new(SIDE, SIDE), nodes, self.disc.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_has_a_path_that_parses() {
        assert!(INDEX.len() > 4000);
        for entry in INDEX {
            let path = BezPath::from_svg(entry.path_data());
            assert!(path.is_ok_and(|path| !path.is_empty()), "{}", entry.name);
        }
    }

    #[test]
    fn the_word_lists_name_only_icons_that_exist() {
        for table in [PLAIN_NAMES_FILE, subject::SUBJECTS_FILE] {
            for line in lines_without_comments(table) {
                if let Some(name) = line.split_whitespace().next() {
                    assert!(in_library(name).is_some(), "{name}");
                }
            }
        }
        for name in lines_without_comments(SIGILS_FILE).flat_map(str::split_whitespace) {
            assert!(in_library(name).is_some(), "{name}");
        }
    }

    #[test]
    fn the_usual_words_have_icons_on_discs() {
        for name in [
            "energy",
            "Gold",
            "mana",
            "attack",
            "defend",
            "draw",
            "strike",
            "permanent",
            "hidden",
        ] {
            assert!(find(name).is_some_and(|icon| icon.disc.is_some()), "{name}");
        }
        assert_eq!(find("Fox Head").map(|icon| icon.name), Some("fox-head"));
    }
}
