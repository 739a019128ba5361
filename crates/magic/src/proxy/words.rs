//! What each face says, in one language: the user's words, then the printed ones, then the Oracle's.

use overhand_json::Json;
use overhand_problem::{Kind, Problem};

use crate::markup::{is_rule, leading_word};
use crate::rename::Renames;
use crate::snapshot::Printed;
use crate::{Result, Snapshot, language};

pub(super) struct Words {
    pub name: String,
    /// Set if the user has renamed it.
    pub original: Option<String>,
    pub type_line: String,
    pub rules: String,
    /// The English rules that `rules` should have the structure of.
    pub oracle: String,
    pub flavor: String,
    pub is_flavor_own: bool,
    /// The card's language, if its rules are not to be had in that.
    pub lacking: Option<&'static str>,
}

impl Words {
    /// "Level 2" or "LEVEL" in the card's language, even where the rules round it are English.
    pub fn level(&self, label: &str) -> String {
        let word = language::word("Level", self.lacking.unwrap_or_default());
        label
            .replace("LEVEL", &word.to_uppercase())
            .replace("Level", word)
    }

    /// The words before a dash that translate one which stays upright in English.
    pub fn upright(&self) -> Vec<&str> {
        let pairs = self.rules.lines().zip(self.oracle.lines());
        pairs
            .filter(|(_, english)| leading_word(english).is_none_or(is_rule))
            .filter_map(|(own, _)| leading_word(own))
            .collect()
    }
}

/// Scryfall gives some split cards both names on each face, or the English ones.
fn printed_name(card: &Snapshot, printed: &[Printed], index: usize) -> Option<String> {
    let own = printed
        .get(index)
        .map(|face| face.name.as_str())
        .filter(|name| !name.is_empty());
    let joined = own.or(printed.first().map(|face| &*face.name))?;
    let halves: Vec<&str> = joined
        .split('/')
        .map(str::trim)
        .filter(|half| !half.is_empty())
        .collect();
    if card.faces.len() > 1 && halves.len() == card.faces.len() {
        Some(halves[index].to_owned())
    } else {
        own.map(str::to_owned)
    }
}

pub(super) fn all(
    card: &Snapshot,
    given: &[Option<&Json>],
    code: &'static str,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Words>> {
    let printed = &card.printed(code);
    let given = |index: usize, key: &str| given[index]?.get("texts")?.get(code)?.get(key);
    let given_text = |index, key| given(index, key).map(Json::string).transpose();
    let (mut renames, mut names) = (Renames::default(), Vec::new());
    for (index, face) in card.faces.iter().enumerate() {
        let official = printed_name(card, printed, index).unwrap_or_else(|| face.name.clone());
        match given_text(index, "name")?
            .map(str::trim)
            .filter(|name| !name.is_empty() && *name != official)
        {
            Some(new) => {
                [&official, &face.name]
                    .into_iter()
                    .for_each(|old| renames.add(old, new, face.is("Legendary")));
                names.push((new.to_owned(), Some(official)));
            }
            None => names.push((official, None)),
        }
    }

    let mut lacks_text = code != "en" && printed.is_empty();
    let mut all = Vec::new();
    for ((index, face), (name, original)) in card.faces.iter().enumerate().zip(names) {
        let official = |field: fn(&Printed) -> &String| {
            printed
                .get(index)
                .map(field)
                .filter(|text| !text.is_empty())
        };
        // A basic land's printed text is the letter of its big symbol.
        let rules = official(|face| &face.text).filter(|text| {
            !face.oracle_text.is_empty() && (text.chars().count() > 3 || !face.is("Basic"))
        });
        lacks_text |=
            code != "en" && rules.is_none() && !face.oracle_text.is_empty() && !face.is("Basic");
        let edited = given(index, "rules_override").filter(|json| json.string() != Ok(""));
        if let Some(json) = edited {
            let problem = Problem::warning(
                Kind::RulesEdited,
                "the rules of `{name}` have been changed by hand",
            )
            .with("name", &name);
            warnings.push(
                problem
                    .hint("remove `rules_override` to have the card's own")
                    .at(json.place.clone()),
            );
        }
        let edited = edited.map(Json::string).transpose()?;
        let usual_flavor = if code == "en" {
            Some(&face.flavor_text)
        } else {
            official(|face| &face.flavor_text)
        };
        all.push(Words {
            type_line: official(|face| &face.type_line)
                .cloned()
                .unwrap_or_else(|| language::type_line(&face.type_line, code)),
            rules: edited.map_or_else(
                || renames.apply(rules.unwrap_or(&face.oracle_text)),
                str::to_owned,
            ),
            oracle: edited.unwrap_or(&face.oracle_text).to_owned(),
            // The card's own flavour is of another world than its new name.
            flavor: given_text(index, "flavor")?
                .or(usual_flavor
                    .filter(|_| original.is_none())
                    .map(String::as_str))
                .unwrap_or_default()
                .to_owned(),
            is_flavor_own: given(index, "flavor").is_some(),
            lacking: Some(code).filter(|_| rules.is_none() && edited.is_none()),
            name,
            original,
        });
    }
    if lacks_text {
        let problem = Problem::warning(
            Kind::NoOfficialText,
            "`{name}` has no official `{language}` text, so its rules are in English",
        );
        warnings.push(problem.with("name", &card.name).with("language", code));
    }
    Ok(all)
}
