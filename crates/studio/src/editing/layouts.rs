//! Layouts that are replaced whole, and the limits that no edit may pass.

use overhand_hud::{LARGEST_LAYOUT, LayoutFile, MOST_LAYOUTS, too_many_layouts};
use overhand_kit::{layout_file, layout_id};
use overhand_problem::{Kind, Problem};
use overhand_project::format::check_format;
use overhand_store::{self as store, Content};

use super::Draft;
use super::documents::keys;
use crate::{Result, messages};

/// The length of a file, or none if it does not exist.
fn size(content: &Content) -> Result<Option<usize>> {
    Ok(content.bytes()?.map(|bytes| bytes.len()))
}

impl Draft<'_> {
    /// Replaces a layout with this text, but for its id. Problems are placed in `source`, if the text came from there.
    pub(super) fn replace_layout(
        &mut self,
        id: &str,
        text: String,
        source: Option<&str>,
        was: Option<&str>,
    ) -> Result<()> {
        let file = layout_file(id);
        let source = source.unwrap_or(&file);
        if text.len() > LARGEST_LAYOUT {
            return Err(LayoutFile::too_large(source));
        }
        let json = overhand_json::parse(source, text.as_bytes())?;
        if !overhand_hud::is_layout(&json) {
            let problem = Problem::error(Kind::BadShape, messages::not_a_layout());
            return Err(problem.hint(messages::what_a_layout_is()).at(json.place));
        }
        check_format(&json)?;
        let has_right_id = json.get("id").is_some_and(|given| given.string() == Ok(id));
        let text = if has_right_id {
            text
        } else {
            overhand_json::with_value(&text, &keys(&["id"]), Some(&id.into())).unwrap_or(text)
        };
        self.replace_text(&file, text, was)
    }

    /// Refuses layouts that are too large or too many. A game that is past a limit may still be brought nearer to it.
    pub(super) fn check_layout_limits(&self) -> Result<()> {
        let mut added = 0;
        let mut removed = 0;
        for rewrite in &self.files {
            if layout_id(&rewrite.file).is_none() {
                continue;
            }
            let before = size(&rewrite.before)?;
            let after = size(&rewrite.after)?;
            if after.unwrap_or(0) > before.unwrap_or(0).max(LARGEST_LAYOUT) {
                return Err(LayoutFile::too_large(&rewrite.file));
            }
            match (before, after) {
                (None, Some(_)) => added += 1,
                (Some(_), None) => removed += 1,
                _ => {}
            }
        }
        if added <= removed {
            return Ok(());
        }
        let mut on_disk = store::names_in(&self.root.join("ui"));
        on_disk.retain(|name| layout_id(&format!("ui/{name}")).is_some());
        let count = on_disk.len() + added - removed;
        if count > MOST_LAYOUTS {
            return Err(too_many_layouts(count));
        }
        Ok(())
    }
}
