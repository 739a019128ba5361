//! The frame of a job: it opens the game, and loads each edition that the request asks for.

use std::collections::{BTreeSet, VecDeque};

use overhand_game::edition::{Edition, Game};
use overhand_project::settings::language_code;
use overhand_project::{Project, Request};
use overhand_proxies::load_game;

use crate::{Report, Result};

/// Opens the game and has `job` fill in the report.
pub(crate) fn run(request: &Request, job: impl FnOnce(&Project, &mut Report)) -> Report {
    let project = match Project::open(request) {
        Ok(project) => project,
        Err(problem) => return Report::of(problem),
    };
    let mut report = Report {
        folder: Some(project.folder.clone()),
        ..Report::default()
    };
    job(&project, &mut report);
    report.settle();
    report
}

/// Loads the editions that the request asks for one at a time, and calls `job` with each.
///
/// An edition that fails adds its problem to the report, and does not stop the others.
pub(crate) fn each_edition(
    project: &Project,
    request: &Request,
    report: &mut Report,
    mut job: impl FnMut(&Game, &mut Report) -> Result<()>,
) {
    let mut waiting = VecDeque::from([Edition {
        language: request.language.clone(),
        variant: request.variant.clone(),
    }]);
    while let Some(edition) = waiting.pop_front() {
        let game = match load_edition(project, request, &edition, report) {
            Ok(game) => game,
            Err(problem) => {
                report.problems.push(problem);
                continue;
            }
        };
        if request.all {
            queue_other_editions(&game, request, &edition, &mut waiting);
        }
        for pile in game.piles.iter().filter(|pile| pile.is_wanted) {
            report.add_deck(pile);
        }
        let outcome = job(&game, report);
        report.problems.extend(game.catalog.problems());
        game.assets.files.remember();
        if let Err(problem) = outcome {
            report.problems.push(problem);
        }
    }
}

fn load_edition(
    project: &Project,
    request: &Request,
    edition: &Edition,
    report: &mut Report,
) -> Result<Game> {
    let mut game = load_game(project, request, edition, &mut report.problems)?;
    // Decks that are set to another language have the plain file names, so the game's own language needs its code.
    let asks_for_games_language = edition.language.is_some() && game.edition.language.is_none();
    if asks_for_games_language && languages_of_decks(&game).is_some() {
        game.edition.language = Some(game.settings.language.clone());
    }
    Ok(game)
}

/// Queues the other languages of the edition that has just been loaded, and after the first edition, the variants.
fn queue_other_editions(
    game: &Game,
    request: &Request,
    loaded: &Edition,
    waiting: &mut VecDeque<Edition>,
) {
    if loaded.language.is_none() {
        for code in other_languages(game).into_iter().rev() {
            waiting.push_front(Edition {
                language: Some(code),
                ..loaded.clone()
            });
        }
    }
    let is_first = loaded.language == request.language && loaded.variant == request.variant;
    if is_first && loaded.variant.is_none() {
        for name in &game.settings.variants {
            waiting.push_back(Edition {
                variant: Some(name.clone()),
                ..loaded.clone()
            });
        }
    }
}

/// The languages that the decks are in when none is asked for. It is none if they are all in the game's own.
fn languages_of_decks(game: &Game) -> Option<BTreeSet<String>> {
    let mut languages = BTreeSet::new();
    for deck in &game.settings.decks {
        if deck.decklist.is_some()
            && let Some(json) = deck.json.get("language")
            && let Ok(typed) = json.string()
        {
            languages.insert(language_code(typed));
        } else {
            languages.insert(game.settings.language.clone());
        }
    }
    if languages.iter().all(|code| *code == game.settings.language) {
        return None;
    }
    Some(languages)
}

/// The languages that would give other cards than those made when none is asked for.
fn other_languages(game: &Game) -> BTreeSet<String> {
    let mut others = game.languages.clone();
    if let Some(of_decks) = languages_of_decks(game) {
        others.insert(game.settings.language.clone());
        if of_decks.len() == 1 {
            others.retain(|code| !of_decks.contains(code));
        }
    }
    others
}
