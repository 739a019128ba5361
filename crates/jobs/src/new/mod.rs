//! `new`: starts a game from a few sample cards, from an example, or from the user's own spreadsheet or decklist.

mod from_decklist;
mod from_example;
mod from_order;
mod from_sheet;

use std::path::{Path, PathBuf};

use overhand_problem::{Kind, Place, Problem};
use overhand_project::files::{GAME_FILE, LARGEST_FILE, NewFiles, shown};
use overhand_project::schema::{Schema, schema};
use overhand_project::{Need, Project, ProxyOptions, Request, SortedOrder, names};
use overhand_store as store;
use serde_json::Value;

use crate::list::list_editions;
use crate::new_files::write_new;
use crate::print::rescue_print_records;
use crate::run::run;
use crate::{Report, Result, messages};

pub use from_example::Example;
pub use from_sheet::SAMPLE_CARDS;

/// The options of `new`.
#[derive(Debug, Clone, Default)]
pub struct NewOptions {
    /// The id of an example game to copy. The other options do not apply to it.
    pub example: Option<String>,
    /// The theme to copy in, in place of the standard one.
    pub theme: Option<String>,
    /// A spreadsheet or decklist to copy in, or a link to keep.
    pub from: Option<PathBuf>,
    /// Whether `from` is a decklist. It is guessed if this is none.
    pub is_decklist: Option<bool>,
    /// The code of the cards' language.
    pub language: Option<String>,
    /// What a decklist's proxies are to be like.
    pub proxies: ProxyOptions,
}

/// Writes the files of a new game, without loading it.
pub fn write_game(folder: &Path, options: &NewOptions) -> Report {
    if let Some(example) = &options.example {
        return write_new(folder, from_example::files(folder, example));
    }
    let files = match open_decklist(options) {
        Some(decklist) => from_decklist::files(folder, &decklist, options),
        None => from_sheet::files(folder, options),
    };
    write_new(folder, files)
}

/// Writes the files of a new game, and then loads it, which looks up any Magic cards.
pub fn new(folder: &Path, options: &NewOptions) -> Report {
    let written = write_game(folder, options);
    if written.has_errors() {
        return written;
    }
    let mut request = Request::new(folder).needing(Need::Missing);
    request.proxies.cards = options.proxies.cards.clone();
    request.proxies.on_look_up = options.proxies.on_look_up;
    let listed = run(&request, |project, report| {
        if let Some(decklist) = open_decklist(options)
            && let Ok(Some(order)) = SortedOrder::of(&decklist)
        {
            report.problems.extend(order.problems);
        }
        list_editions(project, &request, report)
    });
    Report {
        outputs: written.outputs,
        ..listed
    }
}

/// Opens the file to start from, if it is a decklist.
fn open_decklist(options: &NewOptions) -> Option<Project> {
    let request = Request {
        is_decklist: options.is_decklist,
        ..Request::new(options.from.as_ref()?)
    };
    let project = Project::open(&request).ok()?;
    if project.is_decklist {
        Some(project)
    } else {
        None
    }
}

fn check_has_no_game(folder: &Path) -> Result<()> {
    let game_file = folder.join(GAME_FILE);
    if !store::exists(&game_file) {
        return Ok(());
    }
    let wording = messages::folder_holds_a_game(&shown(folder));
    Err(Problem::error(Kind::CannotWrite, wording)
        .hint(messages::choose_another_folder())
        .at(Place::file(shown(&game_file))))
}

/// A new game is named after its folder.
fn name_of_game(folder: &Path) -> String {
    let folder = store::absolute(folder);
    names::title(&folder.file_name().unwrap_or_default().to_string_lossy())
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    store::read(path, &shown(path), LARGEST_FILE)
}

/// A bare file's print records, saved tables and notes, and its record of which card is which.
fn records_of(project: &Project) -> Result<NewFiles> {
    rescue_print_records(project);
    let mut files = NewFiles::new();
    for file in store::tree(&project.home.join("state")) {
        if !file.ends_with(".lock") {
            let name = format!("state/{file}");
            let bytes = read_file(&project.home.join(&name))?;
            files.push((name, bytes));
        }
    }
    Ok(files)
}

/// Adds the schemas and then `game.json`, which is written last since it is what makes the folder a game.
fn add_settings(files: &mut NewFiles, schemas: &[Schema], game: &Value) {
    for &kind in schemas {
        files.push((kind.file(), schema(kind).into_bytes()));
    }
    files.push((GAME_FILE.to_owned(), format!("{game:#}\n").into_bytes()));
}
