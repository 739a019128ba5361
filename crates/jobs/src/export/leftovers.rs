//! Tells by its name whether a file that Overhand has no record of writing may come from an export.

use std::path::Path;

use glob::Pattern;
use overhand_paint::raster::Format;
use overhand_project::files::{MANIFEST, PICTURE_EXTENSIONS, has_extension};
use overhand_store as store;

use super::preset::Preset;
use super::target::Target;
use crate::output::Output;

impl Target {
    /// Whether a file has a name that an export for this target gives. `file` is a path inside `folder`.
    pub(super) fn may_have_written(&self, folder: &Path, file: &str) -> bool {
        match self {
            Self::Tts => {
                is_saved_object(folder, file)
                    || matches(&format!("*-{}.*", "[0-9a-f]".repeat(12)), file)
            }
            Self::Screentop => ["index*.csv", "*-[0-9]*.*", "*-back.*"]
                .iter()
                .any(|pattern| matches(pattern, file)),
            Self::Shop(preset) => is_for_shop(preset, file),
        }
    }
}

fn matches(pattern: &str, file: &str) -> bool {
    let has_same_depth = pattern.contains('/') == file.contains('/');
    has_same_depth && Pattern::new(pattern).is_ok_and(|pattern| pattern.matches(file))
}

/// Whether a file is a Saved Object or its thumbnail, which have the same stem.
fn is_saved_object(folder: &Path, file: &str) -> bool {
    let has_both = ["json", "png"]
        .iter()
        .all(|ending| store::exists(&folder.join(file).with_extension(ending)));
    has_both && (matches("*.json", file) || matches("*.png", file))
}

fn is_for_shop(preset: &Preset, file: &str) -> bool {
    if matches(&format!("*{MANIFEST}"), file) {
        return true;
    }
    let Some(format) = preset.format else {
        return matches("*.pdf", file);
    };
    let is_picture = picture_names(preset)
        .iter()
        .any(|name| is_picture_named(name, format, file));
    let is_order_file = preset.autofill.is_some() && matches("*.xml", file);
    is_picture || is_order_file
}

/// The names that a shop's pictures have, with `{id}` and `{copies}` in them.
fn picture_names(preset: &Preset) -> [&str; 3] {
    [&preset.front_name, &preset.back_name, "all.back"]
}

fn is_picture_named(name: &str, format: Format, file: &str) -> bool {
    let name = Pattern::escape(name)
        .replace("{id}", "?*")
        .replace("{copies}", "[0-9]*");
    matches(&format!("*/{name}.{}", format.extension()), file)
}

/// Whether a file has a name that only a shop's picture would have. A card's bare id could be any picture's name.
fn is_surely_a_face(preset: &Preset, file: &str) -> bool {
    let Some(format) = preset.format else {
        return false;
    };
    picture_names(preset)
        .iter()
        .any(|name| *name != "{id}" && is_picture_named(name, format, file))
}

/// The files in `folder` that could be taken for part of the order that `output` holds.
pub(super) fn order_files_in(folder: &Path, preset: &Preset, output: &Output) -> Vec<String> {
    let mut found = Vec::new();
    for name in visible_names_in(folder) {
        if store::is_folder(&folder.join(&name)) {
            found.extend(faces_in(folder, &name, preset, output));
        } else if is_for_shop(preset, &name) && !name.ends_with(MANIFEST) {
            found.push(name);
        }
    }
    found
}

/// The pictures in one subfolder, if it is a deck of this order or of an earlier one.
fn faces_in(folder: &Path, subfolder: &str, preset: &Preset, output: &Output) -> Vec<String> {
    let mut files = Vec::new();
    for name in visible_names_in(&folder.join(subfolder)) {
        if has_extension(&name, PICTURE_EXTENSIONS) {
            files.push(format!("{subfolder}/{name}"));
        }
    }
    let is_a_deck =
        output.writes_into(subfolder) || files.iter().any(|file| is_surely_a_face(preset, file));
    if !is_a_deck {
        return Vec::new();
    }
    files.retain(|file| is_for_shop(preset, file) || !output.has_record_of(file));
    files
}

fn visible_names_in(folder: &Path) -> Vec<String> {
    let mut names = store::names_in(folder);
    names.retain(|name| !name.starts_with('.'));
    names
}
