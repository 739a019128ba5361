//! Finds the font files on this computer.

use std::env;
use std::path::PathBuf;

use crate::folder::Folder;
use crate::places::library;

const SYSTEM_FOLDERS: [&str; 4] = [
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
];

/// The font files in the user's library, then those installed on this computer.
pub fn font_files(extensions: &[&str]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for folder in font_folders() {
        if let Some(parent) = folder.parent()
            && let Some(name) = folder.file_name().and_then(|name| name.to_str())
        {
            for file in Folder::new(parent, &[]).files(name, extensions) {
                files.push(parent.join(file));
            }
        }
    }
    files
}

fn font_folders() -> Vec<PathBuf> {
    let user_folders = [
        Some(library().join("fonts")),
        dirs::font_dir(),
        dirs::home_dir().map(|home| home.join(".fonts")),
        dirs::data_local_dir().map(|data| data.join("Microsoft/Windows/Fonts")),
        env::var_os("WINDIR").map(|windows| PathBuf::from(windows).join("Fonts")),
    ];
    let mut folders: Vec<PathBuf> = user_folders.into_iter().flatten().collect();
    folders.extend(SYSTEM_FOLDERS.map(PathBuf::from));
    folders
}
