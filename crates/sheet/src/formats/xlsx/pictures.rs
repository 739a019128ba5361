//! The pictures of a workbook: those that are the values of cells, and those that lie over cells.

use std::collections::BTreeMap;

use overhand_problem::Problem;

use super::links::Links;
use crate::formats::archive::{Archive, Node, Tag};
use crate::formats::pictures::{Extent, Sizes};
use crate::grid::{Address, Floating, GridBuilder};
use crate::limits::MAX_ROWS;

const METADATA: &str = "xl/metadata.xml";
const RICH_VALUES: &str = "xl/richData/rdrichvalue.xml";
const RICH_STRUCTURES: &str = "xl/richData/rdrichvaluestructure.xml";
const RICH_LINKS: &str = "xl/richData/richValueRel.xml";
const WPS_PICTURES: &str = "xl/cellimages.xml";
/// The elements that each hold one drawing.
pub(in crate::formats) const ANCHORS: [&str; 3] =
    ["twoCellAnchor", "oneCellAnchor", "absoluteAnchor"];
/// Drawings are measured in units of which a point has this many.
const UNITS_PER_POINT: f64 = 12_700.0;

/// The names of the pictures that are values of cells. A name is none if its picture cannot be
/// drawn.
#[derive(Default)]
pub(super) struct CellPictures {
    /// Excel's, by the number in the cell's `vm`.
    pub by_number: BTreeMap<u32, Option<String>>,
    /// WPS Office's, by the id in the cell's formula.
    pub by_id: BTreeMap<String, Option<String>>,
}

fn push_within_limit<T>(list: &mut Vec<T>, item: T) {
    if list.len() < MAX_ROWS {
        list.push(item);
    }
}

impl CellPictures {
    pub fn read(archive: &mut Archive<'_>) -> Result<Self, Problem> {
        let mut pictures = Self::default();
        let parts = [METADATA, RICH_VALUES, RICH_STRUCTURES, RICH_LINKS];
        if parts.iter().all(|part| archive.has(part)) {
            let names = linked_names(archive)?;
            let links_of_values = links_of_values(archive)?;
            for (number, value) in (1..).zip(values_of_cells(archive)?) {
                let link = value.and_then(|value| *links_of_values.get(value)?);
                if let Some(name) = link.and_then(|link| names.get(link)) {
                    pictures.by_number.insert(number, name.clone());
                }
            }
        }
        if archive.has(WPS_PICTURES) {
            pictures.by_id = wps_names(archive)?;
        }
        Ok(pictures)
    }
}

fn name_at(archive: &mut Archive<'_>, links: &Links, id: &str) -> Option<String> {
    archive.picture_name(links.path(id)?)
}

/// The name of the picture that each link of the rich values leads to.
fn linked_names(archive: &mut Archive<'_>) -> Result<Vec<Option<String>>, Problem> {
    let links = Links::of(archive, RICH_LINKS)?;
    let mut ids = Vec::new();
    archive.walk(RICH_LINKS, |node| {
        if let Node::Open("rel", tag) = node {
            push_within_limit(&mut ids, tag.text("id").unwrap_or_default());
        }
        Ok(())
    })?;
    Ok(ids.iter().map(|id| name_at(archive, &links, id)).collect())
}

/// For each rich value, the position of its link if it is a picture.
fn links_of_values(archive: &mut Archive<'_>) -> Result<Vec<Option<usize>>, Problem> {
    // For each structure, which of its fields is the link.
    let mut link_fields: Vec<Option<usize>> = Vec::new();
    let mut fields_seen = 0;
    archive.walk(RICH_STRUCTURES, |node| {
        match node {
            Node::Open("s", _) => {
                push_within_limit(&mut link_fields, None);
                fields_seen = 0;
            }
            Node::Open("k", tag) => {
                fields_seen += 1;
                if tag.text("n").as_deref() == Some("_rvRel:LocalImageIdentifier")
                    && let Some(last) = link_fields.last_mut()
                {
                    *last = Some(fields_seen);
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    let mut links: Vec<Option<usize>> = Vec::new();
    let mut link_field = None;
    archive.walk(RICH_VALUES, |node| {
        match node {
            Node::Open("rv", tag) => {
                push_within_limit(&mut links, None);
                link_field = tag.number("s").and_then(|s| *link_fields.get(s as usize)?);
                fields_seen = 0;
            }
            Node::Open("v", _) => fields_seen += 1,
            Node::Text(text) if link_field == Some(fields_seen) => {
                if let Some(last @ None) = links.last_mut() {
                    *last = text.trim().parse().ok();
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(links)
}

/// For each number that a cell can have, the position of its rich value.
fn values_of_cells(archive: &mut Archive<'_>) -> Result<Vec<Option<usize>>, Problem> {
    let mut values = Vec::new();
    let mut records = Vec::new();
    let mut in_values = false;
    archive.walk(METADATA, |node| {
        match node {
            Node::Open("valueMetadata", _) => in_values = true,
            Node::Close("valueMetadata") => in_values = false,
            Node::Open("rvb", tag) => push_within_limit(&mut values, tag.number("i")),
            Node::Open("rc", tag) if in_values => push_within_limit(&mut records, tag.number("v")),
            _ => {}
        }
        Ok(())
    })?;
    let value_of = |record: Option<u32>| Some((*values.get(record? as usize)?)? as usize);
    Ok(records.into_iter().map(value_of).collect())
}

fn wps_names(archive: &mut Archive<'_>) -> Result<BTreeMap<String, Option<String>>, Problem> {
    let links = Links::of(archive, WPS_PICTURES)?;
    let mut links_by_id = BTreeMap::new();
    let mut id = String::new();
    archive.walk(WPS_PICTURES, |node| {
        match node {
            Node::Open("cNvPr", tag) => id = tag.text("name").unwrap_or_default(),
            Node::Open("blip", tag) if links_by_id.len() < MAX_ROWS => {
                links_by_id.insert(id.clone(), tag.text("embed").unwrap_or_default());
            }
            _ => {}
        }
        Ok(())
    })?;
    let mut names = BTreeMap::new();
    for (id, link) in links_by_id {
        names.insert(id, name_at(archive, &links, &link));
    }
    Ok(names)
}

/// Where a drawing lies along the rows or along the columns.
#[derive(Default)]
struct Reach {
    /// None if it is measured from the corner of the worksheet.
    first: Option<u32>,
    offset: f64,
    /// None if its length is given instead.
    last: Option<u32>,
    last_offset: f64,
    length: f64,
}

impl Reach {
    fn set(&mut self, is_end: bool, is_offset: bool, text: &str) {
        let points = || text.parse().unwrap_or(0.0) / UNITS_PER_POINT;
        match (is_end, is_offset) {
            (false, false) => self.first = text.parse().ok(),
            (false, true) => self.offset = points(),
            (true, false) => self.last = text.parse().ok(),
            (true, true) => self.last_offset = points(),
        }
    }

    fn home(&self, sizes: &Sizes) -> u32 {
        let Some(index) = self.first else {
            return sizes.home_of(sizes.located(self.offset, self.length));
        };
        let length = match self.last.map(|last| last.saturating_sub(index)) {
            None => self.length,
            Some(0) => return index,
            Some(1) => sizes.size_of(index) - self.offset + self.last_offset,
            Some(_) => f64::INFINITY,
        };
        let offset = self.offset;
        sizes.home_of(Extent {
            index,
            offset,
            length,
        })
    }
}

#[derive(Default)]
struct Drawing {
    down: Reach,
    across: Reach,
    /// The id of the link to its picture, if it is one.
    link: Option<String>,
}

/// Follows the part that holds a worksheet's drawings.
#[derive(Default)]
struct DrawingReader {
    drawings: Vec<Drawing>,
    /// The names of the open elements, from the anchor inwards.
    path: Vec<String>,
}

impl DrawingReader {
    fn follow(&mut self, node: Node<'_>) {
        match node {
            Node::Open(name, _) if self.path.is_empty() => {
                if ANCHORS.contains(&name) && self.drawings.len() < MAX_ROWS {
                    self.drawings.push(Drawing::default());
                    self.path.push(name.to_owned());
                }
            }
            Node::Open(name, tag) => {
                self.open(name, &tag);
                self.path.push(name.to_owned());
            }
            Node::Close(_) => _ = self.path.pop(),
            Node::Text(text) => {
                if let [_, end, field] = &self.path[..]
                    && (end == "from" || end == "to")
                    && let Some(drawing) = self.drawings.last_mut()
                {
                    let reach = if field.starts_with("row") {
                        &mut drawing.down
                    } else {
                        &mut drawing.across
                    };
                    reach.set(end == "to", field.ends_with("Off"), text.trim());
                }
            }
            Node::Comment(_) => {}
        }
    }

    fn open(&mut self, name: &str, tag: &Tag<'_>) {
        let Some(drawing) = self.drawings.last_mut() else {
            return;
        };
        let points = |name| tag.decimal(name).unwrap_or(0.0) / UNITS_PER_POINT;
        match (name, &self.path[1..]) {
            ("pos", []) => {
                drawing.across.offset = points("x");
                drawing.down.offset = points("y");
            }
            ("ext", []) => {
                drawing.across.length = points("cx");
                drawing.down.length = points("cy");
            }
            ("blip", [kind, ..]) if kind == "pic" => drawing.link = tag.text("embed"),
            _ => {}
        }
    }
}

/// Adds to the grid the pictures among the drawings at `path`.
pub(super) fn read_floating(
    archive: &mut Archive<'_>,
    path: &str,
    rows: &Sizes,
    columns: &Sizes,
    grid: &mut GridBuilder,
) -> Result<(), Problem> {
    let links = Links::of(archive, path)?;
    let mut reader = DrawingReader::default();
    archive.walk(path, |node| {
        reader.follow(node);
        Ok(())
    })?;
    for (number, drawing) in reader.drawings.into_iter().enumerate() {
        if let Some(link) = &drawing.link {
            grid.float_picture(Floating {
                address: Address {
                    row: drawing.down.home(rows),
                    column: drawing.across.home(columns),
                },
                name: name_at(archive, &links, link),
                number,
            })?;
        }
    }
    Ok(())
}
