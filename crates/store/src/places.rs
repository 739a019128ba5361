//! The user's own folders, which all games share.

use std::env;
use std::path::PathBuf;

/// The folder that an environment variable names, or else Overhand's own in `system_folder`.
fn user_folder(variable: &str, system_folder: Option<PathBuf>) -> PathBuf {
    match env::var_os(variable) {
        Some(chosen) if !chosen.is_empty() => chosen.into(),
        _ => system_folder.unwrap_or_else(env::temp_dir).join("overhand"),
    }
}

/// The folder for downloads and whatever else can be made again.
pub fn user_cache() -> PathBuf {
    user_folder("OVERHAND_CACHE", dirs::cache_dir())
}

/// The folder of the templates and fonts that the user keeps for all games.
pub fn library() -> PathBuf {
    user_folder("OVERHAND_LIBRARY", dirs::data_dir())
}
