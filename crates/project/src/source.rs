//! Tells what the user has named: a game's folder, a pack, a spreadsheet, a decklist or a folder of pictures.

use std::io::BufRead as _;
use std::path::{Path, PathBuf};

use overhand_magic::decklist;
use overhand_paint::Digest;
use overhand_problem::{Kind, Place, Problem};
use overhand_sheet::EXTENSIONS;
use overhand_store as store;

use crate::files::{GAME_FILE, MANIFEST, PICTURE_EXTENSIONS, PICTURES, has_extension, usual_sheet};
use crate::{Result, game_pack, messages};

/// How much of a file is read to tell whether it is a decklist.
const SAMPLE_BYTES: usize = 1 << 14;

/// Where a game's files turn out to be.
pub(crate) struct Source {
    pub form: Form,
    /// The folder that the game's paths start from.
    pub root: PathBuf,
    /// The spreadsheet, link or decklist that stands for a whole game.
    pub bare_file: Option<String>,
}

/// What kind of thing was named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Pack,
    Link,
    Folder,
    File,
}

impl Source {
    /// Looks at what was named, and unpacks it if it is a pack.
    pub fn find(path: &Path) -> Result<Self> {
        let typed = path.to_string_lossy();
        if has_extension(&typed, &[game_pack::EXTENSION]) && store::Stamp::of(path).is_some() {
            return Ok(Self {
                form: Form::Pack,
                root: game_pack::unpacked(path, key_of_path(&store::absolute(path)))?,
                bare_file: None,
            });
        }
        if overhand_fetch::is_url(&typed) {
            return Ok(Self {
                form: Form::Link,
                root: PathBuf::new(),
                bare_file: Some(typed.to_string()),
            });
        }
        if store::is_folder(path) {
            return Ok(Self {
                form: Form::Folder,
                root: path.strip_prefix(".").unwrap_or(path).to_owned(),
                bare_file: bare_file_among(&store::names_in(path), &typed)?,
            });
        }

        let parent = path.parent().unwrap_or(Path::new(""));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !store::exists(path) {
            let neighbours = store::names_in(parent);
            return Err(
                Problem::error(Kind::MissingFile, messages::no_file_or_folder(&typed))
                    .hint(messages::name_a_game())
                    .at(Place::file(&*typed))
                    .suggest(&name, neighbours.iter().map(String::as_str)),
            );
        }
        let bare_file = if name == GAME_FILE {
            None
        } else {
            Some(name.into_owned())
        };
        Ok(Self {
            form: Form::File,
            root: parent.to_owned(),
            bare_file,
        })
    }

    /// Whether this is a folder with `game.json` that belongs to the user, so that records can be kept in it.
    pub fn is_own_game(&self) -> bool {
        self.form != Form::Pack && self.bare_file.is_none()
    }

    /// Whether the bare file is a decklist, by its name and its first lines. If the user `expects_proxies`, names and
    /// counts are enough.
    pub fn looks_like_decklist(&self, expects_proxies: bool) -> bool {
        let Some(name) = &self.bare_file else {
            return false;
        };
        let path = self.root.join(name);
        if store::Stamp::of(&path).is_none() {
            return false;
        }
        let Ok(mut file) = store::open(&path, name) else {
            return false;
        };
        let start = file.fill_buf().unwrap_or_default();
        let sample = &start[..start.len().min(SAMPLE_BYTES)];
        let Some(text) = overhand_sheet::decode(sample) else {
            return false;
        };
        decklist::is_one(name, &text) || expects_proxies && decklist::has_only_list_columns(&text)
    }
}

/// Tells one game's records in the cache and the library from another's.
pub(crate) fn key_of_path(path: &Path) -> Digest {
    Digest::of(path.as_os_str().as_encoded_bytes())
}

/// What stands for the game in a folder with these files, or none if the folder has a `game.json`.
fn bare_file_among(names: &[String], folder: &str) -> Result<Option<String>> {
    if names
        .iter()
        .any(|name| name.eq_ignore_ascii_case(GAME_FILE))
    {
        return Ok(None);
    }
    if let Some(sheet) = usual_sheet(names) {
        return Ok(Some(sheet));
    }
    let has_pictures = names
        .iter()
        .any(|name| has_extension(name, PICTURE_EXTENSIONS));
    let has_sheets = names.iter().any(|name| {
        has_extension(name, EXTENSIONS)
            && !has_extension(name, &["json"])
            && !name.ends_with(MANIFEST)
    });
    if has_pictures && !has_sheets {
        return Ok(Some(PICTURES.to_owned()));
    }
    Err(
        Problem::error(Kind::MissingFile, messages::no_game_in_folder(folder))
            .hint(messages::name_a_sheet_or_start_a_game())
            .at(Place::file(folder)),
    )
}
