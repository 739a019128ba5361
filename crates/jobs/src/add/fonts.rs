//! Copies a font from a file, from those that are installed, or from the Noto downloads.

use std::path::Path;

use overhand_game::downloaded_fonts;
use overhand_paint::font::FontBook;
use overhand_problem::{Kind, Problem};
use overhand_project::files::{FONT_EXTENSIONS, LARGEST_FILE, NewFiles, has_extension, shown};
use overhand_store as store;

use super::Destination;
use crate::new_files::write_new;
use crate::{Report, Result, messages};

/// A font's file that has been read.
struct FontFile {
    /// A book with the file's faces in it.
    book: FontBook,
    /// The path that it gets in a game.
    name: String,
    bytes: Vec<u8>,
}

/// Copies a font. `what` is a file, or the name of a family that is installed or can be downloaded.
pub fn add_font(what: &str, destination: &Destination) -> Report {
    write_new(&destination.folder(), font_files(what))
}

fn font_files(what: &str) -> Result<NewFiles> {
    let path = Path::new(what);
    let is_file = store::exists(path) && !store::is_folder(path);
    if is_file || has_extension(what, FONT_EXTENSIONS) {
        let font = FontFile::read(path)?;
        return Ok(vec![(font.name, font.bytes)]);
    }

    let mut files = NewFiles::new();
    let mut installed_families = Vec::new();
    for path in store::font_files(FONT_EXTENSIONS) {
        let Ok(font) = FontFile::read(&path) else {
            continue;
        };
        installed_families.extend(font.book.own_families().map(str::to_owned));
        if font.book.has_own(what) && files.iter().all(|(name, _)| *name != font.name) {
            files.push((font.name, font.bytes));
        }
    }
    if files.is_empty() {
        for file in downloaded_fonts::fetch(what)? {
            files.push((file.name, file.bytes));
        }
    }
    if files.is_empty() {
        return Err(nothing_to_add(what, &installed_families));
    }
    Ok(files)
}

fn nothing_to_add(family: &str, installed_families: &[String]) -> Problem {
    if FontBook::default().has(family) {
        return Problem::note(Kind::MissingFont, messages::font_is_built_in(family));
    }
    Problem::error(Kind::MissingFont, messages::font_not_installed(family))
        .hint(messages::name_a_font_file())
        .suggest(family, installed_families.iter().map(String::as_str))
}

impl FontFile {
    fn read(path: &Path) -> Result<Self> {
        let bytes = store::read(path, &shown(path), LARGEST_FILE)?;
        let mut book = FontBook::default();
        book.add(&shown(path), bytes.clone())?;
        let mut name = format!(
            "fonts/{}",
            path.file_name().unwrap_or_default().to_string_lossy()
        );
        if !has_extension(&name, FONT_EXTENSIONS) {
            name += ".ttf";
        }
        Ok(Self { book, name, bytes })
    }
}
