//! The names, kinds and limits of the files that a game is made of.

use std::path::Path;

use overhand_sheet::EXTENSIONS;

pub const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "webp", "svg"];

pub const FONT_EXTENSIONS: &[&str] = &["ttf", "otf", "ttc"];

pub const LARGEST_FILE: u64 = 512 << 20;

pub const GAME_FILE: &str = "game.json";

/// Stands for the sheet where the folder holds finished pictures instead.
pub const PICTURES: &str = ".";

/// How the name of a list that Overhand wrote ends.
pub const MANIFEST: &str = "manifest.csv";

pub const LARGEST_JSON: u64 = 16 << 20;

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

/// The file called `cards`, else the only spreadsheet there is.
pub(crate) fn usual_sheet(names: &[String]) -> Option<String> {
    let is_sheet = |name: &&String| {
        has_extension(name, EXTENSIONS)
            && !name.starts_with(['.', '~'])
            && !name.ends_with(MANIFEST)
    };
    let sheets: Vec<&String> = names.iter().filter(is_sheet).collect();
    let named = EXTENSIONS.iter().find_map(|extension| {
        sheets
            .iter()
            .find(|name| name.eq_ignore_ascii_case(&format!("cards.{extension}")))
    });
    let mut others = sheets.iter().filter(|name| !has_extension(name, &["json"]));
    named
        .or(others.next().filter(|_| others.next().is_none()))
        .map(|name| name.to_string())
}

/// Files to write: each one's path inside the game, and its bytes.
pub type NewFiles = Vec<(String, Vec<u8>)>;

/// A path as reports give it, with `/` on every system.
pub fn shown(path: &Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) {
        text.replace('\\', "/")
    } else {
        text.into_owned()
    }
}
