//! The files of a new game whose cards are in a spreadsheet: the user's own, or the sample.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use overhand_game::assets::is_picture_name;
use overhand_game::edition::{Edition, Game};
use overhand_game::model::{Effects, Genre};
use overhand_game::sheets::kept::{TO_CONFIRM, doubts_of, reading_of};
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{FONT_EXTENSIONS, NewFiles, PICTURE_EXTENSIONS, shown};
use overhand_project::schema::Schema;
use overhand_project::{Project, Request};
use overhand_proxies::load_game;
use overhand_sheet::{MAX_FILE_BYTES, Part};
use overhand_store::Lookup;
use overhand_template::themes::STANDARD;
use serde_json::{Value, json};

use super::{NewOptions, add_settings, check_has_no_game, name_of_game, read_file, records_of};
use crate::add::theme_files;
use crate::{Result, messages};

/// The sheet, as CSV, of a game that is started from nothing.
pub const SAMPLE_CARDS: &str = include_str!("../../../../assets/starter/cards.csv");

/// The files to copy, by their paths in the new game.
type Copies = BTreeMap<String, PathBuf>;

pub(super) fn files(folder: &Path, options: &NewOptions) -> Result<NewFiles> {
    check_has_no_game(folder)?;
    let mut files = NewFiles::new();
    let mut sheet_decks = Vec::new();
    if let Some(sheet) = &options.from {
        sheet_decks = add_sheet(sheet, &mut files)?;
    }
    // A theme that the user names is for every deck, but counters are still counters.
    for deck in &mut sheet_decks {
        if options.theme.is_some() && deck.genre != Some(Genre::Counters) {
            deck.genre = None;
        }
    }
    let theme_of = |deck: &SheetDeck| deck.genre.map_or(STANDARD, Genre::theme);
    let suited = sheet_decks.first().map_or(STANDARD, theme_of);
    let main_theme = match &options.theme {
        Some(theme) => theme,
        None if sheet_decks.iter().all(|deck| theme_of(deck) == suited) => suited,
        None => STANDARD,
    };
    let main_files = theme_files(main_theme)?;
    let mut templates = Vec::new();
    for (file, _) in &main_files {
        let stem = Path::new(file).file_stem().unwrap_or_default();
        templates.push(stem.to_string_lossy().into_owned());
    }
    files.splice(..0, main_files);
    // A theme's main template has the theme's name, and the others add an ending to that.
    let main_template = templates.iter().min_by_key(|id| id.len());
    let mut layout = json!({ "template_default": main_template });
    let decks = match &options.from {
        Some(_) => with_suited_templates(sheet_decks, main_theme, &mut files)?,
        None => {
            files.push(("cards.csv".to_owned(), SAMPLE_CARDS.into()));
            if let Some(back) = templates.iter().find(|id| id.ends_with("_back")) {
                layout["back_default"] = back.as_str().into();
            }
            vec![json!({ "id": "main", "sheet": "cards.csv" })]
        }
    };
    let game = json!({
        "$schema": Schema::Game.file(),
        "format": 1,
        "name": name_of_game(folder),
        "language": options.language.as_deref().unwrap_or("en"),
        "decks": decks,
        "card_layout": layout,
    });
    add_settings(&mut files, &[Schema::Game, Schema::Template], &game);
    Ok(files)
}

/// One deck of the user's sheet.
struct SheetDeck {
    /// Its entry for `game.json`.
    entry: Value,
    genre: Option<Genre>,
}

/// Gives the decks' entries. One that the game's theme does not suit names its own template, whose theme is added.
fn with_suited_templates(
    decks: Vec<SheetDeck>,
    main_theme: &str,
    files: &mut NewFiles,
) -> Result<Vec<Value>> {
    let mut entries = Vec::new();
    for SheetDeck { mut entry, genre } in decks {
        if let Some(genre) = genre
            && genre.template() != main_theme
        {
            entry["template"] = genre.template().into();
            for file in theme_files(genre.theme())? {
                if files.iter().all(|(name, _)| *name != file.0) {
                    files.push(file);
                }
            }
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// Adds the sheet and the files that it uses, and gives its decks.
fn add_sheet(sheet: &Path, files: &mut NewFiles) -> Result<Vec<SheetDeck>> {
    let request = Request {
        is_decklist: Some(false),
        ..Request::new(sheet)
    };
    let project = Project::open(&request)?;
    let Some(name) = &project.bare_file else {
        return Err(
            Problem::error(Kind::BadSheet, messages::source_is_a_game(&shown(sheet)))
                .hint(messages::name_a_spreadsheet())
                .at(Place::file(shown(sheet))),
        );
    };
    let mut problems = Vec::new();
    let game = load_game(&project, &request, &Edition::default(), &mut problems)?;
    if game.piles.is_empty()
        && let Some(error) = problems.into_iter().find(Problem::is_error)
    {
        return Err(error);
    }

    let mut copies = Copies::new();
    if !overhand_fetch::is_url(name) {
        files.push((name.clone(), project.read(name, MAX_FILE_BYTES as u64)?));
        copies.extend(fonts_icons_and_effects(&project));
        copies.extend(pictures(&project, &game));
    }
    files.extend(records_of(&project)?);
    for (file, path) in copies {
        files.push((file, read_file(&path)?));
    }

    let mut decks = Vec::new();
    for pile in &game.piles {
        let mut entry = json!({ "id": pile.deck.id, "sheet": name });
        for (key, value) in reading_of(&pile.deck.table) {
            entry[key] = value;
        }
        if let Some(doubts) = doubts_of(&pile.deck.table).to_value() {
            entry[TO_CONFIRM] = doubts;
        }
        decks.push(SheetDeck {
            entry,
            genre: pile.genre,
        });
    }
    Ok(decks)
}

fn fonts_icons_and_effects(project: &Project) -> Copies {
    let mut files = project.folder.files("fonts", FONT_EXTENSIONS);
    files.extend(project.folder.files("icons", PICTURE_EXTENSIONS));
    files.extend(Effects::files(project).into_iter().map(|file| file.name));
    let mut copies = Copies::new();
    for file in files {
        if let Ok(path) = project.find(&file, &[]) {
            copies.insert(file, path);
        }
    }
    copies
}

/// The pictures that the cards name.
fn pictures(project: &Project, game: &Game) -> Copies {
    let mut copies = Copies::new();
    for pile in &game.piles {
        let art_key = pile
            .deck
            .column(Part::Art)
            .map(|at| &*pile.deck.table.columns[at].key);
        for (key, datum) in pile.cards.iter().flat_map(|card| card.fields.iter()) {
            let is_art = Some(key) == art_key && !datum.is_empty();
            if (is_art || is_picture_name(datum.text()))
                && !overhand_sheet::is_embedded_picture(datum.text())
                && let Lookup::Found(path) = game.assets.files.locate(datum.text())
            {
                copies.insert(path_in_new_game(project, &path), path);
            }
        }
    }
    copies
}

/// A picture keeps its path from the sheet's folder. One from outside that folder goes into `art`.
fn path_in_new_game(project: &Project, picture: &Path) -> String {
    let name = project.folder.name_of(picture);
    let is_outside = name.contains("..") || Path::new(&name).is_absolute();
    if is_outside {
        format!("art/{}", name.rsplit('/').next().unwrap_or_default())
    } else {
        name
    }
}
