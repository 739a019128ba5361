//! A game's layouts, scripts and HUD pictures: reading them, and checking them for every variant.

use std::collections::BTreeSet;

use glob::{MatchOptions, Pattern};
use overhand_game::edition::Game;
use overhand_game::faces::{Drafter, GroupSizes, WithBack};
use overhand_hud::{
    Context, Hud, LARGEST_LAYOUT, LayoutFile, MOST_LAYOUTS, Pictures, check_calls, may_be_shown,
    too_many_attached, too_many_layouts,
};
use overhand_json::Json;
use overhand_problem::{Kind, Problem};
use overhand_project::Project;
use overhand_project::format::check_not_newer;
use overhand_project::settings::{Mention, Settings};
use overhand_rules::{Script, Setup, check_syntax};
use overhand_store::{self as store, Lookup};
use rayon::prelude::*;

use super::loading::deck_facts;
use crate::{Result, messages};

pub const LAYOUT_ENDING: &str = ".layout.json";
const LARGEST_SCRIPT: u64 = 1 << 20;
const USUAL_ASSETS: &str = "ui/**";

/// Every layout in `ui/`.
pub struct Library {
    pub layouts: Vec<LayoutFile>,
    pub pictures: Pictures,
}

pub fn layout_file(id: &str) -> String {
    format!("ui/{id}{LAYOUT_ENDING}")
}

pub fn layout_id(file: &str) -> Option<&str> {
    let (folder, name) = file.split_once('/')?;
    name.strip_suffix(LAYOUT_ENDING)
        .filter(|id| folder.eq_ignore_ascii_case("ui") && !id.contains('/'))
}

fn mentions(settings: &Json, key: &str) -> Result<Vec<Mention>> {
    settings
        .get(key)
        .map_or(Ok(&[][..]), Json::array)?
        .iter()
        .map(Mention::read)
        .collect()
}

/// The files that `assets` lists, less those that it marks as loaded on demand.
fn listed_assets(project: &Project, settings: &Json) -> Result<BTreeSet<String>> {
    let matching = |Mention { text, place }: Mention| {
        let text = text.trim_start_matches("./").replace('\\', "/");
        let is_wrong = |error: glob::PatternError| {
            Problem::error(
                Kind::BadValue,
                messages::bad_pattern(&text, overhand_problem::Text::verbatim(error.msg)),
            )
            .at(place)
        };
        let pattern = Pattern::new(&text).map_err(is_wrong)?;
        let options = MatchOptions {
            require_literal_separator: true,
            ..MatchOptions::new()
        };
        let top = Pattern::new(text.split('/').next().unwrap_or_default()).unwrap_or_default();
        let tops = project
            .folder
            .names()
            .into_iter()
            .filter(|name| top.matches(name) && name != "out" && name != "state");
        let files = tops.flat_map(|top| project.folder.all_files(&top).into_iter().chain([top]));
        let is_listed = |file: &String| {
            pattern.matches_with(file, options)
                || file.starts_with(&format!("{}/", text.trim_end_matches('/')))
        };
        Ok::<_, Problem>(
            files
                .filter(|file| may_be_shown(file) && is_listed(file))
                .collect::<BTreeSet<_>>(),
        )
    };
    let Some(entries) = settings.get("assets") else {
        return matching(Mention {
            text: USUAL_ASSETS.to_owned(),
            place: settings.place.clone(),
        });
    };
    let (mut listed, mut on_demand) = (BTreeSet::new(), BTreeSet::new());
    for entry in entries.array()? {
        let is_late = entry.get("on_demand").map_or(Ok(false), Json::boolean)?;
        if is_late { &mut on_demand } else { &mut listed }.extend(matching(Mention::read(
            entry.get("path").unwrap_or(entry),
        )?)?);
    }
    Ok(&listed - &on_demand)
}

fn pictures(project: &Project, game: &Game, settings: &Json) -> Result<Pictures> {
    let mut files = listed_assets(project, settings)?;
    files.retain(|file| {
        matches!(project.folder.find(file, &[]), Lookup::Found(_))
            && store::inside(project.folder.root(), file).is_ok()
    });
    for pile in &game.piles {
        if files.is_empty() {
            break;
        }
        let drafter = Drafter {
            sets_faces_apart: true,
            ..Drafter::with_sizes(game, pile, GroupSizes::new())
        };
        let art = pile.cards.par_iter().flat_map_iter(|card| {
            let drawn = drafter.draw(card, WithBack::IfNamed);
            drawn
                .faces()
                .flat_map(|face| &face.images)
                .map(|(image, _)| image.name().to_owned())
                .collect::<Vec<_>>()
        });
        files = &files - &art.collect();
    }
    Ok(files.into_iter().collect())
}

impl Library {
    pub fn files(project: &Project) -> Vec<(String, String)> {
        let files = if project.bare_file.is_none() {
            project.folder.files("ui", &["json"])
        } else {
            Vec::new()
        };
        files
            .into_iter()
            .filter_map(|file| Some((layout_id(&file)?.to_owned(), file)))
            .collect()
    }

    /// What the editor's picker offers, and all that checks, packs and tables allow.
    pub fn pictures(
        project: &Project,
        game: &Game,
        settings: &Json,
        problems: &mut Vec<Problem>,
    ) -> Pictures {
        pictures(project, game, settings)
            .map_err(|problem| problems.push(problem))
            .unwrap_or_default()
    }

    /// As [`Self::pictures`], but at no cost to a game with no layout.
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

    /// The errors of having too many layouts, or too many of them `attached`.
    pub fn excess(&self, attached: usize) -> impl Iterator<Item = Problem> {
        let of_game =
            (self.layouts.len() > MOST_LAYOUTS).then(|| too_many_layouts(self.layouts.len()));
        of_game.into_iter().chain(too_many_attached(attached))
    }

    /// `setups` are those of the variants that it is read for.
    pub fn read(
        project: &Project,
        game: &Game,
        pictures: Pictures,
        setups: &[&Setup],
        problems: &mut Vec<Problem>,
    ) -> Self {
        let files = Self::files(project);
        problems.extend((files.len() > MOST_LAYOUTS).then(|| too_many_layouts(files.len())));
        let names = |of: fn(&Setup) -> Vec<String>| {
            setups
                .iter()
                .flat_map(|setup| of(setup))
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect::<Vec<_>>()
        };
        let (seats, zones) = (names(Setup::seat_ids), names(Setup::zone_ids));
        let context = Context {
            pictures: &pictures,
            variants: &game.settings.variants,
            seats: &seats,
            zones: &zones,
        };
        let each = files.iter().enumerate().map(|(at, (id, file))| {
            if at >= MOST_LAYOUTS {
                return LayoutFile::broken(id);
            }
            let too_large = |problem: Problem| {
                if problem.kind == Kind::TooLarge {
                    LayoutFile::too_large(file)
                } else {
                    problem
                }
            };
            let json = project
                .read(file, LARGEST_LAYOUT as u64)
                .map_err(too_large)
                .and_then(|bytes| overhand_json::parse(file, &bytes));
            let json = json.and_then(|json| check_not_newer(&json).map(|()| json));
            match json {
                Ok(json) => LayoutFile::read(id, &json, context, problems),
                Err(problem) => {
                    problems.push(problem);
                    LayoutFile::broken(id)
                }
            }
        });
        Self {
            layouts: each.collect(),
            pictures,
        }
    }

    /// The HUD and scripts of one variant.
    pub fn attach(
        &self,
        project: &Project,
        settings: &Json,
        problems: &mut Vec<Problem>,
    ) -> (Hud, Vec<Script>) {
        let mut listed = |key| {
            mentions(settings, key)
                .map_err(|problem| problems.push(problem))
                .unwrap_or_default()
        };
        let (layouts, files) = (listed("ui"), listed("scripts"));
        let scripts = files.into_iter().filter_map(|Mention { text, place }| {
            let path = project
                .find(&text, &["js"])
                .map_err(|problem| problems.push(problem.at(place)))
                .ok()?;
            let file = project.folder.name_of(&path);
            let bytes = store::read(&path, &file, LARGEST_SCRIPT)
                .map_err(|problem| problems.push(problem))
                .ok()?;
            Some(Script {
                file,
                source: String::from_utf8_lossy(&bytes)
                    .trim_start_matches('\u{feff}')
                    .to_owned(),
            })
        });
        let scripts: Vec<Script> = scripts.collect();
        let (lost, mut seen) = (LayoutFile::broken(""), BTreeSet::new());
        let attached = layouts.iter().filter(|named| seen.insert(&named.text)).map(
            |Mention { text, place }| {
                self.layouts
                    .iter()
                    .find(|layout| layout.id == *text)
                    .unwrap_or_else(|| {
                        let problem = Problem::error(
                            Kind::MissingFile,
                            messages::no_layout_file(&layout_file(text)),
                        );
                        problems.push(
                            problem
                                .among(text, self.layouts.iter().map(|layout| &*layout.id))
                                .at(place.clone()),
                        );
                        &lost
                    })
            },
        );
        let attached: Vec<&LayoutFile> = attached.collect();
        for Script { file, source } in &scripts {
            // A script that asks which variant is played may be using a layout that only another one attaches.
            let known = if source.contains("table.variant") {
                self.layouts.iter().collect()
            } else {
                attached.clone()
            };
            problems.extend(check_calls(file, source, &known));
        }
        let sources: Vec<&str> = scripts.iter().map(|script| &*script.source).collect();
        let place = &settings.get("ui").unwrap_or(settings).place;
        (
            overhand_hud::attach(
                &attached,
                place,
                &sources.join("\n"),
                &self.pictures,
                problems,
            ),
            scripts,
        )
    }
}

/// What checking the table's files came to.
#[derive(Default)]
pub struct Checked {
    pub problems: Vec<Problem>,
    pub pictures: BTreeSet<String>,
}

/// Every variant is checked, as a game pack holds them all.
pub fn check(project: &Project, game: &Game) -> Checked {
    let (mut checked, decks) = (
        Checked::default(),
        deck_facts(project, game, &|_| (0.0, 0.0)),
    );
    let variants = [None].into_iter().chain(
        game.settings
            .variants
            .iter()
            .map(|name| Some(name.as_str())),
    );
    let variants: Vec<Json> = variants
        .filter_map(|name| Some(Settings::read(project, name, &mut Vec::new()).ok()?.json))
        .collect();
    let problems = &mut checked.problems;
    // A variant's zones may name decks that only it has.
    let is_this_game = |settings: &&Json| {
        settings.get("decks") == game.settings.json.get("decks") && !decks.is_empty()
    };
    let setups = variants
        .iter()
        .filter(is_this_game)
        .map(|settings| Setup::read(settings.get("table"), &decks, None));
    let setups: Vec<Setup> = setups
        .filter_map(|setup| setup.map_err(|problem| problems.push(problem)).ok())
        .collect();
    let (mut libraries, mut attached) = (Vec::<(Option<&Json>, Library)>::new(), BTreeSet::new());
    for settings in &variants {
        let assets = settings.get("assets");
        let at = libraries
            .iter()
            .position(|(own, _)| *own == assets)
            .unwrap_or_else(|| {
                let pictures = Library::wanted_pictures(project, game, settings, problems);
                libraries.push((
                    assets,
                    Library::read(
                        project,
                        game,
                        pictures,
                        &setups.iter().collect::<Vec<_>>(),
                        problems,
                    ),
                ));
                libraries.len() - 1
            });
        let (_, scripts) = libraries[at].1.attach(project, settings, problems);
        problems.extend(scripts.iter().flat_map(check_syntax));
        attached.extend(
            mentions(settings, "ui")
                .unwrap_or_default()
                .into_iter()
                .map(|named| named.text),
        );
    }
    let spare = libraries
        .iter()
        .take(1)
        .flat_map(|(_, library)| &library.layouts)
        .filter(|layout| !attached.contains(&layout.id));
    problems.extend(spare.flat_map(|layout| layout.unbound(&[])));
    let mut seen = std::collections::HashSet::new();
    problems.retain(|problem| seen.insert(problem.clone()));
    checked.pictures = libraries
        .iter()
        .flat_map(|(_, library)| library.pictures.paths())
        .map(str::to_owned)
        .collect();
    checked
}
