//! How the parts of a workbook's package refer to each other.

use std::collections::BTreeMap;

use overhand_problem::Problem;

use crate::formats::archive::{Archive, Node};
use crate::limits::MAX_WORKSHEETS;

const MAX_LINKS: usize = 16 * MAX_WORKSHEETS;

struct Link {
    /// The last word of the link's type, such as `styles`.
    kind: String,
    /// The path in the archive of the part that it leads to.
    path: String,
}

/// The links from one part to others, by their ids.
pub(super) struct Links(BTreeMap<String, Link>);

impl Links {
    /// Reads the links of the part at this path. The empty path is the package itself.
    pub fn of(archive: &mut Archive<'_>, part: &str) -> Result<Self, Problem> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let path = format!("{folder}_rels/{name}.rels");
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
                    None => format!("{folder}{target}"),
                };
                links.insert(id, Link { kind, path });
            }
            Ok(())
        })?;
        Ok(Self(links))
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
