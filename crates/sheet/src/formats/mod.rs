//! Each file format, read into grids of cells as a spreadsheet program would show them.

mod archive;
mod biff;
mod csv;
mod dialect;
pub(crate) mod edit;
pub(crate) mod encoding;
mod json;
mod number;
mod ods;
mod xls;
mod xlsx;

use std::fmt::Display;

use overhand_problem::{Kind, Place, Problem};

use crate::grid::Grid;
use crate::limits::{Limit, MAX_FILE_BYTES};
use archive::Archive;

const SAVE_AS: &str = "save it from your spreadsheet program as XLSX, ODS or CSV";

pub(crate) fn read(file: &Place, bytes: &[u8]) -> Result<Vec<Grid>, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Limit::FileBytes.passed_at(file.clone()));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        let mut archive = Archive::open(file, bytes)?;
        return if archive.has(ods::CONTENT) {
            ods::read(&mut archive)
        } else {
            xlsx::read(&mut archive)
        };
    }
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return xls::read(file, bytes);
    }
    let text = encoding::decode(bytes)
        .filter(|text| !is_document(text))
        .ok_or_else(|| not_a_spreadsheet(file))?;
    if file.file.to_lowercase().ends_with(".json") || json::looks_like(&text) {
        return json::read(file, &text);
    }
    Ok(vec![csv::read(file, &text)?])
}

/// Text that is no table of separated values, such as the web page that a failed download leaves.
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

fn not_a_spreadsheet(file: &Place) -> Problem {
    Problem::error(
        Kind::BadSheet,
        "this is not a CSV, TSV, XLSX, XLS, ODS or JSON file",
    )
    .hint(SAVE_AS)
    .at(file.clone())
}

fn damaged(file: &Place, reason: impl Display) -> Problem {
    Problem::error(
        Kind::BadSheet,
        "the file is damaged or incomplete ({reason})",
    )
    .with("reason", reason)
    .hint(SAVE_AS)
    .at(file.clone())
}

fn has_password(file: &Place) -> Problem {
    Problem::error(Kind::BadSheet, "the file is locked with a password")
        .hint("save a copy without one")
        .at(file.clone())
}
