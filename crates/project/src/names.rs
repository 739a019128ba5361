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

/// A file's name or an id as a title, so that `space_pirates` becomes "Space Pirates".
pub fn title(name: &str) -> String {
    let mut words = Vec::new();
    for word in name.split(['-', '_', ' ']) {
        let mut letters = word.chars();
        if let Some(first) = letters.next() {
            words.push(format!("{}{}", first.to_uppercase(), letters.as_str()));
        }
    }
    words.join(" ")
}

/// Whether two names differ only in letter case and separators, as `sci-fi` and `SciFi` do.
pub fn is_same_name(one: &str, other: &str) -> bool {
    letters_of(one).eq(letters_of(other))
}

fn letters_of(name: &str) -> impl Iterator<Item = char> {
    let letters = name.chars().filter(|letter| !"-_ ".contains(*letter));
    letters.map(|letter| letter.to_ascii_lowercase())
}

/// The first six digits of a digest, to tell apart names that would be equal otherwise.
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
    /// The name that was last asked for. Counting goes on from its number, so that many equal names in a row take no
    /// longer than as many different ones.
    last_name: String,
    last_number: usize,
}

impl Unique {
    /// Whether this name has been handed out, in any letter case.
    pub fn has(&self, name: &str) -> bool {
        self.taken.contains(&name.to_lowercase())
    }

    /// The name itself if that is free, and else the name with the lowest free number.
    pub fn take(&mut self, name: &str) -> String {
        let mut number = if self.last_name == name {
            self.last_number.max(1)
        } else {
            1
        };
        loop {
            let candidate = if number == 1 {
                name.to_owned()
            } else {
                format!("{name}-{number}")
            };
            if self.taken.insert(candidate.to_lowercase()) {
                self.last_name = name.to_owned();
                self.last_number = number;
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
