//! Finds the pictures that a theme sheet names.

use std::path::{Path, PathBuf};

use overhand_paint::Digest;
use overhand_paint::image::{Header, is_svg};
use overhand_project::files::{LARGEST_FILE, PICTURE_EXTENSIONS};
use overhand_project::names;
use overhand_store::{self as store, Folder, Lookup};

use super::columns::letters;
use crate::Result;

/// How many hexadecimal digits of its digest a copied picture has at the end of its name.
const DIGEST_DIGITS: usize = 6;

/// Where the picture that a cell names was found.
pub(super) enum Picture {
    /// The game can use it as it is, by this name.
    Usable(String),
    /// It lies beside the sheet, and the game needs a copy of it in `file`.
    ToCopy {
        file: String,
        bytes: Vec<u8>,
    },
    Missing,
}

/// Looks in the game's folder, then in the sheet's folder, then among the pictures that were copied in earlier.
pub(super) fn locate(typed: &str, game: &Folder, sheet_folder: Option<&Folder>) -> Result<Picture> {
    if typed.is_empty() || overhand_fetch::is_url(typed) {
        return Ok(Picture::Usable(typed.to_owned()));
    }
    if let Some(path) = find_in(game, typed) {
        return Ok(Picture::Usable(game.name_of(&path)));
    }
    if let Some(folder) = sheet_folder
        && let Some(path) = find_in(folder, typed)
    {
        return read_to_copy(typed, &path);
    }
    match earlier_copy(game, typed) {
        Some(file) => Ok(Picture::Usable(file)),
        None => Ok(Picture::Missing),
    }
}

fn find_in(folder: &Folder, typed: &str) -> Option<PathBuf> {
    for name in [typed.to_owned(), format!("art/{typed}")] {
        if let Lookup::Found(path) = folder.find(&name, PICTURE_EXTENSIONS) {
            return Some(path);
        }
    }
    None
}

/// Fails if the file is not a picture.
fn read_to_copy(typed: &str, path: &Path) -> Result<Picture> {
    let bytes = store::read(path, typed, LARGEST_FILE)?;
    if !is_svg(&bytes) {
        Header::read(typed, &bytes)?;
    }
    let name = names::slug(&stem(path));
    let digest = names::short(Digest::of(&bytes));
    let extension = names::slug(&path.extension().unwrap_or_default().to_string_lossy());
    let file = format!("art/{name}-{digest}.{extension}");
    Ok(Picture::ToCopy { file, bytes })
}

/// A picture that was copied in earlier has the typed name, followed by a digest of its bytes.
fn earlier_copy(game: &Folder, typed: &str) -> Option<String> {
    let wanted = letters(&stem(Path::new(typed)));
    for file in game.files("art", PICTURE_EXTENSIONS) {
        if let Some((name, ending)) = stem(Path::new(&file)).rsplit_once('-')
            && is_digest(ending)
            && letters(name) == wanted
        {
            return Some(file);
        }
    }
    None
}

fn is_digest(text: &str) -> bool {
    text.len() == DIGEST_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}
