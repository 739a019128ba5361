//! `export pack`: the whole game in one file, for a table elsewhere.

use std::collections::BTreeSet;

use overhand_json::Step;
use overhand_problem::{Kind, Place, Problem};
use overhand_store as store;
use rayon::prelude::*;
use serde_json::json;

use crate::faces::{Drafter, GroupSizes, WithBack};
use crate::game_pack::{EXTENSION, MOST_BYTES, too_large, zipped};
use crate::jobs::output::Output;
use crate::jobs::{NewFiles, each_edition};
use crate::project::{GAME_FILE, Project};
use crate::report::shown;
use crate::table::Library;
use crate::{Report, Request, Result, names, table};

/// Packed whole, as a card may need any of them.
const FOLDERS: [&str; 7] = ["templates", "fonts", "icons", "designs", "collections", "frames", "originals"];

pub(super) fn export(project: &Project, request: &Request, output: &Output, report: &mut Report) -> Result<()> {
    if request.leaves_cards_out() || request.template.is_some() {
        let problem = Problem::error(Kind::Usage, "a game pack holds the whole game, as its files have it");
        return Err(problem.hint("give these options to `overhand table` instead"));
    }
    let (mut name, mut pictures) = (None, BTreeSet::new());
    // Drawing every edition finds every file that the cards use.
    let everything = Request { all: true, language: None, variant: None, ..request.clone() };
    each_edition(project, &everything, report, |game, report| {
        for pile in &game.piles {
            let drafter = Drafter { sets_faces_apart: true, ..Drafter::with_sizes(game, pile, GroupSizes::new()) };
            let drawn: Vec<_> =
                pile.cards.par_iter().map(|card| (card, drafter.draw(card, WithBack::IfNamed).problems)).collect();
            for (card, problems) in
                drawn.into_iter().filter(|(_, problems)| name.is_none() || problems.iter().any(Problem::is_error))
            {
                report.add_card(game, pile, card, Vec::new(), problems);
            }
        }
        if name.is_none() {
            let checked = table::check(project, game);
            report.problems.extend(checked.problems);
            (name, pictures) = (Some(game.settings.name.clone()), checked.pictures);
        }
        Ok(())
    });
    let Some(name) = name.filter(|_| !report.has_errors()) else { return Ok(()) };
    let file = format!("{}.{EXTENSION}", names::file_stem(&names::slug(&name)));
    let path = output.path(&file);
    output.write(&file, &zipped(&shown(&path), &files(project, &name, pictures)?)?)?;
    report.outputs.push(shown(&path));
    Ok(())
}

fn files(project: &Project, name: &str, mut wanted: BTreeSet<String>) -> Result<NewFiles> {
    wanted.extend(project.folder.found().iter().map(|path| project.folder.name_of(path)));
    if project.bare_file.is_none() {
        wanted.extend(FOLDERS.iter().flat_map(|folder| project.folder.all_files(folder)));
    }
    let (mut files, mut total, layouts) = (NewFiles::new(), 0, Library::files(project));
    for file in wanted {
        let path = project.find(&file, &[])?;
        if file.split('/').any(|step| step.is_empty() || step.starts_with('.') || step.contains(':')) {
            let problem = Problem::error(
                Kind::NotAllowed,
                "`{file}` cannot be packed, as it is hidden or lies outside the game's folder",
            );
            return Err(problem.with("file", &file).hint("move it into the folder").at(Place::file(file)));
        }
        let mut bytes = store::read(&path, &file, MOST_BYTES)?;
        if layouts.iter().any(|(_, layout)| *layout == file) {
            let bare =
                overhand_json::with_value(&String::from_utf8_lossy(&bytes), &[Step::Key("previews".to_owned())], None);
            bytes = bare.map_or(bytes, String::into_bytes);
        }
        total += bytes.len() as u64;
        if total > MOST_BYTES {
            return Err(too_large(&file));
        }
        files.push((file, bytes));
    }
    if let Some(source) = &project.bare_file {
        let key = if project.is_decklist {
            "decklist"
        } else if source == crate::project::PICTURES {
            "images"
        } else {
            "sheet"
        };
        let game = json!({ "format": 1, "name": name, "decks": [{ key: source }] });
        files.retain(|(file, _)| file != GAME_FILE);
        files.push((GAME_FILE.to_owned(), format!("{game:#}\n").into_bytes()));
    }
    Ok(files)
}
