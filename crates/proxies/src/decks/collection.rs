//! A collection gives several cards one look, and numbers them.

use overhand_json::Json;
use overhand_magic::COLLECTION;
use overhand_problem::{Kind, Problem};
use overhand_project::Project;
use overhand_project::files::{LARGEST_JSON, shown};
use overhand_project::format::check_format;
use overhand_project::settings::Mention;
use overhand_store as store;
use overhand_template::language::{Type, unknown_keys};

use crate::{Result, messages};

/// A collection that a card of the game belongs to.
pub(super) struct Collection {
    /// What its file holds, or none if there is no such file.
    pub json: Result<Option<Json>>,
    /// The positions of its cards' designs, in the order of the lists.
    members: Vec<usize>,
}

impl Collection {
    /// Reads the collection `id`, which has no members yet.
    pub fn read(project: &Project, id: &str, warnings: &mut Vec<Problem>) -> Self {
        Self {
            json: read_json(project, id, warnings),
            members: Vec::new(),
        }
    }

    pub fn add_member(&mut self, design: usize) {
        if !self.members.contains(&design) {
            self.members.push(design);
        }
    }

    /// A member's number in the collection, counted from 1.
    pub fn number_of(&self, design: usize) -> usize {
        let position = self.members.iter().position(|member| *member == design);
        position.unwrap_or(0) + 1
    }

    pub fn member_count(&self) -> usize {
        self.members.len()
    }
}

/// Looks in the game's folder, and for a bare decklist also in the user's library.
fn read_json(project: &Project, id: &str, warnings: &mut Vec<Problem>) -> Result<Option<Json>> {
    let file = format!("collections/{id}.json");
    let in_library = store::library().join(&file);
    let json = if project.find(&file, &[]).is_ok() {
        project.json(&file)?
    } else if project.bare_file.is_some() && store::exists(&in_library) {
        let bytes = store::read(&in_library, &file, LARGEST_JSON)?;
        overhand_json::parse(&shown(&in_library), &bytes)?
    } else {
        return Ok(None);
    };
    warnings.extend(unknown_keys(&json, Type::Object(COLLECTION)));
    check_format(&json)?;
    Ok(Some(json))
}

/// The warning for a card that names a collection which has no file.
pub(super) fn lost_warning(id: Mention) -> Problem {
    Problem::warning(Kind::CollectionLost, messages::collection_lost(&id.text))
        .hint(messages::restore_collection(&id.text))
        .at(id.place)
}
