//! Indexes the bundled icons and themes, so that the program parses only those that it uses.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let assets = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../assets");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    index_icons(&assets.join("icons/game-icons.json"), &out)?;
    index_themes(&assets.join("themes"), &out)
}

fn index_icons(file: &Path, out: &Path) -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={}", file.display());
    let set: serde_json::Value = serde_json::from_slice(&fs::read(file)?)?;
    let mut icons: Vec<_> = set["icons"].as_object().ok_or("no icons")?.iter().collect();
    icons.sort_by_key(|(name, _)| *name);
    let mut paths = String::new();
    let mut index = String::from("&[");
    for (name, icon) in icons {
        if icon.get("hidden").is_some() {
            continue;
        }
        let start = paths.len();
        paths += path_data(icon).ok_or("an icon is not one path")?;
        let end = paths.len();
        write!(
            index,
            "IndexEntry {{ name: {name:?}, start: {start}, end: {end} }},"
        )?;
    }
    fs::write(out.join("icon_paths.txt"), paths)?;
    Ok(fs::write(out.join("icon_index.rs"), index + "]")?)
}

/// The `d` attribute of an icon's one path.
fn path_data(icon: &serde_json::Value) -> Option<&str> {
    let (_, after) = icon["body"].as_str()?.split_once(" d=\"")?;
    after.split('"').next()
}

fn index_themes(folder: &Path, out: &Path) -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    for theme in fs::read_dir(folder)? {
        let theme = theme?;
        for file in fs::read_dir(theme.path())? {
            files.push((theme.file_name(), file?.path()));
        }
    }
    files.sort();
    let mut index = String::from("&[");
    for (theme, path) in files {
        let id = path.file_stem().ok_or("a theme's file has no name")?;
        write!(
            index,
            "BuiltIn {{ theme: {theme:?}, id: {id:?}, text: include_str!({path:?}) }},"
        )?;
    }
    Ok(fs::write(out.join("themes.rs"), index + "]")?)
}
