//! Excel workbooks from 1993 to 2003.

mod biff;
mod cells;
mod fonts;
mod globals;

use std::io::{Cursor, Read};
use std::panic::catch_unwind;

use overhand_problem::{Place, Problem};

use super::errors::{damaged, has_password, not_a_spreadsheet, unreadable};
use crate::grid::{Grid, GridBuilder, Usage};
use crate::messages;
use globals::Globals;

pub(super) fn read(file: &Place, bytes: &[u8]) -> Result<Vec<Grid>, Problem> {
    // The container's library may panic on a damaged file.
    let stream = match catch_unwind(|| workbook_stream(file, bytes)) {
        Ok(stream) => stream?,
        Err(_) => return Err(damaged(file, messages::index_broken())),
    };
    let mut globals = Globals::read(file, &stream)?;
    let mut usage = Usage::default();
    let mut grids = Vec::new();
    for worksheet in std::mem::take(&mut globals.worksheets) {
        let mut grid = GridBuilder::new(file.in_worksheet(worksheet.name), usage)?;
        grid.hidden = worksheet.hidden;
        let records = stream.get(worksheet.offset..).unwrap_or_default();
        cells::read(records, &mut globals, &mut grid)?;
        grids.push(grid.finish(&mut usage)?);
    }
    Ok(grids)
}

/// Takes the workbook's records out of their container.
fn workbook_stream(file: &Place, bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut container =
        cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|error| unreadable(file, error))?;
    // An XLSX file with a password comes in the same container.
    if container.is_stream("/EncryptedPackage") {
        return Err(has_password(file));
    }
    let Some(name) = ["/Workbook", "/Book"]
        .into_iter()
        .find(|name| container.is_stream(name))
    else {
        return Err(not_a_spreadsheet(file));
    };
    let stream = container
        .open_stream(name)
        .map_err(|error| unreadable(file, error))?;
    let mut data = Vec::new();
    // Sectors that run in a circle would never end, so no more is read than the file holds.
    stream
        .take(bytes.len() as u64)
        .read_to_end(&mut data)
        .map_err(|error| unreadable(file, error))?;
    Ok(data)
}
