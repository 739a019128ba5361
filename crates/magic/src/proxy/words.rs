//! What each face says, in one language: the user's words, or else the printed ones, or else the Oracle's.

use overhand_json::Json;
use overhand_problem::{Kind, Problem};

use super::Builder;
use crate::markup::{is_rule, leading_word};
use crate::rename::Renames;
use crate::snapshot::{FaceData, Printed};
use crate::{Result, Snapshot, language, messages};

/// The plain text of one face.
pub(super) struct Words {
    pub name: String,
    /// Its official name, if the user has renamed it.
    pub original_name: Option<String>,
    pub type_line: String,
    pub rules: String,
    /// The English rules that `rules` should have the structure of.
    pub oracle: String,
    pub flavor: String,
    /// Whether the user wrote the flavour text.
    pub is_flavor_own: bool,
    /// The card's language, if its rules are not to be had in that.
    missing_language: Option<&'static str>,
}

impl Words {
    /// Gives "Level 2" or "LEVEL" in the card's language, even where the rules round it are English.
    pub fn with_level_translated(&self, label: &str) -> String {
        let word = language::word("Level", self.missing_language.unwrap_or_default());
        label
            .replace("LEVEL", &word.to_uppercase())
            .replace("Level", word)
    }

    /// The words before a dash that are not set in italics, because those in the English paragraph are not.
    pub fn upright(&self) -> Vec<&str> {
        let mut upright = Vec::new();
        for (shown, english) in self.rules.lines().zip(self.oracle.lines()) {
            if leading_word(english).is_none_or(is_rule)
                && let Some(word) = leading_word(shown)
            {
                upright.push(word);
            }
        }
        upright
    }
}

/// What a face is called, as in [`Words`].
struct Name {
    shown: String,
    original: Option<String>,
}

impl<'a> Builder<'a> {
    /// The words of each face.
    pub(super) fn words(&mut self) -> Result<Vec<Words>> {
        let card = self.card;
        let code = self.context.language;
        let printed = card.printed(code);

        // All the names come first, since one face's rules may name another face.
        let mut renames = Renames::default();
        let mut names = Vec::new();
        for index in 0..card.faces.len() {
            names.push(self.name(index, &printed, &mut renames)?);
        }

        let not_printed = Printed::default();
        let mut lacks_translation = printed.is_empty();
        let mut all = Vec::new();
        for (index, name) in names.into_iter().enumerate() {
            let face = &card.faces[index];
            let printed = printed.get(index).unwrap_or(&not_printed);
            let needs_rules = !face.oracle_text.is_empty() && !face.has_type("Basic");
            lacks_translation |= needs_rules && translated_rules(face, printed).is_none();
            all.push(self.face_words(index, name, printed, &renames)?);
        }
        if code != "en" && lacks_translation {
            let wording = messages::no_official_text(&card.name, code);
            self.warnings
                .push(Problem::warning(Kind::NoOfficialText, wording));
        }
        Ok(all)
    }

    /// One of the texts that the user has written for a face, in the card's language.
    fn users_text(&self, index: usize, key: &str) -> Option<&'a Json> {
        self.face_design(index)?
            .get("texts")?
            .get(self.context.language)?
            .get(key)
    }

    /// A face's name. If the user has changed it, that is added to `renames`.
    fn name(&self, index: usize, printed: &[Printed], renames: &mut Renames) -> Result<Name> {
        let face = &self.card.faces[index];
        let official = printed_name(self.card, printed, index).unwrap_or(&face.name);
        let typed = match self.users_text(index, "name") {
            Some(json) => json.string()?.trim(),
            None => "",
        };
        if typed.is_empty() || typed == official {
            return Ok(Name {
                shown: official.to_owned(),
                original: None,
            });
        }
        for old in [official, &face.name] {
            if face.has_type("Legendary") {
                renames.add_legend(old, typed);
            } else {
                renames.add(old, typed);
            }
        }
        Ok(Name {
            shown: typed.to_owned(),
            original: Some(official.to_owned()),
        })
    }

    fn face_words(
        &mut self,
        index: usize,
        name: Name,
        printed: &Printed,
        renames: &Renames,
    ) -> Result<Words> {
        let face = &self.card.faces[index];
        let code = self.context.language;
        let translated = translated_rules(face, printed);
        let edited = self.edited_rules(index, &name.shown)?;
        let rules = match edited {
            Some(edited) => edited.to_owned(),
            None => renames.apply(translated.unwrap_or(&face.oracle_text)),
        };
        let missing_language = if translated.is_none() && edited.is_none() {
            Some(code)
        } else {
            None
        };
        let type_line = if printed.type_line.is_empty() {
            language::type_line(&face.type_line, code)
        } else {
            printed.type_line.clone()
        };
        let users_flavor = self.users_text(index, "flavor");
        let flavor = match users_flavor {
            Some(json) => json.string()?,
            // The real card's flavour text would not suit its new name.
            None if name.original.is_some() => "",
            None if code == "en" => &face.flavor_text,
            None => &printed.flavor_text,
        };
        Ok(Words {
            name: name.shown,
            original_name: name.original,
            type_line,
            rules,
            oracle: edited.unwrap_or(&face.oracle_text).to_owned(),
            flavor: flavor.to_owned(),
            is_flavor_own: users_flavor.is_some(),
            missing_language,
        })
    }

    /// The rules that the user has written in place of a face's own, if there are any. They always get a warning.
    fn edited_rules(&mut self, index: usize, name: &str) -> Result<Option<&'a str>> {
        let Some(json) = self.users_text(index, "rules_override") else {
            return Ok(None);
        };
        let rules = json.string()?;
        if rules.is_empty() {
            return Ok(None);
        }
        let problem = Problem::warning(Kind::RulesEdited, messages::rules_edited(name))
            .hint(messages::remove_rules_override());
        self.warnings.push(problem.at(json.place.clone()));
        Ok(Some(rules))
    }
}

/// A face's printed rules, if it has any that can be used.
fn translated_rules<'a>(face: &FaceData, printed: &'a Printed) -> Option<&'a str> {
    // A basic land's printed text is only the letter of its big symbol.
    let is_symbol = face.has_type("Basic") && printed.text.chars().count() <= 3;
    if printed.text.is_empty() || face.oracle_text.is_empty() || is_symbol {
        return None;
    }
    Some(&printed.text)
}

/// A face's printed name. Scryfall gives some split cards both names on each face, or on the first face only.
fn printed_name<'a>(card: &Snapshot, printed: &'a [Printed], index: usize) -> Option<&'a str> {
    let on_face = match printed.get(index) {
        Some(face) if !face.name.is_empty() => Some(face.name.as_str()),
        _ => None,
    };
    let whole = on_face.unwrap_or(&printed.first()?.name);
    let halves: Vec<&str> = whole
        .split('/')
        .map(str::trim)
        .filter(|half| !half.is_empty())
        .collect();
    if card.faces.len() > 1 && halves.len() == card.faces.len() {
        Some(halves[index])
    } else {
        on_face
    }
}
