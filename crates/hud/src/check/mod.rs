//! Reads layouts and attaches them, with every error and warning on the way.
//!
//! A file's shape is checked against the schema in `shape`. The modules here check what a schema cannot say.

mod bindings;
mod calls;
mod file;
pub(crate) mod lenient;
mod widget;

use std::collections::BTreeSet;

use overhand_json::Json;
use overhand_problem::{Kind, Place, Problem};

use crate::hud::Hud;
use crate::messages;
use crate::pictures::Pictures;
use crate::shape::schema;

pub use calls::check_calls;
pub use file::LayoutFile;

/// The most layouts that a game can have.
pub const MOST_LAYOUTS: usize = 32;
/// The most layouts that one variant can attach.
pub const MOST_ATTACHED: usize = 8;
/// The most bytes in a layout's file.
pub const LARGEST_LAYOUT: usize = 256 << 10;

/// The things of a game that a layout may name.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The pictures that it may draw.
    pub pictures: &'a Pictures,
    /// The names of the variants.
    pub variants: &'a [String],
    /// The ids of the seats.
    pub seats: &'a [String],
    /// The ids of the zones.
    pub zones: &'a [String],
}

/// Whether a file is meant as a layout, whatever its faults. It is if it has a list of widgets, or if it has `state`
/// and no key that a layout could not have.
pub fn is_layout(json: &Json) -> bool {
    if let Some(widgets) = json.get("widgets") {
        return widgets.array().is_ok();
    }
    let is_layout_key =
        |key: &str| schema()["properties"].get(key).is_some() || key.starts_with(['$', '_']);
    json.get("state").is_some()
        && json
            .members()
            .iter()
            .all(|member| is_layout_key(&member.key))
}

/// The error for a game that has `count` layouts, which is more than [`MOST_LAYOUTS`].
pub fn too_many_layouts(count: usize) -> Problem {
    Problem::error(
        Kind::TooManyLayouts,
        messages::too_many_layouts(count, MOST_LAYOUTS),
    )
    .hint(messages::delete_unused_layouts())
    .at(Place::file("ui"))
}

/// The error for attaching `count` layouts, if that is more than [`MOST_ATTACHED`].
pub fn too_many_attached(count: usize) -> Option<Problem> {
    if count <= MOST_ATTACHED {
        return None;
    }
    let wording = messages::too_many_attached(count, MOST_ATTACHED);
    Some(Problem::error(Kind::TooManyAttached, wording).hint(messages::attach_fewer_layouts()))
}

/// Joins the layouts of one variant into its HUD, and leaves out those that have errors.
///
/// `listed_at` is where the variant lists its layouts, and `scripts` is the text of all its scripts.
pub fn attach(
    files: &[&LayoutFile],
    listed_at: &Place,
    scripts: &str,
    pictures: &Pictures,
    problems: &mut Vec<Problem>,
) -> Hud {
    if let Some(problem) = too_many_attached(files.len()) {
        problems.push(problem.at(listed_at.clone()));
    }
    let mut widget_ids = BTreeSet::new();
    let mut layouts = Vec::new();
    for file in files.iter().take(MOST_ATTACHED) {
        problems.extend(file.unhandled_buttons(scripts));
        problems.extend(file.unbound(files));
        let duplicates = file.duplicate_widgets(&mut widget_ids);
        if duplicates.is_empty()
            && let Some(layout) = &file.layout
        {
            layouts.push(layout.clone());
        }
        problems.extend(duplicates);
    }
    Hud {
        is_partial: layouts.len() < files.len(),
        known_keys: files.iter().flat_map(|file| file.known_keys()).collect(),
        ..Hud::new(layouts, pictures.clone())
    }
}
