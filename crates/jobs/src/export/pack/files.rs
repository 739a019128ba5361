//! Chooses the files of a pack, and writes its `game.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use overhand_game::downloaded_fonts;
use overhand_game::sheets::packed::PackedCards;
use overhand_json::Step;
use overhand_kit::Library;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{GAME_FILE, NewFiles, PICTURE_EXTENSIONS, PICTURES, has_extension};
use overhand_project::game_pack::{MOST_BYTES, too_large};
use overhand_project::settings::keys::PACKED_CARDS;
use overhand_project::usage::Usage;
use overhand_project::{Project, names};
use overhand_store as store;
use serde_json::{Value, json};

use super::EMBEDDED;
use super::cards::PackedPictures;
use super::contents::Contents;
use crate::{Result, messages};

/// The keys of a deck's entry that describe its sheet, which the pack does not have.
const SHEET_KEYS: [&str; 8] = [
    "sheet",
    "to_confirm",
    "worksheet",
    "table",
    "sideways",
    "header_row",
    "columns",
    "combine",
];

/// The files so far, by their names in the pack.
#[derive(Default)]
struct Packing {
    files: BTreeMap<String, Vec<u8>>,
    total_bytes: u64,
}

impl Packing {
    fn add(&mut self, file: &str, bytes: Vec<u8>) -> Result<()> {
        self.total_bytes += bytes.len() as u64;
        if self.total_bytes > MOST_BYTES {
            return Err(too_large(file));
        }
        self.files.insert(file.to_owned(), bytes);
        Ok(())
    }

    fn copy(&mut self, file: &str, path: &Path) -> Result<()> {
        if !is_plain_path(file) {
            return Err(
                Problem::error(Kind::NotAllowed, messages::cannot_be_packed(file))
                    .hint(messages::move_into_the_folder())
                    .at(Place::file(file)),
            );
        }
        if self.files.contains_key(file) {
            Ok(())
        } else {
            self.add(file, store::read(path, file, MOST_BYTES)?)
        }
    }
}

/// Whether a path stays inside the game's folder, and has no hidden step.
fn is_plain_path(file: &str) -> bool {
    file.split('/')
        .all(|step| !step.is_empty() && !step.starts_with('.') && !step.contains(':'))
}

/// Every file of the pack but its manifest.
pub(super) fn all(
    project: &Project,
    contents: &Contents,
    usage: &Usage,
    notes: &mut Vec<Problem>,
) -> Result<NewFiles> {
    let mut packing = Packing::default();
    let pictures = add_pictures(project, usage, &mut packing)?;
    for family in usage.fonts.lock().iter() {
        for file in downloaded_fonts::fetch(family)? {
            packing.add(&file.name, file.bytes)?;
        }
    }
    let scripts = add_game_files(project, contents, &mut packing)?;
    for (file, text) in &contents.rewritten {
        packing.add(file, text.clone().into_bytes())?;
    }

    let mut game = settings_without_sheets(project, contents);
    let mut usual_cards = PackedCards::default();
    for (variant, variant_cards) in &contents.variants {
        variant_cards.check_results(&usage.cells, &scripts)?;
        let cards = variant_cards.packed(&usage.cells, &scripts, &pictures, notes);
        if variant.is_some() && cards == usual_cards {
            continue;
        }
        let file = match variant {
            Some(name) => format!("packed/cards.{}.json", names::file_stem(name)),
            None => "packed/cards.json".to_owned(),
        };
        let bytes = serde_json::to_vec(&cards)
            .map_err(|error| store::cannot_write(Path::new(&file), &error.into()))?;
        packing.add(&file, bytes)?;
        match variant {
            Some(name) => game["variants"][name][PACKED_CARDS] = file.into(),
            None => {
                game[PACKED_CARDS] = file.into();
                usual_cards = cards;
            }
        }
    }
    packing.add(GAME_FILE, format!("{game:#}\n").into_bytes())?;
    Ok(packing.files.into_iter().collect())
}

/// Adds the game's own files, and gives the text of all its scripts. A HUD layout goes in without its previews.
fn add_game_files(project: &Project, contents: &Contents, packing: &mut Packing) -> Result<String> {
    let layouts = Library::files(project);
    let mut scripts = String::new();
    for file in needed_game_files(project, contents) {
        packing.copy(&file, &project.find(&file, &[])?)?;
        let Some(bytes) = packing.files.get_mut(&file) else {
            continue;
        };
        if has_extension(&file, &["js"]) {
            scripts += &String::from_utf8_lossy(bytes);
        } else if layouts.iter().any(|layout| layout.file == file) {
            let text = String::from_utf8_lossy(bytes);
            let previews = [Step::Key("previews".to_owned())];
            if let Some(without_previews) = overhand_json::with_value(&text, &previews, None) {
                *bytes = without_previews.into_bytes();
            }
        }
    }
    Ok(scripts)
}

/// Adds the pictures that the cards show, and gives each one's file by what the game calls it.
fn add_pictures(project: &Project, usage: &Usage, packing: &mut Packing) -> Result<PackedPictures> {
    let mut files = BTreeMap::new();
    for (typed, path) in usage.pictures.lock().iter() {
        let mut file = project.folder.name_of(path);
        if overhand_fetch::is_url(typed) || !is_plain_path(&file) {
            // A picture is known by its content, so the ending only has to be one that a picture may have.
            let ending = PICTURE_EXTENSIONS
                .iter()
                .find(|ending| has_extension(typed, &[ending]))
                .unwrap_or(&"png");
            let key = overhand_game::assets::picture_key(typed);
            file = format!("{EMBEDDED}{key}.{ending}");
        }
        packing.copy(&file, path)?;
        files.insert(typed.clone(), file);
    }
    for path in usage.linked_files.lock().iter() {
        packing.copy(&project.folder.name_of(path), path)?;
    }
    Ok(files)
}

/// The game's own files that go in as they are: all that were read, less those that no card turned out to need.
fn needed_game_files(project: &Project, contents: &Contents) -> BTreeSet<String> {
    let mut files = BTreeSet::new();
    for path in project.folder.found() {
        let file = project.folder.name_of(&path);
        let folder = file
            .split_once('/')
            .map_or("", |(folder, _)| folder)
            .to_lowercase();
        let is_needed = match &*folder {
            // `contents` lists the templates, designs and collections that are in use.
            "templates" | "designs" | "collections" | "state" | "packed" => false,
            // Magic's pictures are kept whichever style shows them.
            "originals" | "frames" => true,
            _ => !has_extension(&file, PICTURE_EXTENSIONS) && !file.eq_ignore_ascii_case(GAME_FILE),
        };
        if is_needed && !contents.sheets.contains(&path) {
            files.insert(file);
        }
    }
    if project.bare_file.is_none() {
        for file in project.folder.all_files("fonts") {
            let name = file.to_lowercase();
            let is_licence = name.contains("ofl") || name.contains("licen");
            if is_licence {
                files.insert(file);
            }
        }
        files.extend(project.folder.all_files("frames"));
    }
    files.extend(contents.files.iter().cloned());
    files.retain(|file| !contents.rewritten.contains_key(file));
    files
}

/// `game.json` without its comments, and without a word of where the cards came from.
fn settings_without_sheets(project: &Project, contents: &Contents) -> Value {
    let mut game = match project.bare_file.as_deref() {
        Some(PICTURES) => json!({ "format": 1, "decks": [{ "images": PICTURES }] }),
        Some(_) => json!({ "format": 1 }),
        None => contents.settings.to_value(),
    };
    game["name"] = match contents.settings.get("name") {
        Some(name) => name.to_value(),
        None => project.default_name().into(),
    };
    remove_sheets(&mut game, &contents.settings);
    if let Some(variants) = contents.settings.get("variants") {
        for variant in variants.members() {
            remove_sheets(&mut game["variants"][&*variant.key], &variant.value);
        }
    }
    game
}

/// Removes every mention of a sheet from the game's or a variant's settings. `written` is `settings` as the game's own file has it.
fn remove_sheets(settings: &mut Value, written: &overhand_json::Json) {
    let Some(settings) = settings.as_object_mut() else {
        return;
    };
    settings.shift_remove(PACKED_CARDS);
    if let Some(decks) = settings.get_mut("decks").and_then(Value::as_array_mut) {
        for deck in decks.iter_mut().filter_map(Value::as_object_mut) {
            deck.retain(|key, _| !SHEET_KEYS.contains(&key.as_str()));
        }
    }
    if let Some(tables) = settings.get_mut("tables").and_then(Value::as_object_mut) {
        let table_of = |name: &str| written.get("tables")?.get(name);
        tables.retain(|name, _| !table_of(name).is_some_and(overhand_game::sheets::is_pointer));
    }
}
