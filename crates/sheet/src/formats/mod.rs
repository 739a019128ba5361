//! Each file format, read into grids of cells as a spreadsheet program would show them.

mod archive;
mod colors;
mod csv;
mod editing;
mod encoding;
mod errors;
mod formula;
mod json;
mod number;
mod ods;
mod pictures;
mod stale;
mod xls;
mod xlsx;

use overhand_problem::{Place, Problem};

use crate::grid::Grid;
use crate::limits::{Limit, MAX_FILE_BYTES};
use archive::Archive;
pub use csv::Csv;
pub use editing::{NewRow, NewValue, WorksheetEdit, filled_cells, merged_workbook};
pub use encoding::{decode, encoded_like};
use errors::not_a_spreadsheet;
pub use pictures::{embedded_pictures, is_embedded_picture};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const EMPTY_ZIP_SIGNATURE: &[u8] = b"PK\x05\x06";
/// The start of the container that the older Microsoft Office formats use.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Tells the format from the bytes, and gives one grid for each worksheet.
pub(crate) fn read(file: &Place, bytes: &[u8]) -> Result<Vec<Grid>, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Limit::FileBytes.passed_at(file.clone()));
    }
    if bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(EMPTY_ZIP_SIGNATURE) {
        let mut archive = Archive::open(file, bytes)?;
        return if archive.has(ods::CONTENT) {
            ods::read(&mut archive)
        } else {
            xlsx::read(&mut archive)
        };
    }
    if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        return xls::read(file, bytes);
    }
    let text = match decode(bytes) {
        Some(text) if !is_document(&text) => text,
        _ => return Err(not_a_spreadsheet(file)),
    };
    if file.file.to_lowercase().ends_with(".json") || json::looks_like(&text) {
        return json::read(file, &text);
    }
    Ok(vec![csv::read(file, &text)?])
}

/// Whether a text is a document and not a table, as is the web page that a failed download leaves.
fn is_document(text: &str) -> bool {
    let start = text
        .trim_start()
        .chars()
        .take(16)
        .collect::<String>()
        .to_lowercase();
    ["<?xml", "<!doctype", "<html", "<table", "%pdf-", "{\\rtf"]
        .iter()
        .any(|mark| start.starts_with(mark))
}
