//! OpenDocument spreadsheets, which store each cell's text as it is shown.

mod cells;
mod frames;
mod styles;

use overhand_problem::{Place, Problem};

use super::archive::{Archive, Node, Tag};
use super::errors::{has_password, not_a_spreadsheet};
use crate::grid::{Grid, GridBuilder, Usage};
pub(super) use cells::ASIDES;
use cells::TableReader;
pub(super) use styles::Styles;

pub(super) const CONTENT: &str = "content.xml";
const NAMED_STYLES: &str = "styles.xml";
const MANIFEST: &str = "META-INF/manifest.xml";

pub(super) fn read(archive: &mut Archive<'_>) -> Result<Vec<Grid>, Problem> {
    Ok(read_with_styles(archive)?.grids)
}

/// Follows the whole document, and hands the inside of each table to a [`TableReader`].
#[derive(Default)]
pub(super) struct Document {
    pub grids: Vec<Grid>,
    pub styles: Styles,
    usage: Usage,
    /// The table that is being read, if any is.
    table: Option<TableReader>,
    is_spreadsheet: bool,
}

pub(super) fn read_with_styles(archive: &mut Archive<'_>) -> Result<Document, Problem> {
    let file = archive.file.clone();
    if archive.has(MANIFEST) {
        archive.walk(MANIFEST, |node| match node {
            Node::Open("encryption-data", _) => Err(has_password(&file)),
            _ => Ok(()),
        })?;
    }
    let mut document = Document::default();
    if archive.has(NAMED_STYLES) {
        archive.walk(NAMED_STYLES, |node| {
            document.styles.follow(&node);
            Ok(())
        })?;
    }
    // The pictures are looked up while the content is being read.
    let mut pictures = archive.clone();
    archive.walk(CONTENT, |node| document.follow(&node, &mut pictures))?;
    if !document.is_spreadsheet {
        return Err(not_a_spreadsheet(&file));
    }
    Ok(document)
}

impl Document {
    fn follow(&mut self, node: &Node<'_>, archive: &mut Archive<'_>) -> Result<(), Problem> {
        if let Some(table) = self.table.take_if(|table| table.ends_at(node)) {
            self.grids.push(table.finish(archive, &mut self.usage)?);
            return Ok(());
        }
        if let Some(table) = &mut self.table {
            return table.follow(node, &self.styles);
        }
        match node {
            Node::Open("spreadsheet", _) => self.is_spreadsheet = true,
            Node::Open("table", tag) if self.is_spreadsheet => {
                self.open_table(tag, &archive.file)?
            }
            _ => self.styles.follow(node),
        }
        Ok(())
    }

    fn open_table(&mut self, tag: &Tag<'_>, file: &Place) -> Result<(), Problem> {
        // A table without a name is the cache of a link to another program.
        let Some(name) = tag.text("name") else {
            return Ok(());
        };
        let mut grid = GridBuilder::new(file.in_worksheet(name), self.usage)?;
        grid.hidden = tag
            .text("style-name")
            .is_some_and(|style| self.styles.hides(&style));
        self.table = Some(TableReader::new(grid));
        Ok(())
    }
}
