//! The bundled icon library, and the plain names for what most games need.

mod subject;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use overhand_paint::kurbo::{Affine, BezPath, Circle, Size};
use overhand_paint::{Color, Digest, Drawing, Node};
use parking_lot::Mutex;

pub use subject::suiting;

/// Names in order, each with where its path lies in [`PATHS`].
static INDEX: &[(&str, u32, u32)] = include!(concat!(env!("OUT_DIR"), "/icon_index.rs"));
static PATHS: &str = include_str!(concat!(env!("OUT_DIR"), "/icon_paths.txt"));
const SIDE: f64 = 512.0;
/// How much of its disc a glyph fills.
const ON_DISC: f64 = 0.68;

static PLAIN_NAMES: LazyLock<Vec<(&str, Icon)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for (icon, mut words) in table(include_str!("../../../../assets/icons/plain-names.txt")) {
        let disc = words.next().and_then(Color::parse);
        names.extend(words.map(|word| (word, Icon { disc, ..icon })));
    }
    names
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Icon {
    /// Its name in the library.
    pub name: &'static str,
    /// The colour of the disc that it stands on in a line of text.
    pub disc: Option<Color>,
    index: usize,
}

/// Lines of a library icon's name, then words.
fn table(text: &'static str) -> impl Iterator<Item = (Icon, impl Iterator<Item = &'static str>)> {
    let lines = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(str::split_whitespace);
    lines.filter_map(|mut words| Some((in_library(words.next()?)?, words)))
}

fn at(index: usize) -> Icon {
    Icon {
        name: INDEX[index].0,
        disc: None,
        index,
    }
}

fn in_library(name: &str) -> Option<Icon> {
    INDEX
        .binary_search_by_key(&name, |(name, ..)| name)
        .ok()
        .map(at)
}

/// By a plain name or its own, in any case, with spaces, hyphens or underscores.
pub fn find(name: &str) -> Option<Icon> {
    let name = name.trim().to_lowercase().replace([' ', '_'], "-");
    PLAIN_NAMES
        .iter()
        .find(|(plain, _)| *plain == name)
        .map(|(_, icon)| *icon)
        .or_else(|| in_library(&name))
}

/// The plain names, then the library's.
pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    PLAIN_NAMES
        .iter()
        .map(|(name, _)| *name)
        .chain(INDEX.iter().map(|(name, ..)| *name))
}

/// An ornament that depicts nothing, and so cannot depict the wrong thing.
pub(crate) fn sigil(seed: &str) -> Icon {
    static SIGILS: LazyLock<Vec<Icon>> = LazyLock::new(|| {
        let lines = include_str!("../../../../assets/icons/sigils.txt")
            .lines()
            .filter(|line| !line.starts_with('#'));
        lines
            .flat_map(str::split_whitespace)
            .filter_map(in_library)
            .collect()
    });
    SIGILS[(Digest::of(seed.as_bytes()).0 % SIGILS.len() as u128) as usize]
}

impl Icon {
    /// The shape alone, which takes the colour of its surroundings.
    pub fn glyph(self) -> Arc<Drawing> {
        Self { disc: None, ..self }.inline()
    }

    /// As it stands in a line of text.
    pub fn inline(self) -> Arc<Drawing> {
        static DRAWN: LazyLock<Mutex<HashMap<Icon, Arc<Drawing>>>> = LazyLock::new(Mutex::default);
        DRAWN
            .lock()
            .entry(self)
            .or_insert_with(|| self.draw())
            .clone()
    }

    fn draw(self) -> Arc<Drawing> {
        let (_, start, end) = INDEX[self.index];
        let path = BezPath::from_svg(&PATHS[start as usize..end as usize]).unwrap_or_default();
        let center = (SIDE / 2.0, SIDE / 2.0);
        let nodes = match self.disc {
            Some(color) => vec![
                Node::fill(Circle::new(center, SIDE / 2.0), color),
                Node::fill(Affine::scale_about(ON_DISC, center) * path, Color::WHITE),
            ],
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
        for (name, start, end) in INDEX {
            assert!(
                BezPath::from_svg(&PATHS[*start as usize..*end as usize])
                    .is_ok_and(|path| !path.is_empty()),
                "{name}"
            );
        }
    }

    #[test]
    fn the_word_lists_name_only_icons_that_exist() {
        let lines = |text: &'static str| text.lines().filter(|line| !line.starts_with('#'));
        let tables = [
            include_str!("../../../../assets/icons/plain-names.txt"),
            subject::SUBJECTS,
        ];
        let firsts = tables
            .into_iter()
            .flat_map(lines)
            .filter_map(|line| line.split_whitespace().next());
        let sigils = lines(include_str!("../../../../assets/icons/sigils.txt"))
            .flat_map(str::split_whitespace);
        assert_eq!(
            firsts
                .chain(sigils)
                .filter(|name| in_library(name).is_none())
                .collect::<Vec<_>>(),
            [""; 0]
        );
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
