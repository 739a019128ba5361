//! Puts a card's new name in its rules.

use std::cmp::Reverse;

/// The first character of the scripts that put no spaces between their words.
const FIRST_UNSPACED: char = '\u{2e80}';

/// What a legend calls itself: "Brannock" for "Brannock, Last Ferryman" or "Brannock the Bold".
fn short_name(name: &str) -> Option<&str> {
    let title_start = [", ", " the ", " of ", "，"]
        .into_iter()
        .filter_map(|link| name.find(link))
        .min();
    let short = match title_start {
        Some(at) => &name[..at],
        // In Japanese the title comes first.
        None => name.rsplit_once('、')?.1,
    };
    if short.chars().count() <= 1 || short == "The" {
        return None;
    }
    Some(short)
}

struct Rename {
    old: String,
    new: String,
}

/// The names to replace in a card's rules. The longest come first, so that a whole name is found before a short one.
#[derive(Default)]
pub(crate) struct Renames(Vec<Rename>);

impl Renames {
    pub fn add(&mut self, old: &str, new: &str) {
        if old.is_empty() {
            return;
        }
        self.0.push(Rename {
            old: old.to_owned(),
            new: new.to_owned(),
        });
        self.0.sort_by_key(|rename| Reverse(rename.old.len()));
    }

    /// Adds a legend's whole name, and also the short one that its rules may use.
    pub fn add_legend(&mut self, old: &str, new: &str) {
        self.add(old, new);
        if let Some(old_short) = short_name(old) {
            let new_short = new.split(", ").next().unwrap_or(new);
            self.add(old_short, new_short);
        }
    }

    /// Replaces the names in `text`. It does so in one pass and by whole words, so that a new name may hold the old.
    pub fn apply(&self, text: &str) -> String {
        let mut renamed = String::new();
        let mut at = 0;
        while let Some(next) = text[at..].chars().next() {
            if let Some(rename) = self
                .0
                .iter()
                .find(|rename| stands_at(text, at, &rename.old))
            {
                renamed += &rename.new;
                at += rename.old.len();
            } else {
                renamed.push(next);
                at += next.len_utf8();
            }
        }
        renamed
    }
}

/// Whether `name` stands at a position of `text`, and is no part of a longer word or of a symbol.
fn stands_at(text: &str, at: usize, name: &str) -> bool {
    let is_letter = |c: char| c.is_alphanumeric() && c < FIRST_UNSPACED;
    let (before, rest) = text.split_at(at);
    let Some(after) = rest.strip_prefix(name) else {
        return false;
    };
    !after.starts_with(is_letter) && !before.ends_with(is_letter) && !before.ends_with('{')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_and_short_names_are_replaced_once() {
        let mut renames = Renames::default();
        renames.add_legend("Ash, Last Ferryman", "Ash Ketch, Captain");
        assert_eq!(
            renames.apply("Ash, Last Ferryman and Ash's Ashes"),
            "Ash Ketch, Captain and Ash Ketch's Ashes"
        );
    }
}
