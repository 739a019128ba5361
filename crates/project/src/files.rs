//! The names, kinds and limits of the files that a game is made of.

use std::path::Path;

use overhand_sheet::EXTENSIONS;

/// The kinds of picture that a card can show.
pub const PICTURE_EXTENSIONS: &[&str] = &[
    "png", "jpg", "jpeg", "webp", "svg", "jfif", "jpe", "gif", "tif", "tiff",
];

/// The kinds of font file that a game can have.
pub const FONT_EXTENSIONS: &[&str] = &["ttf", "otf", "ttc"];

/// The most bytes that a picture or a font may have.
pub const LARGEST_FILE: u64 = 512 << 20;

/// The file of settings that makes a folder a game.
pub const GAME_FILE: &str = "game.json";

/// Stands for the sheet where the folder holds finished pictures instead.
pub const PICTURES: &str = ".";

/// How the name of a list that Overhand wrote ends.
pub const MANIFEST: &str = "manifest.csv";

/// The most bytes that a template or a file of settings may have.
pub const LARGEST_JSON: u64 = 16 << 20;

/// Whether a file's name ends in one of the extensions, in any letter case.
pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

/// The file called `cards`, else the only spreadsheet there is.
pub(crate) fn usual_sheet(names: &[String]) -> Option<String> {
    let mut sheets = Vec::new();
    for name in names {
        if has_extension(name, EXTENSIONS)
            && !name.starts_with(['.', '~'])
            && !name.ends_with(MANIFEST)
        {
            sheets.push(name);
        }
    }
    for extension in EXTENSIONS {
        let usual = format!("cards.{extension}");
        if let Some(name) = sheets.iter().find(|name| name.eq_ignore_ascii_case(&usual)) {
            return Some(name.to_string());
        }
    }
    sheets.retain(|name| !has_extension(name, &["json"]));
    match sheets[..] {
        [only] => Some(only.clone()),
        _ => None,
    }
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
