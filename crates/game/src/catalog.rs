//! The templates that a game can use: its own files, then the built-in themes.

use std::path::Path;
use std::sync::OnceLock;

use overhand_json::Json;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_project::files::{LARGEST_JSON, has_extension};
use overhand_project::names::is_same_name;
use overhand_project::settings::{Mention, Settings};
use overhand_store as store;
use overhand_template::themes::{BUILT_IN, PICTURE};
use overhand_template::{Overrides, Template};

use crate::Result;

#[derive(Default)]
pub struct Catalog {
    entries: Vec<Entry>,
    layout: Option<Json>,
    /// The place in `entries` of the template that `--template` names.
    forced: Option<usize>,
    picture: usize,
}

pub struct Entry {
    pub id: String,
    /// The file's name, which finds it too.
    stem: String,
    /// Whether it is in the game's `templates` folder.
    pub is_own: bool,
    /// None for a built-in one.
    pub file: Option<String>,
    /// The frame pack that it is in.
    pub pack: Option<String>,
    /// Set on a built-in one.
    pub text: Option<&'static str>,
    json: OnceLock<Result<Json>>,
    loaded: OnceLock<(Result<Template>, Vec<Problem>)>,
}

impl Entry {
    fn of_file(file: &str, json: Result<Json>, is_own: bool) -> Self {
        let stem = Path::new(file)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let id = json
            .as_ref()
            .ok()
            .and_then(|json| json.get("_meta")?.get("id")?.string().ok())
            .unwrap_or(&stem);
        Self {
            id: id.to_owned(),
            is_own,
            file: Some(file.to_owned()),
            pack: None,
            text: None,
            json: json.clone().into(),
            loaded: OnceLock::new(),
            stem,
        }
    }

    fn built_in(id: &str, text: &'static str) -> Self {
        let (json, loaded) = Default::default();
        Self {
            id: id.to_owned(),
            stem: id.to_owned(),
            is_own: false,
            file: None,
            pack: None,
            text: Some(text),
            json,
            loaded,
        }
    }

    /// From a file that has been read, or from a built-in pack's `text`.
    pub fn in_pack(
        pack: &str,
        file: &str,
        json: Option<Result<Json>>,
        text: Option<&'static str>,
    ) -> Self {
        let id = format!("{pack}.{}", file.rsplit_once('.').unwrap_or_default().0);
        let file = json.is_some().then(|| format!("frames/{pack}/{file}"));
        let (pack, json) = (
            Some(pack.to_owned()),
            json.map(OnceLock::from).unwrap_or_default(),
        );
        Self {
            stem: id.clone(),
            id,
            is_own: false,
            file,
            pack,
            text,
            json,
            loaded: OnceLock::new(),
        }
    }

    pub fn json(&self) -> Result<&Json> {
        let parse = || {
            overhand_json::parse(
                &format!("the theme {}", self.id),
                self.text.unwrap_or_default().as_bytes(),
            )
        };
        self.json.get_or_init(parse).as_ref().map_err(Clone::clone)
    }

    pub fn is_back(&self) -> bool {
        self.id.split(['_', '-', '.']).any(|word| word == "back")
    }

    /// Whether its file says that it is for this type of card, rather than for any.
    pub fn is_made_for(&self, kind: &str, subkind: &str) -> bool {
        let types = self
            .json()
            .ok()
            .and_then(|json| json.get("_meta")?.get("applies_to_types")?.array().ok());
        types.unwrap_or_default().iter().any(|name| {
            name.string()
                .is_ok_and(|name| names_type(name, kind, subkind))
        })
    }
}

/// Whether `name` is the card's type, or its `type__subtype`.
pub(crate) fn names_type(name: &str, kind: &str, subkind: &str) -> bool {
    let fold = |text: &str| text.trim().to_lowercase().replace([' ', '-'], "_");
    let (wanted, wanted_sub) = name
        .split_once("__")
        .map_or((name, None), |(kind, subkind)| (kind, Some(subkind)));
    fold(wanted) == fold(kind) && wanted_sub.is_none_or(|wanted| fold(wanted) == fold(subkind))
}

/// The templates in a folder that the user has chosen, and in the folders just inside it.
fn in_folder(folder: &Path, deeper: bool) -> Vec<Entry> {
    let each = store::names_in(folder)
        .into_iter()
        .flat_map(|name| match folder.join(&name) {
            path if has_extension(&name, &["json"]) => vec![from_path(&path)],
            path if deeper && store::is_folder(&path) => in_folder(&path, false),
            _ => Vec::new(),
        });
    each.collect()
}

fn from_path(path: &Path) -> Entry {
    // Problems name files from the game's folder, which this one need not be in.
    let name = store::absolute(path).to_string_lossy().into_owned();
    Entry::of_file(
        &name,
        store::read(path, &name, LARGEST_JSON)
            .and_then(|bytes| overhand_json::parse(&name, &bytes)),
        false,
    )
}

impl Catalog {
    pub fn new(project: &Project, settings: &Settings, forced: Option<&str>) -> Result<Self> {
        let files = project.folder.files("templates", &["json"]).into_iter();
        let is_game = project.bare_file.is_none();
        let mut entries: Vec<Entry> = files
            .map(|file| Entry::of_file(&file, project.json(&file), is_game))
            .collect();
        let file = forced
            .filter(|typed| has_extension(typed, &["json"]))
            .map(|typed| {
                let in_game = project.folder.root().join(typed);
                if !store::exists(Path::new(typed)) && store::exists(&in_game) {
                    in_game
                } else {
                    typed.into()
                }
            });
        if let Some(file) = &file {
            project.folder.watch(file);
            entries.splice(0..0, [from_path(file)].into_iter().chain(beside(file)));
        }
        entries.extend(
            BUILT_IN
                .iter()
                .map(|theme| Entry::built_in(theme.id, theme.text)),
        );
        if forced.is_some() {
            entries.extend(in_folder(&store::library().join("templates"), true));
        }
        entries.push(Entry::built_in("picture", PICTURE));

        let (picture, layout) = (entries.len() - 1, settings.json.get("card_layout").cloned());
        let mut catalog = Self {
            entries,
            layout,
            forced: None,
            picture,
        };
        catalog.forced = match (file, forced) {
            (Some(_), _) => Some(0),
            (None, Some(id)) => Some(
                catalog
                    .position(id)
                    .ok_or_else(|| catalog.unknown(id, &Place::file("--template")))?,
            ),
            (None, None) => None,
        };
        Ok(catalog)
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.candidates(id).next()
    }

    /// The first is the one meant; the others are those that it hides.
    fn candidates(&self, id: &str) -> impl Iterator<Item = usize> {
        let id = id
            .strip_suffix(".json")
            .unwrap_or(id)
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or(id);
        let is_called = move |entry: &Entry| match entry.text {
            Some(_) => is_same_name(&entry.id, id),
            None => entry.id.eq_ignore_ascii_case(id) || entry.stem.eq_ignore_ascii_case(id),
        };
        (0..self.entries.len()).filter(move |&at| is_called(&self.entries[at]))
    }

    fn unknown(&self, id: &str, place: &Place) -> Problem {
        let is_variation = |entry: &&Entry| {
            entry.pack.is_some()
                || entry.text.is_some() && (entry.id.contains('_') || entry.text == Some(PICTURE))
        };
        let main = self
            .entries
            .iter()
            .filter(|entry| !is_variation(entry))
            .map(|entry| &*entry.id);
        let problem =
            Problem::error(Kind::UnknownTemplate, "no template `{template}`").with("template", id);
        problem
            .among(id, main)
            .suggest(id, self.entries.iter().map(|entry| &*entry.id))
            .at(place.clone())
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        Some(&self.entries[self.position(id)?])
    }

    pub fn find(&self, mention: &Mention) -> Result<&Entry> {
        self.get(&mention.text)
            .ok_or_else(|| self.unknown(&mention.text, &mention.place))
    }

    pub fn forced(&self) -> Option<&Entry> {
        Some(&self.entries[self.forced?])
    }

    /// The template that shows one finished picture.
    pub fn picture(&self) -> &Entry {
        &self.entries[self.picture]
    }

    pub fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// A pack's template for a layout, in the first of `styles` that has one of its own, or in none.
    pub fn frame(&self, pack: &str, layout: &str, styles: &[String]) -> Option<&Entry> {
        let ids = styles
            .iter()
            .map(|style| format!("{pack}.{layout}.{style}"))
            .chain([format!("{pack}.{layout}")]);
        let ids: Vec<String> = ids.collect();
        ids.iter()
            .find_map(|id| self.entries.iter().find(|entry| entry.id == *id))
    }

    /// The id of what a template extends. In a pack, a plain name is one of that pack's.
    fn in_same_pack(&self, name: &Json) -> Option<String> {
        let is_there = |entry: &&Entry| {
            entry
                .json
                .get()
                .into_iter()
                .flatten()
                .any(|json| json.place.file == name.place.file)
        };
        let id = format!(
            "{}.{}",
            self.entries.iter().find(is_there)?.pack.as_ref()?,
            name.string().ok()?
        );
        self.position(&id).map(|_| id)
    }

    /// Each that can be named, and is not hidden by another.
    pub fn all(&self) -> impl Iterator<Item = &Entry> {
        let mut seen = std::collections::HashSet::new();
        self.entries
            .iter()
            .filter(move |entry| entry.text != Some(PICTURE) && seen.insert(&entry.id))
    }

    pub fn own(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_own)
    }

    pub fn load<'a>(&'a self, entry: &'a Entry) -> Result<&'a Template> {
        let (template, _) = entry.loaded.get_or_init(|| {
            // A copy of a theme may extend the theme itself.
            let find = |name: &Json| {
                let mut mention = Mention::read(name)?;
                mention.text = self.in_same_pack(name).unwrap_or(mention.text);
                let mut found = self
                    .candidates(&mention.text)
                    .map(|at| self.entries[at].json());
                let first = found
                    .next()
                    .ok_or_else(|| self.unknown(&mention.text, &mention.place))??;
                let hidden = found
                    .filter_map(Result::ok)
                    .find(|json| json.place.file != name.place.file);
                Ok(if first.place.file == name.place.file {
                    hidden.unwrap_or(first)
                } else {
                    first
                }
                .clone())
            };
            let slots = self
                .layout
                .as_ref()
                .and_then(|layout| layout.get("slot_overrides")?.get(&entry.id));
            let (overrides, mut warnings) = (
                Overrides {
                    shared: self.layout.as_ref(),
                    slots,
                },
                Vec::new(),
            );
            (
                entry.json().and_then(|json| {
                    Template::new(&entry.id, json, &find, overrides, &mut warnings)
                }),
                warnings,
            )
        });
        template.as_ref().map_err(Clone::clone)
    }

    /// What is wrong with the game's own templates, used or not, and with the others that were loaded.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems: Vec<Problem> = self
            .own()
            .filter_map(|entry| self.load(entry).err())
            .collect();
        problems.extend(
            self.entries
                .iter()
                .filter_map(|entry| entry.loaded.get())
                .flat_map(|(_, warnings)| warnings.clone()),
        );
        for (index, entry) in self.own().enumerate() {
            if let (Some(_), Ok(json)) = (
                self.own().take(index).find(|other| other.id == entry.id),
                entry.json(),
            ) {
                let problem = Problem::warning(
                    Kind::DuplicateId,
                    "another template has the id `{id}`, and is used instead",
                );
                problems.push(
                    problem
                        .with("id", &entry.id)
                        .hint("change `_meta.id`")
                        .at(json.place.clone()),
                );
            }
        }
        let overridden = self
            .layout
            .iter()
            .filter_map(|layout| layout.get("slot_overrides"))
            .flat_map(Json::members);
        for member in overridden.filter(|member| self.get(&member.key).is_none()) {
            let mut problem = self.unknown(&member.key, &member.key_place);
            problem.level = overhand_problem::Level::Warning;
            problems.push(problem);
        }
        problems
    }
}

/// The other templates in a file's folder, which it may extend.
fn beside(file: &Path) -> impl Iterator<Item = Entry> {
    let is_template = |json: &Json| {
        ["slots", "canvas", "extends", "styles", "components"]
            .iter()
            .any(|key| json.get(key).is_some())
    };
    in_folder(file.parent().unwrap_or(file), false)
        .into_iter()
        .filter(move |entry| entry.json().is_ok_and(is_template))
}
