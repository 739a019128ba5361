//! Starts a game: from a few sample cards, or from the user's own spreadsheet or decklist.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use overhand_game::assets::is_picture_name;
use overhand_game::deck::Deck;
use overhand_game::edition::{Edition, Game};
use overhand_game::model::Effects;
use overhand_magic::pack::USUAL;
use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{
    FONT_EXTENSIONS, GAME_FILE, LARGEST_FILE, NewFiles, PICTURE_EXTENSIONS, shown,
};
use overhand_project::schema::{Schema, schema};
use overhand_project::{Need, Project, ProxyOptions, Request, names};
use overhand_proxies::{known_language, load_game};
use overhand_sheet::{MAX_FILE_BYTES, Part};
use overhand_store::{self as store, Lookup};
use overhand_template::themes::STANDARD;
use serde_json::{Map, Value, json};

use crate::add::{pack_files, theme_files};
use crate::list::list_editions;
use crate::new_files::write_new;
use crate::run::run;
use crate::{Report, Result};

pub const SAMPLE_CARDS: &str = include_str!("../../../assets/starter/cards.csv");

#[derive(Debug, Clone, Default)]
pub struct NewOptions {
    pub theme: Option<String>,
    /// A spreadsheet or decklist to copy in, or a link to keep.
    pub from: Option<PathBuf>,
    /// As in [`Request`].
    pub is_decklist: Option<bool>,
    pub language: Option<String>,
    pub proxies: ProxyOptions,
}

pub fn write_game(folder: &Path, options: &NewOptions) -> Report {
    let from = options.from.as_ref().map(|file| Request {
        is_decklist: options.is_decklist,
        ..Request::new(file)
    });
    let files = match from.as_ref().map(Project::open) {
        Some(Ok(project)) if project.is_decklist => proxy_files(folder, &project, options),
        _ => files(folder, options),
    };
    write_new(folder, files)
}

pub fn new(folder: &Path, options: &NewOptions) -> Report {
    let written = write_game(folder, options);
    if written.has_errors() {
        return written;
    }
    let mut request = Request::new(folder).needing(Need::Missing);
    (request.proxies.cards, request.proxies.on_look_up) =
        (options.proxies.cards.clone(), options.proxies.on_look_up);
    let listed = run(&request, |project, report| {
        list_editions(project, &request, report)
    });
    Report {
        outputs: written.outputs,
        ..listed
    }
}

/// The same files each time, so that running the command again goes on where a failed look-up stopped.
fn proxy_files(folder: &Path, project: &Project, options: &NewOptions) -> Result<NewFiles> {
    let (name, proxies) = (
        project.bare_file.clone().unwrap_or_default(),
        &options.proxies,
    );
    let list = project.read(&name, MAX_FILE_BYTES as u64)?;
    overhand_proxies::entries(&name, &list)?;
    let (mut deck, mut files) = (
        json!({ "id": "main", "decklist": name }),
        vec![(name, list)],
    );
    let flags = [
        ("tokens", proxies.tokens),
        ("skip_basics", proxies.skip_basics),
    ]
    .into_iter()
    .filter(|(_, is_set)| *is_set);
    flags.for_each(|(key, _)| deck[key] = true.into());
    proxies
        .look()
        .as_object()
        .into_iter()
        .flatten()
        .for_each(|(key, value)| deck[key] = value.clone());
    let mut copy = |from: &Path, to: String| {
        store::read(from, &shown(from), LARGEST_FILE).map(|bytes| files.push((to, bytes)))
    };
    if let Some(path) = &proxies.owned {
        let file = format!(
            "owned.{}",
            path.extension()
                .map_or("txt".into(), |extension| extension.to_string_lossy())
        );
        deck["owned"] = file.as_str().into();
        copy(path, file)?;
    }
    if let Some(id) = &proxies.collection {
        let file = format!("collections/{}.json", names::file_stem(id));
        deck["collection"] = names::file_stem(id).into();
        copy(
            &project
                .find(&file, &[])
                .unwrap_or_else(|_| store::library().join(&file)),
            file,
        )?;
    }
    let chosen = deck["frame"]["pack"]
        .as_str()
        .filter(|pack| *pack != USUAL)
        .map(str::to_owned);
    for pack in [USUAL.to_owned()].into_iter().chain(chosen) {
        files.extend(pack_files(&pack, &mut Vec::new())?);
    }
    let mut game = json!({ "$schema": Schema::Game.file(), "format": 1, "name": name_of(folder) });
    if let Some(code) = &options.language {
        game["language"] = known_language(code)
            .map_err(|problem| problem.at(Place::file("--lang")))?
            .into();
    }
    game["decks"] = json!([deck]);
    files.extend(records_of(project)?);
    Ok(with_game(files, &Schema::ALL, &game))
}

fn name_of(folder: &Path) -> String {
    names::title(
        &store::absolute(folder)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy(),
    )
}

fn with_game(mut files: NewFiles, schemas: &[Schema], game: &Value) -> NewFiles {
    files.extend(
        schemas
            .iter()
            .map(|kind| (kind.file(), schema(*kind).into_bytes())),
    );
    // Last, since it is what makes the folder a game.
    files.push((GAME_FILE.to_owned(), format!("{game:#}\n").into_bytes()));
    files
}

fn files(folder: &Path, options: &NewOptions) -> Result<NewFiles> {
    if store::exists(&folder.join(GAME_FILE)) {
        let problem = Problem::error(Kind::CannotWrite, "`{folder}` holds a game already")
            .with("folder", shown(folder));
        return Err(problem
            .hint("choose another folder")
            .at(Place::file(shown(&folder.join(GAME_FILE)))));
    }
    let theme = options.theme.as_deref().unwrap_or(STANDARD);
    let mut files = theme_files(theme)?;
    let stems = files
        .iter()
        .filter_map(|(name, _)| Some(Path::new(name).file_stem()?.to_str()?.to_owned()));
    let stems: Vec<String> = stems.collect();
    let mut layout = json!({ "template_default": stems.iter().min_by_key(|stem| stem.len()) });
    let decks = match &options.from {
        Some(sheet) => decks_from(sheet, &mut files)?,
        None => {
            files.push(("cards.csv".to_owned(), SAMPLE_CARDS.into()));
            if let Some(back) = stems.iter().find(|stem| stem.ends_with("_back")) {
                layout["back_default"] = back.as_str().into();
            }
            vec![json!({ "id": "main", "sheet": "cards.csv" })]
        }
    };
    let game = json!({
        "$schema": Schema::Game.file(), "format": 1, "name": name_of(folder),
        "language": options.language.as_deref().unwrap_or("en"), "decks": decks, "card_layout": layout,
    });
    Ok(with_game(files, &[Schema::Game, Schema::Template], &game))
}

/// Describes the sheet's decks, and adds the sheet and the files that it uses to `files`.
fn decks_from(sheet: &Path, files: &mut NewFiles) -> Result<Vec<Value>> {
    let request = Request {
        is_decklist: Some(false),
        ..Request::new(sheet)
    };
    let project = Project::open(&request)?;
    let name = project.bare_file.clone().ok_or_else(|| {
        let problem =
            Problem::error(Kind::BadSheet, "`{file}` is a game already").with("file", shown(sheet));
        problem
            .hint("name a spreadsheet, or copy the folder")
            .at(Place::file(shown(sheet)))
    })?;
    let mut problems = Vec::new();
    let game = load_game(&project, &request, &Edition::default(), &mut problems)?;
    if let Some(problem) = problems
        .into_iter()
        .find(|problem| problem.is_error() && game.piles.is_empty())
    {
        return Err(problem);
    }
    let mut copies = BTreeMap::new();
    if !overhand_fetch::is_url(&name) {
        files.push((name.clone(), project.read(&name, MAX_FILE_BYTES as u64)?));
        let own = [
            project.folder.files("fonts", FONT_EXTENSIONS),
            project.folder.files("icons", PICTURE_EXTENSIONS),
        ];
        let own = own
            .into_iter()
            .flatten()
            .chain(Effects::files(&project).into_iter().map(|(_, file)| file));
        copies.extend(own.filter_map(|file| Some((file.clone(), project.find(&file, &[]).ok()?))));
        copies.extend(pictures(&project, &game));
    }
    files.extend(records_of(&project)?);
    for (name, path) in copies {
        files.push((name, store::read(&path, &shown(&path), LARGEST_FILE)?));
    }
    Ok(game
        .piles
        .iter()
        .map(|pile| describe(&pile.deck, &name, game.piles.len() > 1))
        .collect())
}

/// A bare file's print records, saved tables and notes, and its record of which card is which.
fn records_of(project: &Project) -> Result<NewFiles> {
    super::print::rescue_print_records(project);
    let mut files = NewFiles::new();
    for file in store::tree(&project.home.join("state"))
        .into_iter()
        .filter(|file| !file.ends_with(".lock"))
    {
        let name = format!("state/{file}");
        let path = project.home.join(&name);
        files.push((name, store::read(&path, &shown(&path), LARGEST_FILE)?));
    }
    Ok(files)
}

/// The pictures that the cards name, each with its path in the new game.
fn pictures(project: &Project, game: &Game) -> BTreeMap<String, PathBuf> {
    let mut found = BTreeMap::new();
    for pile in &game.piles {
        let art = pile
            .deck
            .column(Part::Art)
            .map(|at| &*pile.deck.table.columns[at].key);
        for (key, datum) in pile.cards.iter().flat_map(|card| card.fields.iter()) {
            if (is_picture_name(datum.text()) || Some(key) == art && !datum.is_empty())
                && let Lookup::Found(path) = game.assets.files.locate(datum.text())
            {
                let name = project.folder.name_of(&path);
                let is_outside = name.contains("..") || Path::new(&name).is_absolute();
                let file = name.rsplit('/').next().unwrap_or_default();
                found.insert(
                    if is_outside {
                        format!("art/{file}")
                    } else {
                        name
                    },
                    path,
                );
            }
        }
    }
    found
}

/// With each column's part written out, so that a wrong guess is easy to correct.
fn describe(deck: &Deck, sheet: &str, is_one_of_several: bool) -> Value {
    let mut entry = json!({ "id": deck.id, "sheet": sheet });
    if is_one_of_several && let Some(worksheet) = deck.table.place.worksheet.as_deref() {
        entry["worksheet"] = worksheet.into();
    }
    let columns = deck
        .table
        .columns
        .iter()
        .filter(|column| column.part != Part::Translation);
    entry["columns"] = columns
        .map(|column| (column.key.clone(), column.part.name().into()))
        .collect::<Map<_, _>>()
        .into();
    entry
}
