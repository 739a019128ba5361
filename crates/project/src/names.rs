//! Ids, and file names that are legal on every system.

use std::collections::HashSet;

use overhand_paint::Digest;
use overhand_paint::text::RichText;

const LONGEST: usize = 60;

/// Lower-case ASCII words with hyphens between them.
pub fn slug(text: &str) -> String {
    let words = if text.contains(['<', '&']) {
        RichText::parse(text, &mut |_, _| None).words()
    } else {
        text.into()
    };
    let ascii = deunicode::deunicode(&words)
        .to_lowercase()
        .replace('\'', "");
    let words: Vec<&str> = ascii
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let mut slug = words.join("-");
    slug.truncate(LONGEST);
    slug.trim_end_matches('-').to_owned()
}

/// `space_pirates` is "Space Pirates".
pub fn title(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .collect::<String>()
    };
    name.split(['-', '_', ' '])
        .filter(|word| !word.is_empty())
        .map(capitalised)
        .collect::<Vec<_>>()
        .join(" ")
}

/// `sci-fi` is `scifi`.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let is_letter = |c: &char| !"-_ ".contains(*c);
    let letters = |name| {
        str::chars(name)
            .filter(is_letter)
            .map(|c| c.to_ascii_lowercase())
    };
    letters(one).eq(letters(other))
}

pub fn short(digest: Digest) -> String {
    digest.to_string()[..6].to_owned()
}

/// An id as one step of a path. It has no dot, so that it cannot pass for another card's back.
pub fn file_stem(id: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let lower = id.to_ascii_lowercase();
    let is_device = ["con", "prn", "aux", "nul"].contains(&lower.as_str())
        || matches!(
            lower.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        );
    if !id.is_empty()
        && id.len() <= LONGEST + 20
        && id.chars().all(is_plain)
        && !id.starts_with('-')
        && !is_device
    {
        return id.to_owned();
    }
    // Two ids may have one slug, and neither's name may depend on the other being there.
    format!("{}-{}", slug(id), short(Digest::of(id.as_bytes())))
        .trim_start_matches('-')
        .to_owned()
}

/// Hands out names that differ even on a disk that ignores letter case.
#[derive(Default)]
pub struct Unique {
    taken: HashSet<String>,
    /// Where counting may start, so that many equal names in a row take no longer than as many different ones.
    last: (String, usize),
}

impl Unique {
    pub fn has(&self, name: &str) -> bool {
        self.taken.contains(&name.to_lowercase())
    }

    pub fn take(&mut self, name: &str) -> String {
        let mut number = if self.last.0 == name { self.last.1 } else { 1 };
        loop {
            let candidate = if number == 1 {
                name.to_owned()
            } else {
                format!("{name}-{number}")
            };
            if self.taken.insert(candidate.to_lowercase()) {
                self.last = (name.to_owned(), number);
                return candidate;
            }
            number += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_slugs() {
        let slugs = [
            "Ember Fox",
            " L'Épée  d’or! ",
            "<b>Огонь</b>",
            "../../etc",
            "?!",
        ]
        .map(slug);
        assert_eq!(slugs, ["ember-fox", "lepee-dor", "ogon", "etc", ""]);
    }

    #[test]
    fn file_names_are_legal_on_windows_and_stay_in_their_folder() {
        assert_eq!(file_stem("A_01"), "A_01");
        for id in [
            "con",
            "LPT1",
            "../up",
            r"a\b",
            "a:b*?",
            "fox.back",
            "dot.",
            "",
            "-rf",
            &"x".repeat(500),
        ] {
            let stem = file_stem(id);
            assert!(
                stem != id && stem.len() < 90 && stem.starts_with(char::is_alphanumeric),
                "{stem}"
            );
            assert!(
                stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'),
                "{stem}"
            );
        }
        assert_ne!(file_stem("a/b"), file_stem("a:b"));
    }
}
