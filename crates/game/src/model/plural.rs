//! Which form of a word a number takes, by the rules of its language.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

/// The plural categories, in the order in which a word's forms are written.
const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone)]
pub(super) struct Plurals {
    rules: Option<PluralRules>,
    /// The categories that whole numbers take in this language.
    in_use: Vec<&'static str>,
}

impl Plurals {
    pub fn new(language: &str) -> Self {
        let rules_of = |code: &str| {
            let language: unic_langid::LanguageIdentifier = code.split('-').next()?.parse().ok()?;
            PluralRules::create(language, PluralRuleType::CARDINAL).ok()
        };
        let mut plurals = Self {
            rules: rules_of(language).or_else(|| rules_of("en")),
            in_use: Vec::new(),
        };
        let met: Vec<&str> = (0..120)
            .map(|number| plurals.category(&number.to_string()))
            .collect();
        plurals.in_use = CATEGORIES
            .into_iter()
            .filter(|category| met.contains(category))
            .collect();
        plurals
    }

    pub fn category(&self, number: &str) -> &'static str {
        let Ok(number) = number.trim_start_matches(['+', '-']).parse::<u32>() else {
            return "other";
        };
        match self
            .rules
            .as_ref()
            .and_then(|rules| rules.select(number).ok())
        {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            _ => "other",
        }
    }

    /// From forms such as `card|cards` or `карту|карты|карт`. The last serves for all that are not given.
    pub fn choose<'a>(&self, number: &str, forms: &'a str) -> &'a str {
        let position = self
            .in_use
            .iter()
            .position(|category| *category == self.category(number));
        position
            .and_then(|at| forms.split('|').nth(at))
            .or(forms.rsplit('|').next())
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_counts_in_its_own_way() {
        let forms = |language, forms| {
            ["0", "1", "2", "5", "21", "X"].map(|n| Plurals::new(language).choose(n, forms))
        };
        assert_eq!(forms("en", "a|b"), ["b", "a", "b", "b", "b", "b"]);
        assert_eq!(forms("fr-ca", "a|b"), ["a", "a", "b", "b", "b", "b"]);
        assert_eq!(forms("ru", "a|b|c"), ["c", "a", "b", "c", "a", "c"]);
    }
}
