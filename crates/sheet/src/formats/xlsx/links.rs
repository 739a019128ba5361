//! How the parts of a workbook's package refer to each other.

use std::collections::BTreeMap;

use overhand_problem::Problem;

use crate::formats::archive::{Archive, Node};
use crate::limits::MAX_ROWS;

/// Each row may have a picture.
const MAX_LINKS: usize = MAX_ROWS;

struct Link {
    /// The last word of the link's type, such as `styles`.
    kind: String,
    /// The path in the archive of the part that it leads to.
    path: String,
}

/// The links from one part to others, by their ids.
pub(in crate::formats) struct Links(BTreeMap<String, Link>);

impl Links {
    /// Reads the links of the part at this path. The empty path is the package itself.
    pub fn of(archive: &mut Archive<'_>, part: &str) -> Result<Self, Problem> {
        let folder = folder_of(part);
        let path = Self::path_for(part);
        let mut links = BTreeMap::new();
        if !archive.has(&path) {
            return Ok(Self(links));
        }
        archive.walk(&path, |node| {
            if let Node::Open("Relationship", tag) = node
                && let Some(id) = tag.text("Id")
                && let Some(full_type) = tag.text("Type")
                && let Some(target) = tag.text("Target")
                && links.len() < MAX_LINKS
            {
                let kind = full_type.rsplit('/').next().unwrap_or_default().to_owned();
                let path = match target.strip_prefix('/') {
                    Some(from_root) => from_root.to_owned(),
                    None => joined(folder, &target),
                };
                links.insert(id, Link { kind, path });
            }
            Ok(())
        })?;
        Ok(Self(links))
    }

    /// The path of the part that lists the links of this one.
    pub fn path_for(part: &str) -> String {
        let (folder, name) = part.split_at(folder_of(part).len());
        format!("{folder}_rels/{name}.rels")
    }

    /// The path that the link with this id leads to.
    pub fn path(&self, id: &str) -> Option<&str> {
        Some(&self.0.get(id)?.path)
    }

    /// The paths of all parts of this kind.
    pub fn paths_of(&self, kind: &str) -> Vec<String> {
        let links = self.0.values().filter(|link| link.kind == kind);
        links.map(|link| link.path.clone()).collect()
    }

    /// The path of the first part of this kind.
    pub fn path_of(&self, kind: &str) -> Option<&str> {
        let link = self.0.values().find(|link| link.kind == kind)?;
        Some(&link.path)
    }

    /// The path that a link leads to, if that is a worksheet and not a chart or a macro.
    pub fn worksheet_path(&self, id: &str) -> Option<&str> {
        let link = self.0.get(id)?;
        if link.kind == "worksheet" {
            Some(&link.path)
        } else {
            None
        }
    }
}

/// The start of a path, up to and with its last slash.
fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The path of a target that is written from a folder, and may first lead out of it.
fn joined(mut folder: &str, mut target: &str) -> String {
    while let Some(rest) = target.strip_prefix("../") {
        folder = folder_of(folder.trim_end_matches('/'));
        target = rest;
    }
    format!("{folder}{target}")
}
