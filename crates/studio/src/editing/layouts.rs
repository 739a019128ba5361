//! Layouts that are replaced whole, and the limits that no edit may pass.

use overhand_hud::{LARGEST_LAYOUT, LayoutFile, MOST_LAYOUTS, too_many_layouts};
use overhand_kit::{layout_file, layout_id};
use overhand_problem::{Kind, Problem};
use overhand_project::format::check_format;
use overhand_store::{self as store, Content};

use super::Draft;
use super::documents::keys;
use crate::Result;

fn size(content: &Content) -> Result<Option<usize>> {
    Ok(content.bytes()?.map(|bytes| bytes.len()))
}

impl Draft<'_> {
    pub(super) fn layout(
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
            let problem = Problem::error(Kind::BadShape, "this is not a HUD layout");
            return Err(problem
                .hint("a layout is an object with a list of `widgets`")
                .at(json.place));
        }
        check_format(&json)?;
        let text = match json.get("id").map(|own| own.string() == Ok(id)) {
            Some(true) => text,
            _ => overhand_json::with_value(&text, &keys(&["id"]), Some(&id.into())).unwrap_or(text),
        };
        self.text(&file, text, was)
    }

    /// A game that is past a limit already may still be brought nearer to it.
    pub(super) fn check_layout_limits(&self) -> Result<()> {
        let mut added = 0;
        for rewrite in self
            .files
            .iter()
            .filter(|rewrite| layout_id(&rewrite.file).is_some())
        {
            let (before, after) = (size(&rewrite.before)?, size(&rewrite.after)?);
            if after > before.max(Some(LARGEST_LAYOUT)) {
                return Err(LayoutFile::too_large(&rewrite.file));
            }
            added += isize::from(after.is_some()) - isize::from(before.is_some());
        }
        let Ok(added @ 1..) = usize::try_from(added) else {
            return Ok(());
        };
        let names = store::names_in(&self.root.join("ui"));
        let count = added
            + names
                .iter()
                .filter_map(|name| layout_id(&format!("ui/{name}")).map(drop))
                .count();
        if count > MOST_LAYOUTS {
            Err(too_many_layouts(count))
        } else {
            Ok(())
        }
    }
}
