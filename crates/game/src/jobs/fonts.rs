//! Copies a font into a game: from a file, from those installed, or from the Noto downloads.

use std::path::{Path, PathBuf};

use overhand_paint::font::FontBook;
use overhand_problem::{Kind, Problem};
use overhand_store as store;

use super::add::{Destination, NewFiles, write_new};
use crate::assets::{FONT_EXTENSIONS, LARGEST_FILE};
use crate::project::has_extension;
use crate::report::shown;
use crate::{Report, Result, names};

/// Lines of a font's name, a file's path at the mirror, and its SHA-256 sum.
const DOWNLOADS: &str = include_str!("../../../../assets/fonts/downloads.txt");
const MIRROR: &str = "https://cdn.jsdelivr.net/npm";

pub fn add_font(what: &str, destination: &Destination) -> Report {
    write_new(&destination.folder(), font_files(what))
}

fn font_files(what: &str) -> Result<NewFiles> {
    if has_extension(what, FONT_EXTENSIONS) || store::exists(Path::new(what)) && !store::is_folder(Path::new(what)) {
        let (_, file) = read(Path::new(what))?;
        return Ok(vec![file]);
    }
    let mut files = NewFiles::new();
    let mut families = Vec::new();
    for (book, file) in store::font_files(FONT_EXTENSIONS).iter().filter_map(|path| read(path).ok()) {
        families.extend(book.own_families().map(str::to_owned));
        if book.has_own(what) && files.iter().all(|(name, _)| *name != file.0) {
            files.push(file);
        }
    }
    if files.is_empty() {
        files = downloaded(what)?;
    }
    if files.is_empty() && FontBook::default().has(what) {
        let note = Problem::note(Kind::MissingFont, "`{font}` comes with Overhand, so every game has it already");
        return Err(note.with("font", what));
    }
    if files.is_empty() {
        let problem = Problem::error(Kind::MissingFont, "no font `{font}` is installed").with("font", what);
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
    let extension = if has_extension(&name, FONT_EXTENSIONS) { "" } else { ".ttf" };
    Ok((book, (format!("fonts/{name}{extension}"), bytes)))
}

fn downloaded(what: &str) -> Result<NewFiles> {
    let wanted = names::slug(what).replace("-cjk", "");
    let mirror = overhand_fetch::setting("OVERHAND_FONT_URL").unwrap_or_else(|| MIRROR.to_owned());
    let lines = DOWNLOADS.lines().filter_map(|line| <[&str; 3]>::try_from(line.split(' ').collect::<Vec<_>>()).ok());
    let files = lines.filter(|[name, ..]| *name == wanted).map(|[name, path, checksum]| {
        let bytes = overhand_fetch::pinned(&format!("{}/{path}", mirror.trim_end_matches('/')), checksum)?;
        let file = PathBuf::from(path).file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok((
            if has_extension(&file, FONT_EXTENSIONS) {
                format!("fonts/{file}")
            } else {
                format!("fonts/{name}-OFL.txt")
            },
            bytes,
        ))
    });
    files.collect()
}
