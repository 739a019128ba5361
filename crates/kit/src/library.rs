//! Reads a game's HUD layouts, and attaches the layouts and scripts that a variant names.

use std::collections::BTreeSet;

use overhand_game::edition::Game;
use overhand_hud::{
    Context, Hud, LARGEST_LAYOUT, LayoutFile, MOST_LAYOUTS, Pictures, check_calls,
    too_many_attached, too_many_layouts,
};
use overhand_json::Json;
use overhand_problem::{Kind, Problem};
use overhand_project::Project;
use overhand_project::format::check_not_newer;
use overhand_project::settings::Mention;
use overhand_rules::{Script, Setup};
use overhand_store as store;

use crate::{Result, hud_pictures, messages};

/// How the name of a layout's file ends.
pub const LAYOUT_ENDING: &str = ".layout.json";
/// The size of the largest script, in bytes.
const LARGEST_SCRIPT: u64 = 1 << 20;

/// Every layout in `ui/`, whether or not a variant attaches it.
pub struct Library {
    /// The layouts. One that cannot be read is here too, marked as broken.
    pub layouts: Vec<LayoutFile>,
    /// The pictures that they may show.
    pub pictures: Pictures,
}

/// Where a layout is kept.
pub struct LayoutPath {
    /// The layout's id.
    pub id: String,
    /// Its file in the game's folder.
    pub file: String,
}

/// What one variant plays with.
pub struct Attached {
    /// The layouts that its `ui` names.
    pub hud: Hud,
    /// The scripts that its `scripts` names, in that order.
    pub scripts: Vec<Script>,
}

/// The file of the layout with this id.
pub fn layout_file(id: &str) -> String {
    format!("ui/{id}{LAYOUT_ENDING}")
}

/// The id of the layout in this file, or none if the file is not a layout directly inside `ui/`.
pub fn layout_id(file: &str) -> Option<&str> {
    let (folder, name) = file.split_once('/')?;
    if folder.eq_ignore_ascii_case("ui") && !name.contains('/') {
        name.strip_suffix(LAYOUT_ENDING)
    } else {
        None
    }
}

impl Library {
    /// The game's layouts, unread. A bare sheet or decklist has none.
    pub fn files(project: &Project) -> Vec<LayoutPath> {
        let mut paths = Vec::new();
        if project.bare_file.is_none() {
            for file in project.folder.files("ui", &["json"]) {
                if let Some(id) = layout_id(&file) {
                    let id = id.to_owned();
                    paths.push(LayoutPath { id, file });
                }
            }
        }
        paths
    }

    /// The pictures that a layout may show. The editor offers these, and checks, packs and tables allow no others.
    pub fn pictures(
        project: &Project,
        game: &Game,
        settings: &Json,
        problems: &mut Vec<Problem>,
    ) -> Pictures {
        hud_pictures::allowed(project, game, settings).unwrap_or_else(|problem| {
            problems.push(problem);
            Pictures::default()
        })
    }

    /// As [`Self::pictures`], but gives none for a game with no layout, which saves drawing all its cards.
    pub fn wanted_pictures(
        project: &Project,
        game: &Game,
        settings: &Json,
        problems: &mut Vec<Problem>,
    ) -> Pictures {
        if Self::files(project).is_empty() {
            Pictures::default()
        } else {
            Self::pictures(project, game, settings, problems)
        }
    }

    /// The errors of having too many layouts, and of having too many of them `attached`.
    pub fn excess(&self, attached: usize) -> Vec<Problem> {
        let mut errors = Vec::new();
        if self.layouts.len() > MOST_LAYOUTS {
            errors.push(too_many_layouts(self.layouts.len()));
        }
        if let Some(error) = too_many_attached(attached) {
            errors.push(error);
        }
        errors
    }

    /// Reads and checks every layout. A layout may name any seat or zone that one of the `setups` has.
    pub fn read(
        project: &Project,
        game: &Game,
        pictures: Pictures,
        setups: &[&Setup],
        problems: &mut Vec<Problem>,
    ) -> Self {
        let paths = Self::files(project);
        if paths.len() > MOST_LAYOUTS {
            problems.push(too_many_layouts(paths.len()));
        }
        let seats = ids_in_any(setups, Setup::seat_ids);
        let zones = ids_in_any(setups, Setup::zone_ids);
        let context = Context {
            pictures: &pictures,
            variants: &game.settings.variants,
            seats: &seats,
            zones: &zones,
        };
        let mut layouts = Vec::new();
        for LayoutPath { id, file } in &paths {
            if layouts.len() >= MOST_LAYOUTS {
                layouts.push(LayoutFile::broken(id));
                continue;
            }
            match read_layout_json(project, file) {
                Ok(json) => layouts.push(LayoutFile::read(id, &json, context, problems)),
                Err(problem) => {
                    problems.push(problem);
                    layouts.push(LayoutFile::broken(id));
                }
            }
        }
        Self { layouts, pictures }
    }

    /// The HUD and the scripts of the variant that has these settings, checked against each other.
    pub fn attach(
        &self,
        project: &Project,
        settings: &Json,
        problems: &mut Vec<Problem>,
    ) -> Attached {
        let layout_ids = listed_under(settings, "ui", problems);
        let scripts = read_scripts(project, settings, problems);

        // A missing layout counts as a broken one, so that the calls meant for it are not reported as well.
        let missing = LayoutFile::broken("");
        let mut seen = BTreeSet::new();
        let mut attached = Vec::new();
        for id in &layout_ids {
            if !seen.insert(&id.text) {
                continue;
            }
            match self.layout(id) {
                Ok(layout) => attached.push(layout),
                Err(problem) => {
                    problems.push(problem);
                    attached.push(&missing);
                }
            }
        }
        for script in &scripts {
            problems.extend(self.check_script_calls(script, &attached));
        }

        let sources: Vec<&str> = scripts.iter().map(|script| &*script.source).collect();
        let all_sources = sources.join("\n");
        let place = &settings.get("ui").unwrap_or(settings).place;
        let hud = overhand_hud::attach(&attached, place, &all_sources, &self.pictures, problems);
        Attached { hud, scripts }
    }

    fn layout(&self, id: &Mention) -> Result<&LayoutFile> {
        if let Some(layout) = self.layouts.iter().find(|layout| layout.id == id.text) {
            return Ok(layout);
        }
        let known_ids = self.layouts.iter().map(|layout| &*layout.id);
        let wording = messages::no_layout_file(&layout_file(&id.text));
        Err(Problem::error(Kind::MissingFile, wording)
            .among(&id.text, known_ids)
            .at(id.place.clone()))
    }

    fn check_script_calls(&self, script: &Script, attached: &[&LayoutFile]) -> Vec<Problem> {
        // A script that asks which variant is played may be using a layout that only another one attaches.
        if script.source.contains("table.variant") {
            let all: Vec<&LayoutFile> = self.layouts.iter().collect();
            check_calls(&script.file, &script.source, &all)
        } else {
            check_calls(&script.file, &script.source, attached)
        }
    }
}

/// The scripts that the settings list. One that cannot be read is reported, and left out.
pub(crate) fn read_scripts(
    project: &Project,
    settings: &Json,
    problems: &mut Vec<Problem>,
) -> Vec<Script> {
    let mut scripts = Vec::new();
    for file in listed_under(settings, "scripts", problems) {
        match read_script(project, file) {
            Ok(script) => scripts.push(script),
            Err(problem) => problems.push(problem),
        }
    }
    scripts
}

/// The names that the settings list under `key`. A list with a fault is reported, and counts as empty.
pub(crate) fn listed_under(
    settings: &Json,
    key: &str,
    problems: &mut Vec<Problem>,
) -> Vec<Mention> {
    let Some(list) = settings.get(key) else {
        return Vec::new();
    };
    read_names(list).unwrap_or_else(|problem| {
        problems.push(problem);
        Vec::new()
    })
}

fn read_names(list: &Json) -> Result<Vec<Mention>> {
    list.array()?.iter().map(Mention::read).collect()
}

/// The ids that any of the set-ups has, sorted and without repeats.
fn ids_in_any(setups: &[&Setup], ids_of: fn(&Setup) -> Vec<String>) -> Vec<String> {
    let ids: BTreeSet<String> = setups.iter().copied().flat_map(ids_of).collect();
    ids.into_iter().collect()
}

fn read_layout_json(project: &Project, file: &str) -> Result<Json> {
    let bytes = match project.read(file, LARGEST_LAYOUT as u64) {
        Ok(bytes) => bytes,
        Err(problem) if problem.kind == Kind::TooLarge => return Err(LayoutFile::too_large(file)),
        Err(problem) => return Err(problem),
    };
    let json = overhand_json::parse(file, &bytes)?;
    check_not_newer(&json)?;
    Ok(json)
}

fn read_script(project: &Project, mention: Mention) -> Result<Script> {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let path = project
        .find(&mention.text, &["js"])
        .map_err(|problem| problem.at(mention.place))?;
    let file = project.folder.name_of(&path);
    let bytes = store::read(&path, &file, LARGEST_SCRIPT)?;
    let text = String::from_utf8_lossy(&bytes);
    let source = text.trim_start_matches(BYTE_ORDER_MARK).to_owned();
    Ok(Script { file, source })
}
