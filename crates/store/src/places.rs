//! The user's own folders, which all games share.

use std::env;
use std::path::{Path, PathBuf};

use overhand_problem::Problem;

const ALLOWED: &str = "allowed-folders.txt";
const LAST_GAME: &str = "last-game.txt";

fn place(variable: &str, system: Option<PathBuf>) -> PathBuf {
    let chosen = env::var_os(variable)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from);
    chosen.unwrap_or_else(|| system.unwrap_or_else(env::temp_dir).join("overhand"))
}

pub fn user_cache() -> PathBuf {
    place("OVERHAND_CACHE", dirs::cache_dir())
}

/// The templates and fonts that the user keeps for all games.
pub fn library() -> PathBuf {
    place("OVERHAND_LIBRARY", dirs::data_dir())
}

/// The game to open when none is named: the one here, else the last that was opened, else a first one among the documents.
pub fn usual_game() -> PathBuf {
    let last = std::fs::read_to_string(user_cache().join(LAST_GAME))
        .ok()
        .map(PathBuf::from);
    let known = [Some(PathBuf::from(".")), last]
        .into_iter()
        .flatten()
        .find(|folder| folder.join("game.json").is_file());
    known.unwrap_or_else(|| {
        dirs::document_dir()
            .or_else(dirs::home_dir)
            .unwrap_or_default()
            .join("My game")
    })
}

pub fn remember_game(folder: &Path) {
    _ = crate::write(
        &user_cache().join(LAST_GAME),
        crate::absolute(folder).to_string_lossy().as_bytes(),
    );
}

/// The font files in the user's library, then those installed on this computer.
pub fn font_files(extensions: &[&str]) -> Vec<PathBuf> {
    let under = |base: Option<PathBuf>, inside: &str| base.map(|base| base.join(inside));
    let users = [
        Some(library().join("fonts")),
        dirs::font_dir(),
        under(dirs::home_dir(), ".fonts"),
        under(dirs::data_local_dir(), "Microsoft/Windows/Fonts"),
        under(env::var_os("WINDIR").map(PathBuf::from), "Fonts"),
    ];
    let system = [
        "/usr/share/fonts",
        "/usr/local/share/fonts",
        "/Library/Fonts",
        "/System/Library/Fonts",
    ];
    let folders = users.into_iter().flatten().chain(system.map(PathBuf::from));
    let files = folders.filter_map(|folder| {
        let (parent, name) = (folder.parent()?.to_owned(), folder.file_name()?.to_str()?);
        Some(
            crate::Folder::new(&parent, &[])
                .files(name, extensions)
                .into_iter()
                .map(move |file| parent.join(file)),
        )
    });
    files.flatten().collect()
}

/// The folders outside a game that its art may lie in.
pub fn allowed() -> Vec<PathBuf> {
    let list = std::fs::read_to_string(library().join(ALLOWED)).unwrap_or_default();
    list.lines()
        .map(PathBuf::from)
        .filter(|path| path.is_absolute())
        .collect()
}

/// Adds a folder to those allowed, and gives the file that lists them.
pub fn allow(folder: &Path) -> Result<PathBuf, Problem> {
    let real = folder
        .canonicalize()
        .map_err(|error| crate::cannot_read(&folder.display().to_string(), &error))?;
    let _turn = crate::turn_to_rewrite();
    let mut folders = allowed();
    if !folders.contains(&real) {
        folders.push(real);
    }
    let list: String = folders
        .iter()
        .map(|folder| format!("{}\n", folder.display()))
        .collect();
    let file = library().join(ALLOWED);
    crate::write(&file, list.as_bytes()).map(|()| file)
}

/// A secret that only this user can read, kept from run to run. `fresh` is it if there is none like it yet.
pub fn secret(name: &str, fresh: String) -> String {
    let is_like = |kept: &str| {
        kept.len() == fresh.len() && kept.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    kept_secret(name, &fresh, is_like)
}

/// As [`secret`], for one of any form.
pub fn kept_secret(name: &str, fresh: &str, is_sound: impl Fn(&str) -> bool) -> String {
    use std::io::Write as _;
    let path = user_cache().join(name);
    // Without a cache of the user's own, the folder is one that everyone can write to.
    if dirs::cache_dir().is_none() && env::var_os("OVERHAND_CACHE").is_none() {
        return fresh.to_owned();
    }
    std::fs::read_to_string(&path)
        .ok()
        .filter(|kept| is_sound(kept))
        .unwrap_or_else(|| {
            let file = std::fs::create_dir_all(user_cache())
                .and_then(|()| tempfile::NamedTempFile::new_in(user_cache()));
            _ = file.and_then(|mut file| {
                file.write_all(fresh.as_bytes())
                    .and_then(|()| Ok(file.persist(&path)?))
            });
            fresh.to_owned()
        })
}
