//! Rules composed from `effects.json`: a card lists effects with parameters, and each has a sentence.

use overhand_json::{Json, Member};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_project::settings::language_code;
use overhand_sheet::Cell;
use overhand_template::Datum;

use super::plural::Plurals;
use crate::Result;
use crate::assets::Files;

const ICON_PARAMETERS: [&str; 3] = ["resource_type", "icon", "damage_type"];
const NAME_KEYS: [&str; 5] = ["effect_key", "effect", "key", "id", "type"];
const PARAMETER_KEYS: [&str; 2] = ["params", "parameters"];

pub struct Effects {
    own: Book,
    /// Set for any language but the game's own.
    translated: Option<Book>,
}

struct Book {
    file: String,
    /// An error is worse than no sentence: it is reported once, and the cards warn.
    entries: Vec<Member>,
    plurals: Plurals,
}

enum Item {
    Call {
        name: String,
        parameters: Vec<(String, String)>,
    },
    Prose(String),
}

impl Effects {
    /// The language of each `effects.<lang>.json`, with its file. `effects.json` has an empty one.
    pub fn files(project: &Project) -> Vec<(String, String)> {
        let language = |name: &str| {
            let middle = name
                .to_lowercase()
                .strip_prefix("effects")?
                .strip_suffix(".json")?
                .to_owned();
            if middle.is_empty() {
                Some(middle)
            } else {
                middle.strip_prefix('.').map(language_code)
            }
        };
        project
            .folder
            .names()
            .into_iter()
            .filter_map(|name| Some((language(&name)?, name)))
            .collect()
    }

    pub fn read(
        project: &Project,
        own_language: &str,
        language: Option<&str>,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let files = Self::files(project);
        let mut book = |codes: [&str; 2], language: &str| {
            let file = codes
                .iter()
                .find_map(|code| files.iter().find(|(own, _)| own == code))
                .map(|(_, file)| file);
            let read = |file: &String| -> Result<Vec<Member>> {
                Ok(project.json(file)?.object()?.to_vec())
            };
            let entries = file.map(read).transpose().unwrap_or_else(|problem| {
                problems.push(problem);
                None
            });
            let file = file
                .cloned()
                .unwrap_or_else(|| format!("effects.{language}.json"));
            Book {
                file,
                entries: entries.unwrap_or_default(),
                plurals: Plurals::new(language),
            }
        };
        Self {
            own: book(["", own_language], own_language),
            translated: language
                .map(|code| book([code, code.split('-').next().unwrap_or(code)], code)),
        }
    }

    /// The sentences for a cell's effects, as markup.
    pub(super) fn compose(
        &self,
        cell: &Cell,
        place: &Place,
        files: &Files,
        warnings: &mut Vec<Problem>,
    ) -> String {
        let items = cell
            .nested
            .as_deref()
            .map_or_else(|| in_text(&cell.text), in_json);
        let mut rules = String::new();
        for item in items {
            let sentence = match item {
                Item::Prose(text) => text,
                Item::Call { name, parameters } => {
                    let mut found = Vec::new();
                    let sentence = self
                        .sentence(&name, &parameters, files, &mut found)
                        .unwrap_or_else(|problem| {
                            found.push(problem);
                            name.replace('_', " ")
                        });
                    warnings.extend(
                        found
                            .into_iter()
                            .map(|problem| problem.with("effect", &name).or_at(place)),
                    );
                    sentence
                }
            };
            if !rules.is_empty() && !rules.ends_with('\n') && !sentence.starts_with('\n') {
                rules.push(' ');
            }
            rules += &sentence;
        }
        rules.trim().to_owned()
    }

    fn sentence(
        &self,
        name: &str,
        given: &[(String, String)],
        files: &Files,
        warnings: &mut Vec<Problem>,
    ) -> Result<String> {
        let own = self.own.entry(name);
        let translated = self
            .translated
            .as_ref()
            .and_then(|book| Some((book, book.entry(name)?)));
        let (book, entry) = translated
            .or(own.map(|entry| (&self.own, entry)))
            .ok_or_else(|| {
                let problem = Problem::warning(Kind::UnknownEffect, "no effect `{effect}`")
                    .hint("add it to effects.json");
                problem.suggest(name, self.own.entries.iter().map(|entry| &*entry.key))
            })?;
        if let (Some(lacking), None) = (&self.translated, translated) {
            let problem = Problem::warning(
                Kind::MissingTranslation,
                "the effect `{effect}` is not in {file}",
            );
            warnings.push(
                problem
                    .with("file", &lacking.file)
                    .hint("add its sentence there"),
            );
        }
        let defaults = [Some(entry), own]
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.get("defaults"));
        let parameters: Vec<(String, String)> = given
            .iter()
            .cloned()
            .chain(defaults.flat_map(parameters_in))
            .collect();
        let mut pattern = entry.get("render").unwrap_or(entry);
        // The number that chooses a sentence may have no name yet, and only the plural's sentence is sure to show it.
        let plural = pattern
            .get("other")
            .and_then(|sentence| sentence.string().ok())
            .unwrap_or_default();
        let parameters = with_names(parameters, given.len(), plural);
        let value = |key: &str| {
            parameters
                .iter()
                .find(|(own, _)| own == key)
                .map(|(_, value)| value.as_str())
        };
        if pattern.object().is_ok() {
            let counted = entry.get("plural").map(Json::string).transpose()?;
            let first_number = || {
                parameters
                    .iter()
                    .map(|(_, value)| value.as_str())
                    .find(|n| n.parse::<f64>().is_ok())
            };
            let number = counted
                .into_iter()
                .chain(["count", "amount"])
                .find_map(value)
                .or_else(first_number);
            let number = number.unwrap_or_default();
            let form = [number, book.plurals.category(number), "other"]
                .into_iter()
                .find_map(|key| pattern.get(key));
            pattern = form.ok_or_else(|| {
                pattern.expected("a `render` sentence, or plural forms with an `other`")
            })?;
        }

        let parameters = with_names(parameters.clone(), given.len(), pattern.string()?);
        let value = |key: &str| {
            parameters
                .iter()
                .find(|(own, _)| own == key)
                .map(|(_, value)| value.as_str())
        };
        let mut pieces = pattern.string()?.split('{');
        let mut sentence = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (inside, rest) = piece.split_once('}').unwrap_or_default();
            let (key, forms) = inside
                .split_once('|')
                .map_or((inside, None), |(key, forms)| (key, Some(forms)));
            match (value(key), forms) {
                (Some(number), Some(forms)) => {
                    sentence.extend([book.plurals.choose(number, forms), rest])
                }
                (Some(icon), None)
                    if ICON_PARAMETERS.contains(&key) && !sentence.ends_with("{icon:") =>
                {
                    sentence.extend(["{icon:", icon, "}", rest]);
                }
                (Some(text), None) => sentence.extend([text, rest]),
                (None, _) => {
                    if is_name(key) && !files.has_icon(key) {
                        let problem = Problem::warning(
                            Kind::MissingValue,
                            "the effect `{effect}` needs `{parameter}`",
                        );
                        let problem = problem
                            .with("parameter", key)
                            .hint("write {effect}({parameter}=…)");
                        warnings.push(problem);
                    }
                    sentence.extend(["{", piece]);
                }
            }
        }
        Ok(sentence)
    }
}

impl Book {
    fn entry(&self, name: &str) -> Option<&Json> {
        self.entries
            .iter()
            .find(|entry| entry.key.eq_ignore_ascii_case(name))
            .map(|entry| &entry.value)
    }
}

/// Gives each of the first `given` parameters that has no name, as in `draw(3)`, the sentence's next free one.
fn with_names(
    mut parameters: Vec<(String, String)>,
    given: usize,
    sentence: &str,
) -> Vec<(String, String)> {
    for key in sentence
        .split('{')
        .skip(1)
        .filter_map(|piece| piece.split(['}', '|']).next())
        .filter(|key| is_name(key))
    {
        if parameters[..given].iter().all(|(name, _)| name != key)
            && let Some((name, _)) = parameters[..given]
                .iter_mut()
                .find(|(name, _)| name.is_empty())
        {
            key.clone_into(name);
        }
    }
    parameters
}

fn is_name(text: &str) -> bool {
    !text.is_empty()
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || c == '_' || c == '-')
}

/// The pieces between the separators that are outside brackets and quotes.
fn split_outside<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    let (mut depth, mut quoted) = (0_usize, false);
    let pieces = text.split(move |c| {
        match c {
            '"' | '“' | '”' => quoted = !quoted,
            '(' if !quoted => depth += 1,
            ')' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && !quoted && separators.contains(&c)
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty())
}

/// `deal_damage(amount=2, damage_type=fire); draw(count=3)`. What is not written so stays as it is.
fn in_text(text: &str) -> Vec<Item> {
    let call = |piece: &str| {
        let (name, inside) = match piece.split_once('(') {
            Some((name, rest)) => (name.trim(), rest.strip_suffix(')')?),
            None => (piece, ""),
        };
        let parameter = |pair: &str| {
            let (key, value) = pair.split_once(['=', ':']).unwrap_or(("", pair));
            (
                key.trim().to_owned(),
                value.trim().trim_matches(['"', '“', '”']).to_owned(),
            )
        };
        let parameters = split_outside(inside, &[',']).map(parameter).collect();
        is_name(name).then(|| Item::Call {
            name: name.to_owned(),
            parameters,
        })
    };
    let items = split_outside(text, &[';', '\n']).flat_map(|piece| {
        let listed = split_outside(piece, &[','])
            .map(call)
            .collect::<Option<Vec<_>>>();
        listed.unwrap_or_else(|| vec![Item::Prose(piece.to_owned())])
    });
    items.collect()
}

fn parameters_in(json: &Json) -> impl Iterator<Item = (String, String)> {
    json.members().iter().map(|member| {
        (
            member.key.to_string(),
            Datum::from(&member.value).text().to_owned(),
        )
    })
}

/// `[{ "effect_key": "draw", "params": { "count": 3 } }]`, and the shorter ways to say the same.
fn in_json(json: &Json) -> Vec<Item> {
    if let Ok(items) = json.array() {
        return items.iter().flat_map(in_json).collect();
    }
    if let Some(name) = NAME_KEYS
        .iter()
        .find_map(|key| json.get(key)?.string().ok())
    {
        let nested = PARAMETER_KEYS.iter().filter_map(|key| json.get(key));
        return vec![Item::Call {
            name: name.to_owned(),
            parameters: nested.chain([json]).flat_map(parameters_in).collect(),
        }];
    }
    let by_name = json.members().iter();
    let calls = by_name.map(|call| Item::Call {
        name: call.key.to_string(),
        parameters: parameters_in(&call.value).collect(),
    });
    calls
        .chain(in_text(json.string().unwrap_or_default()))
        .collect()
}
