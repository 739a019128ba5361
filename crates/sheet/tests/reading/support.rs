//! Builds small spreadsheets, and sums up what is read from them.

use std::io::{Cursor, Write};

use overhand_problem::Problem;
use overhand_sheet::{Options, Part, Table, Workbook, read};

pub fn try_read(file: &str, bytes: impl AsRef<[u8]>) -> Result<Workbook, Problem> {
    read(file, bytes.as_ref(), &Options::default())
}

pub fn csv(bytes: impl AsRef<[u8]>) -> Workbook {
    try_read("cards.csv", bytes).unwrap()
}

pub fn texts(table: &Table) -> Vec<Vec<&str>> {
    table
        .rows
        .iter()
        .map(|row| row.cells.iter().map(|cell| &*cell.text).collect())
        .collect()
}

pub fn keys(table: &Table) -> Vec<&str> {
    table.columns.iter().map(|column| &*column.key).collect()
}

pub fn parts(table: &Table) -> String {
    table
        .columns
        .iter()
        .map(|column| column.part.name())
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn names(table: &Table) -> Vec<&str> {
    let column = table
        .columns
        .iter()
        .position(|column| column.part == Part::Name)
        .expect("a name column");
    table
        .rows
        .iter()
        .map(|row| &*row.cells[column].text)
        .collect()
}

pub fn copies(table: &Table) -> Vec<u32> {
    table.rows.iter().map(|row| row.copies).collect()
}

pub fn worksheets(tables: &[Table]) -> Vec<&str> {
    tables
        .iter()
        .filter_map(|table| table.place.worksheet.as_deref())
        .collect()
}

/// A problem's level, kind and place.
pub fn brief(problem: &Problem) -> String {
    format!(
        "{:?} {:?} {}",
        problem.level,
        problem.kind,
        problem.place.as_ref().expect("a place")
    )
}

pub fn problems(workbook: &Workbook) -> Vec<String> {
    workbook.problems.iter().map(brief).collect()
}

pub fn zipped(entries: &[(String, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in entries {
        zip.start_file(path, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An XLSX file of worksheets, each given as its name and the XML inside it.
pub fn xlsx(worksheets: &[(&str, String)]) -> Vec<u8> {
    xlsx_with(worksheets, "")
}

/// With more XML in the workbook's own part.
pub fn xlsx_with(worksheets: &[(&str, String)], more: &str) -> Vec<u8> {
    let mut list = String::new();
    let mut links = String::new();
    let mut entries = Vec::new();
    for (id, (name, xml)) in worksheets.iter().enumerate() {
        list += &format!(r#"<sheet name="{name}" r:id="r{id}"/>"#);
        links += &format!(r#"<Relationship Id="r{id}" Type="x/worksheet" Target="{id}.xml"/>"#);
        entries.push((
            format!("xl/{id}.xml"),
            format!("<worksheet>{xml}</worksheet>"),
        ));
    }
    entries.push((
        "xl/workbook.xml".into(),
        format!("<workbook><sheets>{list}</sheets>{more}</workbook>"),
    ));
    entries.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    zipped(&entries)
}

/// The XML of lines of comma-separated text. A cell that starts with `<` is XML already.
pub fn xlsx_rows(lines: &str) -> String {
    let mut xml = String::new();
    for line in lines.lines() {
        xml += "<row>";
        for cell in line.split(',') {
            if cell.starts_with('<') {
                xml += cell;
            } else {
                xml += &format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#);
            }
        }
        xml += "</row>";
    }
    format!("<sheetData>{xml}</sheetData>")
}

/// An ODS file with one table, given as the XML of its rows.
pub fn ods(rows: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="Cards">{rows}</table:table>"#);
    zipped(&[(
        "content.xml".into(),
        format!("<office:spreadsheet>{table}</office:spreadsheet>"),
    )])
}
