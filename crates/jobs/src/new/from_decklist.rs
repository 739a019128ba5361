//! The files of a new deck of Magic proxies.

use std::path::Path;

use overhand_magic::pack::USUAL;
use overhand_problem::Place;
use overhand_project::files::NewFiles;
use overhand_project::schema::Schema;
use overhand_project::{Project, ProxyOptions, SortedOrder, names};
use overhand_proxies::known_language;
use overhand_sheet::MAX_FILE_BYTES;
use overhand_store as store;
use serde_json::{Value, json};

use super::{NewOptions, add_settings, from_order, name_of_game, read_file, records_of};
use crate::Result;
use crate::add::pack_files;

/// Gives the same files each time, so that running the command again goes on where a failed look-up stopped.
pub(super) fn files(folder: &Path, decklist: &Project, options: &NewOptions) -> Result<NewFiles> {
    let mut files = NewFiles::new();
    let mut decks = match SortedOrder::of(decklist)? {
        Some(order) => from_order::add_decks(decklist, &order, &mut files)?,
        None => vec![add_list(decklist, &mut files)?],
    };
    if let Some(deck) = decks.iter_mut().find(|deck| deck["decklist"].is_string()) {
        add_options(deck, decklist, &options.proxies, &mut files)?;
        files.extend(pack_files(USUAL, &mut Vec::new())?);
        if let Some(chosen) = deck["frame"]["pack"].as_str()
            && chosen != USUAL
        {
            files.extend(pack_files(chosen, &mut Vec::new())?);
        }
    }
    let mut game =
        json!({ "$schema": Schema::Game.file(), "format": 1, "name": name_of_game(folder) });
    if let Some(code) = &options.language {
        let language = known_language(code).map_err(|problem| problem.at(Place::file("--lang")))?;
        game["language"] = language.into();
    }
    game["decks"] = decks.into();
    files.extend(records_of(decklist)?);
    add_settings(&mut files, &Schema::ALL, &game);
    Ok(files)
}

/// Adds the decklist, and gives its deck's entry for `game.json`.
fn add_list(decklist: &Project, files: &mut NewFiles) -> Result<Value> {
    let name = decklist.bare_file.clone().unwrap_or_default();
    let bytes = decklist.read(&name, MAX_FILE_BYTES as u64)?;
    // A list that cannot be read starts no game.
    overhand_proxies::entries(&name, &bytes)?;
    let deck = json!({ "id": "main", "decklist": name });
    files.push((name, bytes));
    Ok(deck)
}

/// Writes the options into a deck's entry, and adds the files that they name.
fn add_options(
    deck: &mut Value,
    decklist: &Project,
    options: &ProxyOptions,
    files: &mut NewFiles,
) -> Result<()> {
    if options.tokens {
        deck["tokens"] = true.into();
    }
    if options.skip_basics {
        deck["skip_basics"] = true.into();
    }
    if let Value::Object(look) = options.look() {
        for (key, value) in look {
            deck[key] = value;
        }
    }
    if let Some(path) = &options.owned {
        let file = match path.extension() {
            Some(extension) => format!("owned.{}", extension.to_string_lossy()),
            None => "owned.txt".to_owned(),
        };
        deck["owned"] = file.as_str().into();
        files.push((file, read_file(path)?));
    }
    if let Some(id) = &options.collection {
        let stem = names::file_stem(id);
        let file = format!("collections/{stem}.json");
        let path = decklist
            .find(&file, &[])
            .unwrap_or_else(|_| store::library().join(&file));
        deck["collection"] = stem.into();
        files.push((file, read_file(&path)?));
    }
    Ok(())
}
