//! `keep`: writes into `game.json` how the game's sheets are read at present.

use overhand_game::deck::Deck;
use overhand_game::edition::Edition;
use overhand_game::sheets::kept::{keep_reading, without_doubts};
use overhand_json::Step;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{GAME_FILE, shown};
use overhand_project::{Need, Project, Request};
use overhand_proxies::load_game;
use overhand_store as store;

use crate::run::run;
use crate::{Report, Result, list, messages};

const LARGEST_SETTINGS: u64 = 16 << 20;

/// Keeps which worksheets and tables are decks, their header rows, and the part of every column.
pub fn keep(request: &Request) -> Report {
    let request = &Request {
        is_read_only: true,
        ..request.needing(Need::Names)
    };
    let written = run(request, |project, report| match write(project, request) {
        Ok(file) => report.outputs.push(file),
        Err(problem) => report.problems.push(problem),
    });
    if written.has_errors() {
        return written;
    }
    Report {
        outputs: written.outputs,
        ..list(request)
    }
}

/// Gives the path of the file that it has written.
fn write(project: &Project, request: &Request) -> Result<String> {
    if project.bare_file.is_some() || project.is_pack {
        return Err(
            Problem::error(Kind::NotAllowed, messages::nowhere_to_keep())
                .hint(messages::start_a_game_to_keep())
                .at(Place::file(shown(&request.source))),
        );
    }
    let _turn = store::turn_to_rewrite();
    let bytes = project.read(GAME_FILE, LARGEST_SETTINGS)?;
    let mut text = overhand_sheet::decode(&bytes)
        .unwrap_or_default()
        .into_owned();
    let settings = project.json(GAME_FILE)?;
    let mut variants = vec![None];
    for variant in settings
        .get("variants")
        .into_iter()
        .flat_map(|all| all.members())
    {
        if variant.value.get("decks").is_some() {
            variants.push(Some(variant.key.to_string()));
        }
    }
    for variant in variants {
        let mut path = Vec::new();
        if let Some(name) = &variant {
            path.extend([Step::Key("variants".to_owned()), Step::Key(name.clone())]);
        }
        path.push(Step::Key("decks".to_owned()));
        let edition = Edition {
            variant,
            language: None,
        };
        let game = load_game(project, request, &edition, &mut Vec::new())?;
        let decks: Vec<&Deck> = game.piles.iter().map(|pile| &pile.deck).collect();
        text = keep_reading(&text, &path, &decks)
            .and_then(|text| without_doubts(text, &path))
            .ok_or_else(|| store::conflict(GAME_FILE))?;
    }
    let file = store::inside(project.folder.root(), GAME_FILE)?;
    store::write(&file, &overhand_sheet::encoded_like(&bytes, &text))?;
    Ok(shown(&file))
}
