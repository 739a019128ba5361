//! The templates that a game can use: its own files, then the built-in themes.

mod entry;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use overhand_json::Json;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::Project;
use overhand_project::files::has_extension;
use overhand_project::names::is_same_name;
use overhand_project::settings::{Mention, Settings};
use overhand_store as store;
use overhand_template::themes::{BUILT_IN, PICTURE};
use overhand_template::{Overrides, Template, piece_themes};

use crate::{Result, messages};

pub use entry::Entry;
pub(crate) use entry::names_type;
use entry::{LoadedTemplate, in_folder};

/// Every template that a game can name. Of two with one id, the earlier hides the later.
#[derive(Default)]
pub struct Catalog {
    entries: Vec<Entry>,
    /// The game's `card_layout`.
    layout: Option<Json>,
    /// The position of the template that `--template` names.
    forced: Option<usize>,
    /// The position of the template that shows one finished picture.
    picture: usize,
}

/// The file that `--template` names, from the working folder or else from the game's.
fn forced_file(project: &Project, typed: &str) -> Option<PathBuf> {
    if !has_extension(typed, &["json"]) {
        return None;
    }
    let in_game = project.folder.root().join(typed);
    if !store::exists(Path::new(typed)) && store::exists(&in_game) {
        return Some(in_game);
    }
    Some(typed.into())
}

impl Catalog {
    /// Lists the game's templates. `forced` is the id or the file of a template that is to draw every card.
    pub fn new(project: &Project, settings: &Settings, forced: Option<&str>) -> Result<Self> {
        let mut entries = Vec::new();
        let file = forced.and_then(|typed| forced_file(project, typed));
        if let Some(file) = &file {
            project.folder.watch(file);
            entries.push(Entry::at_path(file));
            // It may extend the other templates in its folder.
            let neighbours = in_folder(file.parent().unwrap_or(file), 0);
            entries.extend(neighbours.into_iter().filter(Entry::looks_like_template));
        }
        for file in project.folder.files("templates", &["json"]) {
            let mut entry = Entry::of_file(&file, project.json(&file));
            entry.is_own = project.bare_file.is_none();
            entries.push(entry);
        }
        for theme in BUILT_IN {
            entries.push(Entry::built_in(theme.id, theme.text));
        }
        for template in piece_themes::ALL.iter() {
            entries.push(Entry::built_in(&template.id, &template.text));
        }
        if forced.is_some() {
            entries.extend(in_folder(&store::library().join("templates"), 1));
        }
        entries.push(Entry::built_in("picture", PICTURE));

        let mut catalog = Self {
            picture: entries.len() - 1,
            entries,
            layout: settings.json.get("card_layout").cloned(),
            forced: None,
        };
        if file.is_some() {
            catalog.forced = Some(0);
        } else if let Some(id) = forced {
            let Some(position) = catalog.position(id) else {
                return Err(catalog.unknown(id, &Place::file("--template")));
            };
            catalog.forced = Some(position);
        }
        Ok(catalog)
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.positions(id).next()
    }

    /// The templates that an id or a file's name finds. The first is the one meant, and hides the others.
    fn positions(&self, typed: &str) -> impl Iterator<Item = usize> {
        let path = typed.strip_suffix(".json").unwrap_or(typed);
        let id = path.rsplit(['/', '\\']).next().unwrap_or(path);
        (0..self.entries.len()).filter(move |&at| {
            let entry = &self.entries[at];
            if entry.text.is_some() {
                is_same_name(&entry.id, id)
            } else {
                entry.id.eq_ignore_ascii_case(id) || entry.stem.eq_ignore_ascii_case(id)
            }
        })
    }

    /// Says that there is no such template. The list to choose from leaves out frames and the themes' variations.
    fn unknown(&self, id: &str, place: &Place) -> Problem {
        let mut choices = Vec::new();
        for entry in &self.entries {
            let is_variation =
                entry.text.is_some() && (entry.id.contains('_') || entry.text == Some(PICTURE));
            if entry.pack.is_none() && !is_variation {
                choices.push(&*entry.id);
            }
        }
        Problem::error(Kind::UnknownTemplate, messages::no_template(id))
            .among(id, choices)
            .suggest(id, self.entries.iter().map(|entry| &*entry.id))
            .at(place.clone())
    }

    /// The template with this id or file name.
    pub fn get(&self, id: &str) -> Option<&Entry> {
        Some(&self.entries[self.position(id)?])
    }

    /// The template that a file names, or an error at that place.
    pub fn find(&self, mention: &Mention) -> Result<&Entry> {
        self.get(&mention.text)
            .ok_or_else(|| self.unknown(&mention.text, &mention.place))
    }

    /// The template that `--template` names.
    pub fn forced(&self) -> Option<&Entry> {
        Some(&self.entries[self.forced?])
    }

    /// The template that shows one finished picture.
    pub fn picture(&self) -> &Entry {
        &self.entries[self.picture]
    }

    pub(crate) fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// A pack's template for a layout: that of the first of `styles` which has one of its own, or else the plain one.
    pub fn frame(&self, pack: &str, layout: &str, styles: &[String]) -> Option<&Entry> {
        let with_id = |id: String| self.entries.iter().find(|entry| entry.id == id);
        for style in styles {
            if let Some(entry) = with_id(format!("{pack}.{layout}.{style}")) {
                return Some(entry);
            }
        }
        with_id(format!("{pack}.{layout}"))
    }

    /// Every template that can be named and is not hidden by another.
    pub fn all(&self) -> impl Iterator<Item = &Entry> {
        let mut seen = HashSet::new();
        self.entries
            .iter()
            .filter(move |entry| entry.text != Some(PICTURE) && seen.insert(&entry.id))
    }

    /// The templates in the game's `templates` folder.
    pub fn own(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_own)
    }

    /// The template, with what it extends and what the game overrides in it.
    pub fn load<'a>(&'a self, entry: &'a Entry) -> Result<&'a Template> {
        let loaded = entry.loaded.get_or_init(|| {
            let shared = self.layout.as_ref();
            let slots = shared.and_then(|layout| layout.get("slot_overrides")?.get(&entry.id));
            let overrides = Overrides { shared, slots };
            let find_parent = |name: &Json| self.parent(name).cloned();
            let mut warnings = Vec::new();
            let template = entry.json().and_then(|json| {
                Template::new(&entry.id, json, &find_parent, overrides, &mut warnings)
            });
            LoadedTemplate { template, warnings }
        });
        loaded.template.as_ref().map_err(Clone::clone)
    }

    /// The template that the value of an `extends` names.
    fn parent(&self, name: &Json) -> Result<&Json> {
        let mut mention = Mention::read(name)?;
        if let Some(id) = self.id_in_same_pack(name) {
            mention.text = id;
        }
        let mut found = self
            .positions(&mention.text)
            .map(|at| self.entries[at].json());
        let Some(first) = found.next().transpose()? else {
            return Err(self.unknown(&mention.text, &mention.place));
        };
        if first.place.file != name.place.file {
            return Ok(first);
        }
        // A copy of a theme may extend the theme that it hides.
        let hidden = found
            .flatten()
            .find(|json| json.place.file != name.place.file);
        Ok(hidden.unwrap_or(first))
    }

    /// In a frame pack, a plain name after `extends` means that pack's own template if it has one.
    fn id_in_same_pack(&self, name: &Json) -> Option<String> {
        let child = self.entries.iter().find(|entry| match entry.json.get() {
            Some(Ok(json)) => json.place.file == name.place.file,
            _ => false,
        })?;
        let id = format!("{}.{}", child.pack.as_ref()?, name.string().ok()?);
        self.position(&id)?;
        Some(id)
    }

    /// What is wrong with the game's own templates, used or not, and with the others that were loaded.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for entry in self.own() {
            if let Err(problem) = self.load(entry) {
                problems.push(problem);
            }
        }
        for entry in &self.entries {
            if let Some(loaded) = entry.loaded.get() {
                problems.extend_from_slice(&loaded.warnings);
            }
        }
        let mut ids = HashSet::new();
        for entry in self.own() {
            if !ids.insert(&entry.id)
                && let Ok(json) = entry.json()
            {
                let problem = Problem::warning(
                    Kind::DuplicateId,
                    messages::duplicate_template_id(&entry.id),
                )
                .hint(messages::change_the_template_id())
                .at(json.place.clone());
                problems.push(problem);
            }
        }
        if let Some(overrides) = self
            .layout
            .as_ref()
            .and_then(|layout| layout.get("slot_overrides"))
        {
            for member in overrides.members() {
                if self.get(&member.key).is_none() {
                    problems.push(self.unknown(&member.key, &member.key_place).into_warning());
                }
            }
        }
        problems
    }
}
