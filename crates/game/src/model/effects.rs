//! Rules composed from `effects.json`: a card lists effects with parameters, and each has a sentence.

use overhand_json::{Json, Member};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_project::settings::language_code;
use overhand_sheet::Cell;

use super::effect_calls::{Call, Item, Parameter, is_name, items_in, parameters_in};
use super::plural::Plurals;
use crate::assets::Files;
use crate::{Result, messages};

/// The parameters whose values are shown as icons.
const ICON_PARAMETERS: [&str; 3] = ["resource_type", "icon", "damage_type"];

/// The sentences of a game's effects, in one edition.
pub struct Effects {
    own: Book,
    /// Set for any language but the game's own.
    translated: Option<Book>,
}

/// A file of sentences.
pub struct EffectFile {
    /// The code in `effects.<code>.json`. It is empty for `effects.json`.
    pub language: String,
    /// Its name in the game's folder.
    pub name: String,
}

/// The sentences of one language.
struct Book {
    file: String,
    /// Empty if the file cannot be read. That is reported once, and each card then warns of its own effects.
    entries: Vec<Member>,
    plurals: Plurals,
}

/// The values that one sentence is filled in with.
struct Values {
    /// Those that the card gives, and then the effect's defaults.
    parameters: Vec<Parameter>,
    /// How many the card gives.
    given: usize,
}

impl Effects {
    /// The game's files of sentences.
    pub fn files(project: &Project) -> Vec<EffectFile> {
        let mut files = Vec::new();
        for name in project.folder.names() {
            let lower = name.to_lowercase();
            let middle = lower
                .strip_prefix("effects")
                .and_then(|rest| rest.strip_suffix(".json"));
            let language = match middle {
                Some("") => String::new(),
                Some(dotted) if dotted.starts_with('.') => language_code(&dotted[1..]),
                _ => continue,
            };
            files.push(EffectFile { language, name });
        }
        files
    }

    /// Reads the sentences of the game's own language, and those of `language` if that is another.
    pub fn read(
        project: &Project,
        own_language: &str,
        language: Option<&str>,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let files = Self::files(project);
        let file_for = |code: &str| files.iter().find(|file| file.language == code);
        let own_file = file_for("").or(file_for(own_language));
        let own = Book::read(project, own_file, own_language, problems);
        let translated = language.map(|code| {
            let main_language = code.split('-').next().unwrap_or(code);
            Book::read(
                project,
                file_for(code).or(file_for(main_language)),
                code,
                problems,
            )
        });
        Self { own, translated }
    }

    /// The sentences for a cell's effects, as markup. An effect that has none shows its name.
    pub(super) fn compose(
        &self,
        cell: &Cell,
        place: &Place,
        files: &Files,
        warnings: &mut Vec<Problem>,
    ) -> String {
        let mut rules = String::new();
        for item in items_in(cell) {
            let sentence = match item {
                Item::Prose(text) => text,
                Item::Call(call) => {
                    let mut problems = Vec::new();
                    let sentence =
                        self.sentence(&call, files, &mut problems)
                            .unwrap_or_else(|problem| {
                                problems.push(problem);
                                call.name.replace('_', " ")
                            });
                    for problem in problems {
                        warnings.push(problem.with_fact("effect", &call.name).or_at(place));
                    }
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

    fn sentence(&self, call: &Call, files: &Files, warnings: &mut Vec<Problem>) -> Result<String> {
        let book = self.book_with(&call.name, warnings);
        let Some(entry) = book.entry(&call.name) else {
            return Err(
                Problem::warning(Kind::UnknownEffect, messages::no_effect(&call.name))
                    .hint(messages::add_the_effect())
                    .suggest(&call.name, self.own.entries.iter().map(|entry| &*entry.key)),
            );
        };
        let mut values = Values {
            parameters: call.parameters.clone(),
            given: call.parameters.len(),
        };
        values.add_defaults(entry);
        if let Some(own_entry) = self.own.entry(&call.name) {
            values.add_defaults(own_entry);
        }
        let pattern = book.pattern(entry, &mut values)?;
        values.name_after(pattern);

        let mut pieces = pattern.split('{');
        let mut sentence = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (inside, rest) = piece.split_once('}').unwrap_or_default();
            let key = inside.split('|').next().unwrap_or_default();
            let Some(value) = values.get(key) else {
                if is_name(key) && !files.has_icon(key) {
                    let warning = Problem::warning(
                        Kind::MissingValue,
                        messages::effect_needs_parameter(&call.name, key),
                    )
                    .hint(messages::write_the_parameter(&call.name, key));
                    warnings.push(warning);
                }
                sentence.extend(["{", piece]);
                continue;
            };
            if let Some((_, forms)) = inside.split_once('|') {
                sentence += book.plurals.choose(value, forms);
            } else if ICON_PARAMETERS.contains(&key) && !sentence.ends_with("{icon:") {
                sentence.extend(["{icon:", value, "}"]);
            } else {
                sentence += value;
            }
            sentence += rest;
        }
        Ok(sentence)
    }

    /// The edition's own book if it has the effect, and else that of the game's own language.
    fn book_with(&self, name: &str, warnings: &mut Vec<Problem>) -> &Book {
        let Some(translated) = &self.translated else {
            return &self.own;
        };
        if translated.entry(name).is_some() {
            return translated;
        }
        if self.own.entry(name).is_some() {
            let wording = messages::effect_is_untranslated(name, &translated.file);
            warnings.push(
                Problem::warning(Kind::MissingTranslation, wording)
                    .hint(messages::add_the_sentence()),
            );
        }
        &self.own
    }
}

impl Book {
    fn read(
        project: &Project,
        file: Option<&EffectFile>,
        language: &str,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut book = Self {
            file: format!("effects.{language}.json"),
            entries: Vec::new(),
            plurals: Plurals::new(language),
        };
        if let Some(file) = file {
            book.file.clone_from(&file.name);
            match project
                .json(&file.name)
                .and_then(|json| Ok(json.object()?.to_vec()))
            {
                Ok(entries) => book.entries = entries,
                Err(problem) => problems.push(problem),
            }
        }
        book
    }

    fn entry(&self, name: &str) -> Option<&Json> {
        let entry = self
            .entries
            .iter()
            .find(|entry| entry.key.eq_ignore_ascii_case(name))?;
        Some(&entry.value)
    }

    /// An entry's sentence, with its placeholders. Of several plural forms, it is the one that the values call for.
    fn pattern<'a>(&self, entry: &'a Json, values: &mut Values) -> Result<&'a str> {
        let forms = entry.get("render").unwrap_or(entry);
        if forms.object().is_err() {
            return forms.string();
        }
        // The number that chooses a sentence may have no name yet, and only the plural's sentence is sure to show it.
        if let Some(Ok(plural)) = forms.get("other").map(Json::string) {
            values.name_after(plural);
        }
        let counted = entry.get("plural").map(Json::string).transpose()?;
        let number = values.count(counted);
        for key in [number, self.plurals.category(number), "other"] {
            if let Some(form) = forms.get(key) {
                return form.string();
            }
        }
        Err(forms.expected(messages::a_sentence_or_plural_forms()))
    }
}

impl Values {
    fn add_defaults(&mut self, entry: &Json) {
        if let Some(defaults) = entry.get("defaults") {
            self.parameters.extend(parameters_in(defaults));
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        let parameter = self
            .parameters
            .iter()
            .find(|parameter| parameter.name == name)?;
        Some(&parameter.value)
    }

    /// The number that chooses a plural form: the parameter called `counted`, `count` or `amount`, or the first number.
    fn count(&self, counted: Option<&str>) -> &str {
        for name in counted.into_iter().chain(["count", "amount"]) {
            if let Some(value) = self.get(name) {
                return value;
            }
        }
        let first_number = self
            .parameters
            .iter()
            .find(|parameter| parameter.value.parse::<f64>().is_ok());
        first_number.map_or("", |parameter| &parameter.value)
    }

    /// Gives each value that the card wrote without a name, as in `draw(3)`, the sentence's next free placeholder.
    fn name_after(&mut self, sentence: &str) {
        let given = &mut self.parameters[..self.given];
        for piece in sentence.split('{').skip(1) {
            let key = piece.split(['}', '|']).next().unwrap_or_default();
            if is_name(key)
                && given.iter().all(|parameter| parameter.name != key)
                && let Some(unnamed) = given.iter_mut().find(|parameter| parameter.name.is_empty())
            {
                unnamed.name = key.to_owned();
            }
        }
    }
}
