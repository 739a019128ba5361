//! Problems are data. They are gathered in one pass and travel beside the result.

mod kind;
mod place;

use std::collections::BTreeMap;
use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

pub use kind::Kind;
pub use place::{Place, Spot, column_letters};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// A decision that the user should know of, such as a skipped worksheet.
    Note,
    /// The result was made, but may not be what the user meant.
    Warning,
    /// Something could not be made.
    Error,
}

/// One thing to tell the user. Boxed, so that a `Result` that may hold one stays small.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Problem(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Details {
    pub level: Level,
    pub kind: Kind,
    pub place: Option<Place>,
    pub card: Option<String>,
    pub slot: Option<String>,
    pub args: BTreeMap<&'static str, String>,
    /// English patterns with `{name}` for each argument.
    wording: &'static str,
    hint: Option<&'static str>,
}

impl Problem {
    pub fn new(level: Level, kind: Kind, wording: &'static str) -> Self {
        let args = BTreeMap::new();
        Self(Box::new(Details { level, kind, place: None, card: None, slot: None, args, wording, hint: None }))
    }

    pub fn error(kind: Kind, wording: &'static str) -> Self {
        Self::new(Level::Error, kind, wording)
    }

    pub fn warning(kind: Kind, wording: &'static str) -> Self {
        Self::new(Level::Warning, kind, wording)
    }

    pub fn note(kind: Kind, wording: &'static str) -> Self {
        Self::new(Level::Note, kind, wording)
    }

    /// Sets the argument that `{name}` stands for in the wording and the hint.
    pub fn with(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.args.insert(name, value.to_string());
        self
    }

    /// Says how to mend the problem.
    pub fn hint(mut self, hint: &'static str) -> Self {
        self.hint = Some(hint);
        self
    }

    /// Replaces the hint with "did you mean", if one of `known` is close to what was typed.
    pub fn suggest<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(typed, known) {
            Some(suggestion) => self.with("suggestion", suggestion).hint("did you mean `{suggestion}`?"),
            None => self,
        }
    }

    /// Like [`Self::suggest`], but lists the choices when none is close.
    pub fn among<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        if known.is_empty() {
            return self;
        }
        self.with("choices", known.join(", ")).hint("choose from: {choices}").suggest(typed, known)
    }

    pub fn at(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    /// Sets the place, unless a more exact one is known already.
    pub fn or_at(mut self, place: &Place) -> Self {
        self.place.get_or_insert_with(|| place.clone());
        self
    }

    pub fn into_error(mut self) -> Self {
        self.level = Level::Error;
        self
    }

    pub fn into_warning(mut self) -> Self {
        self.level = Level::Warning;
        self
    }

    pub fn is_error(&self) -> bool {
        self.level == Level::Error
    }

    /// What is wrong, in English.
    pub fn summary(&self) -> String {
        self.fill(self.wording)
    }

    /// How to mend it, in English.
    pub fn advice(&self) -> Option<String> {
        self.hint.map(|hint| self.fill(hint))
    }

    /// The summary and the advice as one line.
    pub fn message(&self) -> String {
        match self.advice() {
            Some(advice) => format!("{}; {advice}", self.summary()),
            None => self.summary(),
        }
    }

    /// One pass over the pattern, so that braces in an argument stay text.
    fn fill(&self, pattern: &str) -> String {
        let mut pieces = pattern.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((self.args.get(name)?, rest))) {
                Some((value, rest)) => text.extend([value, rest]),
                None => text.extend(["{", piece]),
            }
        }
        text
    }
}

impl std::ops::Deref for Problem {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl std::ops::DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{place}: {}", self.message()),
            None => f.write_str(&self.message()),
        }
    }
}

impl std::error::Error for Problem {}

impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut out = serializer.serialize_struct("Problem", 7)?;
        out.serialize_field("level", &self.level)?;
        out.serialize_field("kind", &self.kind)?;
        out.serialize_field("card", &self.card)?;
        out.serialize_field("slot", &self.slot)?;
        out.serialize_field("at", &self.place.as_ref().map(Place::to_string))?;
        out.serialize_field("message", &self.message())?;
        out.serialize_field("args", &self.args)?;
        out.end()
    }
}

/// The known word that `typed` most likely misspells.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 80;
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    if length > LONGEST_WORD {
        return None;
    }
    let allowed = (length / 3).clamp(1, 3);
    known
        .into_iter()
        .filter(|word| word.chars().count().abs_diff(length) <= allowed)
        .map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word))
        .filter(|&(distance, _)| distance <= allowed && distance < length)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, word)| word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typo_gets_a_suggestion_and_a_stranger_gets_the_choices() {
        let problem = |typed| {
            Problem::error(Kind::UnknownColumn, "no column `{name}`")
                .with("name", typed)
                .among(typed, ["attack", "cost"])
        };
        assert_eq!(problem("atack").message(), "no column `atack`; did you mean `attack`?");
        assert_eq!(problem("speed").message(), "no column `speed`; choose from: attack, cost");
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        let problem = Problem::error(Kind::BadCell, "{a} and {b} in {{ x }}").with("a", "{b}").with("b", "two");
        assert_eq!(problem.message(), "{b} and two in {{ x }}");
    }
}
