//! Edits a workbook whose worksheet is any XML, with changes that the same bytes choose.

use std::io::{Cursor, Write};

use overhand_problem::Place;
use overhand_sheet::{NewRow, NewValue, WorksheetEdit};

const LIST: &[u8] = br#"<workbook><sheets><sheet name="Cards" r:id="a"/></sheets></workbook>"#;
const LINKS: &[u8] =
    br#"<Relationships><Relationship Id="a" Type="x/worksheet" Target="a.xml"/></Relationships>"#;

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(*name, options).expect("the name is new");
        zip.write_all(bytes).expect("memory can be written");
    }
    zip.finish().expect("memory can be written").into_inner()
}

/// The first line holds the changes, two characters for each. The rest is tried as each format.
pub fn edit(bytes: &[u8]) {
    let end_of_line = bytes.iter().position(|byte| *byte == b'\n').unwrap_or(0);
    let (changes, xml) = bytes.split_at(end_of_line);
    let xlsx = [
        ("xl/workbook.xml", LIST),
        ("xl/_rels/workbook.xml.rels", LINKS),
        ("xl/a.xml", xml),
    ];
    for workbook in [archive(&xlsx), archive(&[("content.xml", xml)])] {
        let place = Place::file("cards").in_worksheet("Cards");
        let mut edit = WorksheetEdit::new(place, 0..=7, (0..4).collect());
        for &[kind, number] in changes.as_chunks().0.iter().take(12) {
            let row = u32::from(number % 8);
            let column = u32::from(number / 8 % 4);
            match kind % 6 {
                0 => edit.set(row, column, "Deal <2>  & é\n_x0041_"),
                1 => edit.set(row, column, "7"),
                2 => edit.add_row(NewRow {
                    after: row,
                    like: Some(column),
                    cells: [(0, NewValue::Same), (1, NewValue::Text("3".to_owned()))].into(),
                }),
                3 => edit.remove_row(row),
                4 => edit.remove_column(column),
                _ => _ = edit.add_column(&workbook, row, "New"),
            }
        }
        _ = edit.apply(&workbook);
    }
}
