//! Writes small XLSX files.

use std::io::{Cursor, Write as _};

/// A workbook of worksheets, each given by its name and its lines of comma-separated cells. A worksheet whose name
/// starts with a dot is hidden, and so is a column whose header does.
pub fn workbook(worksheets: &[(&str, &str)]) -> Vec<u8> {
    let mut parts = Vec::new();
    let mut list = String::new();
    let mut links = String::new();
    for (id, (name, lines)) in worksheets.iter().enumerate() {
        let state = if name.starts_with('.') {
            "hidden"
        } else {
            "visible"
        };
        list += &format!(
            r#"<sheet name="{}" state="{state}" r:id="r{id}"/>"#,
            name.trim_start_matches('.')
        );
        links += &format!(r#"<Relationship Id="r{id}" Type="x/worksheet" Target="{id}.xml"/>"#);
        let mut rows = String::new();
        let mut hidden = String::new();
        for (number, header) in (1..).zip(lines.lines().next().unwrap_or("").split(',')) {
            if header.starts_with('.') {
                hidden += &format!(r#"<col min="{number}" max="{number}" hidden="1"/>"#);
            }
        }
        for (number, line) in lines.lines().enumerate() {
            let marks: &[char] = if number == 0 { &['.'] } else { &[] };
            let cells = line
                .split(',')
                .map(|text| text.trim_start_matches(marks))
                .map(|text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#));
            rows += &format!("<row>{}</row>", cells.collect::<String>());
        }
        parts.push((
            format!("xl/{id}.xml"),
            format!("<worksheet><cols>{hidden}</cols><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    parts.push((
        "xl/workbook.xml".to_owned(),
        format!("<workbook><sheets>{list}</sheets></workbook>"),
    ));
    parts.push((
        "xl/_rels/workbook.xml.rels".to_owned(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
