//! Checks a game's set-up, layouts and scripts without playing it.

use std::collections::{BTreeSet, HashSet};

use overhand_game::edition::Game;
use overhand_json::Json;
use overhand_problem::Problem;
use overhand_project::Project;
use overhand_project::settings::Settings;
use overhand_rules::{Setup, check_syntax};

use crate::decks::{CardSize, deck_facts};
use crate::library::{Library, listed_under};

/// The result of checking the table's files.
#[derive(Default)]
pub struct Checked {
    /// Each problem that any variant has, once.
    pub problems: Vec<Problem>,
    /// The files of the pictures that the HUD of any variant may show.
    pub pictures: BTreeSet<String>,
}

/// The layouts as they read for the variants that have the same `assets`.
struct SharedLibrary<'a> {
    assets: Option<&'a Json>,
    library: Library,
}

/// Checks the game and every variant of it, as a game pack holds them all.
pub fn check(project: &Project, game: &Game) -> Checked {
    let mut problems = Vec::new();
    let variants = settings_of_variants(project, game);
    let setups = read_setups(project, game, &variants, &mut problems);
    let setups: Vec<&Setup> = setups.iter().collect();

    let mut libraries: Vec<SharedLibrary<'_>> = Vec::new();
    let mut attached_ids = BTreeSet::new();
    for settings in &variants {
        let assets = settings.get("assets");
        let position = match libraries.iter().position(|shared| shared.assets == assets) {
            Some(position) => position,
            None => {
                let pictures = Library::wanted_pictures(project, game, settings, &mut problems);
                let library = Library::read(project, game, pictures, &setups, &mut problems);
                libraries.push(SharedLibrary { assets, library });
                libraries.len() - 1
            }
        };
        let library = &libraries[position].library;
        let attached = library.attach(project, settings, &mut problems);
        problems.extend(attached.scripts.iter().flat_map(check_syntax));
        // Attaching has reported any fault in this list.
        for id in listed_under(settings, "ui", &mut Vec::new()) {
            attached_ids.insert(id.text);
        }
    }

    // Attaching checks a layout's bindings, so those of a layout that no variant attaches are checked here.
    if let Some(first) = libraries.first() {
        for layout in &first.library.layouts {
            if !attached_ids.contains(&layout.id) {
                problems.extend(layout.unbound(&[]));
            }
        }
    }

    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert(problem.clone()));
    let pictures = libraries
        .iter()
        .flat_map(|shared| shared.library.pictures.paths())
        .map(str::to_owned)
        .collect();
    Checked { problems, pictures }
}

/// The settings of the game itself, and then of each variant. Those that cannot be read are left out.
fn settings_of_variants(project: &Project, game: &Game) -> Vec<Json> {
    let mut names = vec![None];
    for name in &game.settings.variants {
        names.push(Some(name.as_str()));
    }
    let mut variants = Vec::new();
    for name in names {
        if let Ok(settings) = Settings::read(project, name, &mut Vec::new()) {
            variants.push(settings.json);
        }
    }
    variants
}

/// The set-up of each variant that has the loaded game's decks. Another variant's zones may name decks that only it
/// has, so they cannot be checked against these.
fn read_setups(
    project: &Project,
    game: &Game,
    variants: &[Json],
    problems: &mut Vec<Problem>,
) -> Vec<Setup> {
    let decks = deck_facts(project, game, |_| CardSize::default());
    let mut setups = Vec::new();
    for settings in variants {
        if decks.is_empty() || settings.get("decks") != game.settings.json.get("decks") {
            continue;
        }
        match Setup::read(settings.get("table"), &decks, None) {
            Ok(setup) => setups.push(setup),
            Err(problem) => problems.push(problem),
        }
    }
    setups
}
