//! Problems are data. They are gathered in one pass and travel beside the result.

mod kind;
mod messages;
mod place;
mod text;

use std::collections::BTreeMap;
use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

pub use kind::Kind;
pub use place::{Place, Spot, column_letters};
pub use text::{Argument, Language, Text, Texts, ToArgument};

/// How serious a problem is.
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

/// The fields of a [`Problem`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Details {
    /// How serious it is.
    pub level: Level,
    /// What sort of thing went wrong.
    pub kind: Kind,
    /// The file, and the cell or line, where it can be mended.
    pub place: Option<Place>,
    /// The id of the card that it is about.
    pub card: Option<String>,
    /// The id of the template's slot that it is about.
    pub slot: Option<String>,
    /// The arguments of its wording and its advice in English, and any further facts, by name.
    pub args: BTreeMap<&'static str, String>,
    wording: Text,
    hint: Option<Text>,
}

impl Problem {
    /// A problem with no place and no advice yet.
    pub fn new(level: Level, kind: Kind, wording: Text) -> Self {
        let args = english_arguments(&wording).collect();
        Self(Box::new(Details {
            level,
            kind,
            place: None,
            card: None,
            slot: None,
            args,
            wording,
            hint: None,
        }))
    }

    /// Something could not be made.
    pub fn error(kind: Kind, wording: Text) -> Self {
        Self::new(Level::Error, kind, wording)
    }

    /// The result was made, but may not be what the user meant.
    pub fn warning(kind: Kind, wording: Text) -> Self {
        Self::new(Level::Warning, kind, wording)
    }

    /// A decision that the user should know of.
    pub fn note(kind: Kind, wording: Text) -> Self {
        Self::new(Level::Note, kind, wording)
    }

    /// Adds a fact that the words do not show, for a report or the studio to read.
    pub fn with_fact(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.args.insert(name, value.to_string());
        self
    }

    /// Says how to mend the problem.
    pub fn hint(mut self, hint: Text) -> Self {
        self.args.extend(english_arguments(&hint));
        self.hint = Some(hint);
        self
    }

    /// Replaces the hint with "did you mean", if one of `known` is close to what was typed.
    pub fn suggest<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(typed, known) {
            Some(suggestion) => self.hint(messages::did_you_mean(suggestion)),
            None => self,
        }
    }

    /// Like [`Self::suggest`], but lists the choices when none is close.
    pub fn among<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        if known.is_empty() {
            return self;
        }
        self.hint(messages::choose_from(&known.join(", ")))
            .suggest(typed, known)
    }

    /// Sets the place.
    pub fn at(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    /// Sets the place, unless a more exact one is known already.
    pub fn or_at(mut self, place: &Place) -> Self {
        self.place.get_or_insert_with(|| place.clone());
        self
    }

    /// The same problem as an error.
    pub fn into_error(mut self) -> Self {
        self.level = Level::Error;
        self
    }

    /// The same problem as a warning.
    pub fn into_warning(mut self) -> Self {
        self.level = Level::Warning;
        self
    }

    /// Whether something could not be made.
    pub fn is_error(&self) -> bool {
        self.level == Level::Error
    }

    /// What is wrong.
    pub fn wording(&self) -> &Text {
        &self.wording
    }

    /// How to mend it.
    pub fn advice_text(&self) -> Option<&Text> {
        self.hint.as_ref()
    }

    /// What is wrong and how to mend it as one text, for a problem that is another's reason.
    pub fn whole_text(&self) -> Text {
        match &self.hint {
            Some(hint) => messages::summary_and_advice(self.wording.clone(), hint.clone()),
            None => self.wording.clone(),
        }
    }

    /// What is wrong, in English.
    pub fn summary(&self) -> String {
        self.wording.english()
    }

    /// How to mend it, in English.
    pub fn advice(&self) -> Option<String> {
        self.hint.as_ref().map(Text::english)
    }

    /// The summary and the advice as one line of English.
    pub fn message(&self) -> String {
        self.whole_text().english()
    }
}

fn english_arguments(text: &Text) -> impl Iterator<Item = (&'static str, String)> {
    text.arguments()
        .iter()
        .map(|(name, argument)| (*name, argument.in_language(Language::English)))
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
        let mut out = serializer.serialize_struct("Problem", 8)?;
        out.serialize_field("level", &self.level)?;
        out.serialize_field("kind", &self.kind)?;
        out.serialize_field("id", self.wording.id())?;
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

    messages! {
        fn no_column(name: &str) {
            en: "no column `{name}`",
            es: "no existe la columna `{name}`",
        }
    }

    #[test]
    fn a_typo_gets_a_suggestion_and_a_stranger_gets_the_choices() {
        let problem = |typed| {
            Problem::error(Kind::UnknownColumn, no_column(typed)).among(typed, ["attack", "cost"])
        };
        assert_eq!(
            problem("atack").message(),
            "no column `atack`; did you mean `attack`?"
        );
        assert_eq!(
            problem("speed").message(),
            "no column `speed`; choose from: attack, cost"
        );
    }

    #[test]
    fn a_report_has_the_arguments_of_the_wording_and_of_the_advice() {
        let problem =
            Problem::error(Kind::UnknownColumn, no_column("atack")).suggest("atack", ["attack"]);
        assert_eq!(
            [&problem.args["name"], &problem.args["suggestion"]],
            ["atack", "attack"]
        );
        let spanish = problem.whole_text().in_language(Language::Spanish);
        assert_eq!(
            spanish,
            "no existe la columna `atack`; ¿querías decir `attack`?"
        );
    }
}
