//! Files that are too large, or that stand for huge ones.

use overhand_sheet::{MAX_CELL_CHARS, MAX_COLUMNS, MAX_COPIES, MAX_ROWS, MAX_WORKSHEETS};

use crate::support::*;

/// Where a file is refused as too large, and the limit that it passes.
fn refusal(file: &str, bytes: impl AsRef<[u8]>) -> String {
    let problem = try_read(file, bytes).unwrap_err();
    let summary = brief(&problem);
    let place = summary.strip_prefix("Error TooLarge ").expect("too large");
    format!("{place} {}", problem.args["limit"])
}

#[test]
fn a_hundred_thousand_cards_are_read() {
    let rows: String = (0..100_000)
        .map(|number| format!("Card {number},1\n"))
        .collect();
    assert_eq!(
        copies(&csv(format!("Name,Qty\n{rows}")).decks[0])
            .iter()
            .sum::<u32>(),
        100_000
    );
}

#[test]
fn text_past_a_limit_is_refused_where_it_passes_it() {
    assert_eq!(
        refusal("c.csv", "Fox\n".repeat(MAX_ROWS + 1)),
        "c.csv!A200001 200000"
    );
    assert_eq!(
        refusal("c.csv", "a,".repeat(MAX_COLUMNS + 1)),
        "c.csv!AMK1 1024"
    );
    assert_eq!(
        refusal("c.csv", format!("Name\n{}", "a".repeat(MAX_CELL_CHARS + 1))),
        "c.csv!A2 32767"
    );
    assert_eq!(
        refusal("c.csv", format!("Name,Qty\nFox,{MAX_COPIES}\nOwl,1")),
        "c.csv!B3 200000"
    );
    assert_eq!(
        refusal(
            "c.csv",
            format!("Name,Qty{}\n{}", ",a".repeat(998), "Fox,1\n".repeat(5000))
        ),
        "c.csv!A5001 5000000"
    );
}

#[test]
fn small_files_that_stand_for_huge_ones_are_refused() {
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_eq!(
        refusal("w.xlsx", xlsx(&[("S", corner.into())])),
        "w.xlsx!S!XFD1048576 1024"
    );
    let merge = xlsx_rows("Name\nFox") + r#"<mergeCell ref="A2:XFD1048576"/>"#;
    assert_eq!(
        refusal("w.xlsx", xlsx(&[("S", merge)])),
        "w.xlsx!S!A2 5000000"
    );
    assert_eq!(
        refusal(
            "w.xlsx",
            xlsx(&vec![("S", String::new()); MAX_WORKSHEETS + 1])
        ),
        "w.xlsx 256"
    );
    assert_eq!(
        refusal("w.xlsx", xlsx(&[("S", xlsx_rows(&"a".repeat(2_000_000)))])),
        "w.xlsx 32767"
    );
    let repeated = |rows: &str, columns: &str| {
        ods(&format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell
            table:number-columns-repeated="{columns}"><text:p>x</text:p></table:table-cell></table:table-row>"#
        ))
    };
    assert_eq!(
        refusal("w.ods", repeated("99999999999", "1")),
        "w.ods!Cards!A1 200000"
    );
    assert_eq!(
        refusal("w.ods", repeated("1", "99999999999")),
        "w.ods!Cards!A1 1024"
    );
    assert_eq!(
        refusal("w.ods", repeated("100000", "1000")),
        "w.ods!Cards!A1 5000000"
    );
}

#[test]
fn an_archive_is_refused_by_the_size_that_it_declares() {
    const SIZE_IN_DIRECTORY_ENTRY: usize = 24;
    let mut bytes = ods("");
    let size = bytes
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap()
        + SIZE_IN_DIRECTORY_ENTRY;
    bytes[size..size + 4].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    assert_eq!(refusal("w.ods", bytes), "w.ods 400");
}

#[test]
fn a_fault_in_every_row_is_summed_up() {
    let workbook = csv(format!("Name,Cost\n{}", "Fox,#REF!\n".repeat(300)));
    assert_eq!(workbook.problems.len(), 51);
    assert_eq!(
        workbook.problems[50].to_string(),
        "cards.csv!B52: 250 more like these, from here on"
    );
}
