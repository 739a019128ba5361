//! Tells by its name whether a file that is older than its folder's ledger was written by an export.

use std::path::Path;

use glob::Pattern;
use overhand_project::files::MANIFEST;
use overhand_store as store;

use super::Target;
use super::preset::Preset;

impl Target {
    /// `file` is a path inside `folder`.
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

/// A Saved Object and its thumbnail have one name.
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
    let is_picture = [preset.front_name.as_str(), &preset.back_name, "all.back"]
        .iter()
        .any(|name| {
            let name = Pattern::escape(name)
                .replace("{id}", "?*")
                .replace("{copies}", "[0-9]*");
            matches(&format!("*/{name}.{}", format.extension()), file)
        });
    is_picture || preset.autofill.is_some() && matches("*.xml", file)
}
