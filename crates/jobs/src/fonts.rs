//! Copies a font into a game: from a file, from those installed, or from the Noto downloads.

use std::path::Path;

use overhand_game::downloaded_fonts;
use overhand_game::edition::Game;
use overhand_game::faces::{Drafter, GroupSizes, WithBack};
use overhand_paint::font::FontBook;
use overhand_problem::{Kind, Problem};
use overhand_project::files::{FONT_EXTENSIONS, LARGEST_FILE, NewFiles, has_extension, shown};
use overhand_store as store;

use super::add::{Destination, write_new};
use crate::{Report, Result};

pub fn add_font(what: &str, destination: &Destination) -> Report {
    write_new(&destination.folder(), font_files(what))
}

fn font_files(what: &str) -> Result<NewFiles> {
    if has_extension(what, FONT_EXTENSIONS)
        || store::exists(Path::new(what)) && !store::is_folder(Path::new(what))
    {
        let (_, file) = read(Path::new(what))?;
        return Ok(vec![file]);
    }
    let mut files = NewFiles::new();
    let mut families = Vec::new();
    for (book, file) in store::font_files(FONT_EXTENSIONS)
        .iter()
        .filter_map(|path| read(path).ok())
    {
        families.extend(book.own_families().map(str::to_owned));
        if book.has_own(what) && files.iter().all(|(name, _)| *name != file.0) {
            files.push(file);
        }
    }
    if files.is_empty() {
        files = downloaded_fonts::fetch(what)?
            .into_iter()
            .map(|file| (file.name, file.bytes))
            .collect();
    }
    if files.is_empty() && FontBook::default().has(what) {
        let note = Problem::note(
            Kind::MissingFont,
            "`{font}` comes with Overhand, so every game has it already",
        );
        return Err(note.with("font", what));
    }
    if files.is_empty() {
        let problem =
            Problem::error(Kind::MissingFont, "no font `{font}` is installed").with("font", what);
        let problem = problem.hint("name its file, or one to download: Noto Sans SC, TC, JP or KR");
        return Err(problem.suggest(what, families.iter().map(String::as_str)));
    }
    Ok(files)
}

/// A book with the file's faces in it, and the file as a game keeps it.
fn read(path: &Path) -> Result<(FontBook, (String, Vec<u8>))> {
    let bytes = store::read(path, &shown(path), LARGEST_FILE)?;
    let mut book = FontBook::default();
    book.add(&shown(path), bytes.clone())?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let extension = if has_extension(&name, FONT_EXTENSIONS) {
        ""
    } else {
        ".ttf"
    };
    Ok((book, (format!("fonts/{name}{extension}"), bytes)))
}

/// Fetches the fonts that the cards turn out to need when they are drawn, and gives the failures.
pub(super) fn fetch_needed(game: &Game) -> Vec<Problem> {
    let mut failures = Vec::new();
    for (pile, card) in game.wanted_cards() {
        if game.edition.language.is_some()
            || card
                .fields
                .iter()
                .any(|(_, datum)| !datum.text().is_ascii())
        {
            let drawn =
                Drafter::with_sizes(game, pile, GroupSizes::new()).draw(card, WithBack::IfNamed);
            let is_failure =
                |problem: &Problem| problem.is_error() && problem.kind == Kind::MissingFont;
            failures.extend(drawn.problems.into_iter().filter(is_failure));
        }
    }
    failures
}
