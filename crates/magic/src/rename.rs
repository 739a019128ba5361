//! Puts a card's new name in its rules.

/// What a legend calls itself: "Brannock" for "Brannock, Last Ferryman" or "Brannock the Bold".
fn short(name: &str) -> Option<&str> {
    let cuts = [", ", " the ", " of ", "，"]
        .into_iter()
        .filter_map(|link| name.split_once(link).map(|(first, _)| first));
    // In Japanese the title comes first.
    cuts.min_by_key(|first| first.len())
        .or_else(|| Some(name.rsplit_once('、')?.1))
        .filter(|first| first.chars().count() > 1 && *first != "The")
}

#[derive(Default)]
pub(crate) struct Renames(Vec<(String, String)>);

impl Renames {
    pub fn add(&mut self, old: &str, new: &str, is_legend: bool) {
        self.0.push((old.to_owned(), new.to_owned()));
        let comma = new.split_once(", ").map_or(new, |(first, _)| first);
        self.0.extend(
            short(old)
                .filter(|_| is_legend)
                .map(|old| (old.to_owned(), comma.to_owned())),
        );
        self.0.retain(|(old, _)| !old.is_empty());
        self.0.sort_by_key(|(old, _)| std::cmp::Reverse(old.len()));
    }

    /// In one pass and by whole words, so that a new name may hold the old.
    pub fn apply(&self, text: &str) -> String {
        let is_letter = |c: char| c.is_alphanumeric() && c < '\u{2e80}';
        let (mut renamed, mut at) = (String::new(), 0);
        while let Some(next) = text[at..].chars().next() {
            let stands_here = |old: &str| {
                let after = text[at..].strip_prefix(old);
                after.is_some_and(|after| {
                    !(after.starts_with(is_letter)
                        || text[..at].ends_with(is_letter)
                        || text[..at].ends_with('{'))
                })
            };
            match self.0.iter().find(|(old, _)| stands_here(old)) {
                Some((old, new)) => (renamed, at) = (renamed + new, at + old.len()),
                None => {
                    renamed.push(next);
                    at += next.len_utf8();
                }
            }
        }
        renamed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_and_short_names_are_replaced_once() {
        let mut renames = Renames::default();
        renames.add("Ash, Last Ferryman", "Ash Ketch, Captain", true);
        assert_eq!(
            renames.apply("Ash, Last Ferryman and Ash's Ashes"),
            "Ash Ketch, Captain and Ash Ketch's Ashes"
        );
    }
}
