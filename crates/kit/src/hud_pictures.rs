//! Finds the pictures that a HUD may show.

use std::collections::BTreeSet;

use glob::{MatchOptions, Pattern};
use overhand_game::edition::{Game, Pile};
use overhand_game::faces::{Drafter, GroupSizes, WithBack};
use overhand_hud::{Pictures, may_be_shown};
use overhand_json::Json;
use overhand_problem::{Kind, Problem, Text};
use overhand_project::Project;
use overhand_project::settings::Mention;
use overhand_store::{self as store, Lookup};
use rayon::prelude::*;

use crate::{Result, messages};

/// The pattern that applies when the settings have no `assets`.
const USUAL_ASSETS: &str = "ui/**";

/// The pictures that the settings list as `assets`, less those that a card shows, which could give a card away.
pub(crate) fn allowed(project: &Project, game: &Game, settings: &Json) -> Result<Pictures> {
    let mut files = listed_assets(project, settings)?;
    files.retain(|file| {
        matches!(project.folder.find(file, &[]), Lookup::Found(_))
            && store::inside(project.folder.root(), file).is_ok()
    });
    for pile in &game.piles {
        if files.is_empty() {
            break;
        }
        let art = pictures_on_cards(game, pile);
        files.retain(|file| !art.contains(file));
    }
    Ok(files.into_iter().collect())
}

/// The files that `assets` lists, less those that it marks as loaded on demand.
fn listed_assets(project: &Project, settings: &Json) -> Result<BTreeSet<String>> {
    let Some(entries) = settings.get("assets") else {
        let usual = Mention {
            text: USUAL_ASSETS.to_owned(),
            place: settings.place.clone(),
        };
        return matching_files(project, usual);
    };
    let mut listed = BTreeSet::new();
    let mut on_demand = BTreeSet::new();
    for entry in entries.array()? {
        let is_on_demand = entry.get("on_demand").map_or(Ok(false), Json::boolean)?;
        // An entry is a pattern, or an object that has one as its `path`.
        let pattern = Mention::read(entry.get("path").unwrap_or(entry))?;
        let files = matching_files(project, pattern)?;
        if is_on_demand {
            on_demand.extend(files);
        } else {
            listed.extend(files);
        }
    }
    listed.retain(|file| !on_demand.contains(file));
    Ok(listed)
}

/// The pictures that match a pattern, or that lie in the folder which it names.
fn matching_files(project: &Project, mention: Mention) -> Result<BTreeSet<String>> {
    let text = mention.text.trim_start_matches("./").replace('\\', "/");
    let pattern = Pattern::new(&text).map_err(|error| {
        let wording = messages::bad_pattern(&text, Text::verbatim(error.msg));
        Problem::error(Kind::BadValue, wording).at(mention.place)
    })?;
    let options = MatchOptions {
        require_literal_separator: true,
        ..MatchOptions::new()
    };
    let as_folder = format!("{}/", text.trim_end_matches('/'));
    // Only the folders that match the pattern's first part are searched.
    let first_part = text.split('/').next().unwrap_or_default();
    let top_pattern = Pattern::new(first_part).unwrap_or_default();

    let mut matching = BTreeSet::new();
    for top in project.folder.names() {
        if !top_pattern.matches(&top) || top == "out" || top == "state" {
            continue;
        }
        let mut files = project.folder.all_files(&top);
        // The name may be that of a file and not of a folder.
        files.push(top);
        for file in files {
            let is_listed = pattern.matches_with(&file, options) || file.starts_with(&as_folder);
            if is_listed && may_be_shown(&file) {
                matching.insert(file);
            }
        }
    }
    Ok(matching)
}

/// The name of every picture that is drawn on a card of this deck.
fn pictures_on_cards(game: &Game, pile: &Pile) -> BTreeSet<String> {
    let drafter = Drafter {
        sets_faces_apart: true,
        ..Drafter::with_sizes(game, pile, GroupSizes::new())
    };
    let names = pile.cards.par_iter().flat_map_iter(|card| {
        let drawn = drafter.draw(card, WithBack::IfNamed);
        let mut names = Vec::new();
        for face in drawn.faces() {
            for (image, _) in &face.images {
                names.push(image.name().to_owned());
            }
        }
        names
    });
    names.collect()
}
