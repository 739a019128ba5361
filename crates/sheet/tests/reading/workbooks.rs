//! XLSX, XLS and ODS files, and which of their worksheets are decks.

use overhand_sheet::{Options, read};

use crate::support::*;

pub const WOODLAND: [&[u8]; 3] = [
    include_bytes!("fixtures/woodland.xlsx"),
    include_bytes!("fixtures/woodland.xls"),
    include_bytes!("fixtures/woodland.ods"),
];

#[test]
fn every_format_reads_as_the_spreadsheet_shows_it_whatever_the_extension() {
    let long = "Draw a card. ".repeat(700) + "完";
    for bytes in WOODLAND {
        let workbook = try_read("w.csv", bytes).unwrap();
        assert_eq!(
            texts(&workbook.decks[0]),
            [
                [
                    "Fox",
                    "Beast",
                    "3",
                    "+2",
                    "50%",
                    "007",
                    "09/01/2026",
                    "Sly & quick.\nRuns.",
                    "a"
                ],
                ["Öwl 梟", "Beast", "", "-1", "0.3", "1/2", "", &long, "b"]
            ]
        );
        assert_eq!(
            parts(&workbook.decks[0]),
            "name type copies stat stat footer line rules ignore"
        );
        assert_eq!(worksheets(&workbook.others), ["Spare"]);
        assert_eq!(
            problems(&workbook),
            [
                "Note SkippedRow w.csv!Units!A1",
                "Note ColumnLeftOff w.csv!Units",
                "Note SkippedSheet w.csv!Spare"
            ]
        );
    }
}

#[test]
fn the_users_worksheet_is_the_only_deck() {
    let with = |name: &str| {
        read(
            "w.xlsx",
            WOODLAND[0],
            &Options {
                worksheet: Some(name.into()),
                ..Options::default()
            },
        )
    };
    let workbook = with("spare").unwrap();
    assert_eq!(worksheets(&workbook.decks), ["Spare"]);
    assert_eq!(worksheets(&workbook.others), ["Units"]);
    assert!(workbook.problems.is_empty());
    assert_eq!(
        with("Unit").unwrap_err().to_string(),
        "w.xlsx: there is no worksheet `Unit`; did you mean `Units`?"
    );
}

#[test]
fn formulas_give_their_saved_results() {
    let rows = xlsx_rows(
        "Name,Attack\nA,<c><f>1+1</f><v>2</v></c>\nB,<c t=\"e\"><f>X</f><v>#REF!</v></c>\nC,<c><f>1+1</f><v/></c>\n\
         D,<c t=\"str\"><f>\"\"</f><v></v></c>\nE_x000D_F,<c t=\"b\"><v>1</v></c>",
    );
    let workbook = try_read("w.xlsx", xlsx(&[("S", rows)])).unwrap();
    assert_eq!(
        texts(&workbook.decks[0]),
        [
            ["A", "2"],
            ["B", ""],
            ["C", ""],
            ["D", ""],
            ["E\nF", "TRUE"]
        ]
    );
    assert_eq!(
        problems(&workbook),
        ["Warning BadCell w.xlsx!S!B3", "Warning BadCell w.xlsx!S!B4"]
    );
}

#[test]
fn the_zeros_that_a_script_stores_for_formulas_are_no_results() {
    let read = |second: u8| {
        let rows = xlsx_rows(&format!(
            "Name,Attack\nA,<c><f>1+1</f><v>0</v></c>\nB,<c><f>X</f><v>{second}</v></c>"
        ));
        try_read(
            "w.xlsx",
            xlsx_with(&[("S", rows)], r#"<calcPr fullCalcOnLoad="1"/>"#),
        )
        .unwrap()
    };
    assert_eq!(texts(&read(0).decks[0]), [["A", ""], ["B", ""]]);
    assert_eq!(
        problems(&read(0)),
        ["Warning BadCell w.xlsx!S!B2", "Warning BadCell w.xlsx!S!B3"]
    );
    assert_eq!(texts(&read(4).decks[0]), [["A", "0"], ["B", "4"]]);
}

#[test]
fn a_helper_formula_is_left_off_but_a_computed_stat_is_not() {
    let formula = "<c><f>B1/2</f><v>2</v></c>";
    let rows = xlsx_rows(&format!(
        "Name,Attack,Ratio\nFox,{formula},{formula}\nOwl,{formula},{formula}"
    ));
    assert_eq!(
        parts(&try_read("w.xlsx", xlsx(&[("S", rows)])).unwrap().decks[0]),
        "name stat ignore"
    );
}

#[test]
fn a_cell_merged_across_the_table_is_a_section() {
    let rows = xlsx_rows("Name,Cost,Text\nFox,1,Run.\nAt night\nOwl,2,Fly.")
        + r#"<mergeCell ref="A3:C3"/>"#;
    assert_eq!(
        names(&try_read("w.xlsx", xlsx(&[("S", rows)])).unwrap().decks[0]),
        ["Fox", "Owl"]
    );
}

#[test]
fn ods_repeats_formulas_and_raw_numbers_are_read() {
    let cell = |attributes: &str, text: &str| {
        format!("<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>")
    };
    let row = |cells: &[String]| format!("<table:table-row>{}</table:table-row>", cells.concat());
    let rows = [
        row(&["Name", "Attack", "Defense"].map(|text| cell("", text))),
        row(&[cell("", "Red<text:s/>Fox"), cell(r#"table:number-columns-repeated="2" office:value="3.0""#, "3.0")]),
        r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#.into(),
        row(&[cell("", "Owl"), cell(r#"table:formula="x""#, "Err:502"), r#"<table:table-cell table:formula="x"/>"#.into()]),
    ];
    let workbook = try_read("w.ods", ods(&rows.concat())).unwrap();
    assert_eq!(
        texts(&workbook.decks[0]),
        [["Red Fox", "3", "3"], ["Owl", "", ""]]
    );
    assert_eq!(
        problems(&workbook),
        [
            "Warning BadCell w.ods!Cards!B1000003",
            "Warning BadCell w.ods!Cards!C1000003"
        ]
    );
}

#[test]
fn worksheets_of_cards_are_told_from_the_rest() {
    let sheets = [
        (
            "Start",
            "Welcome to Woodland\nFill in the next tab and export it.",
        ),
        (
            "Main",
            "Name,Type,Hero,Gift,Text\nFox,Beast,Ann,Dash,Move twice.\nOwl,Bird,Bo,Dive,Hit first.\n\
                  Elk,Beast,Ann,Dash,Move twice.\nWren,Bird,Bo,Dive,Hit first.",
        ),
        (
            "Heroes",
            "Name,Ability\nAnn,Draw a card.\nBo,Discard a card.",
        ),
        ("Gifts", "Name,Effect\nDash,Move twice.\nDive,Hit first."),
        ("Sheet3", "Type,Count\nBeast,2\nBird,2"),
        ("Sheet4", "Key,Value\nwidth,63\nheight,88"),
        ("Keywords", "Name,Description\nFlying,Cannot be blocked."),
        ("Old cards", "Name,Cost,Text\nMole,1,Dig."),
        ("Rules", "Name,Qty,Text\nHand limit,2,Keep three cards."),
        ("Trivia", "Question,Answer\nWho hoots at night?,The owl"),
        ("Blank", ""),
    ];
    let workbook = try_read(
        "w.xlsx",
        xlsx(&sheets.map(|(name, rows)| (name, xlsx_rows(rows)))),
    )
    .unwrap();
    assert_eq!(
        worksheets(&workbook.decks),
        ["Main", "Heroes", "Rules", "Trivia"]
    );
    assert_eq!(
        worksheets(&workbook.others),
        [
            "Start",
            "Gifts",
            "Sheet3",
            "Sheet4",
            "Keywords",
            "Old cards"
        ]
    );
    assert_eq!(
        problems(&workbook)
            .iter()
            .filter(|problem| problem.starts_with("Note SkippedSheet"))
            .count(),
        6
    );
}

#[test]
fn the_only_worksheet_is_a_deck_whatever_it_is_called() {
    let workbook = try_read("w.xlsx", xlsx(&[("Ideas", xlsx_rows("Name\nFox"))])).unwrap();
    assert_eq!(names(&workbook.decks[0]), ["Fox"]);
}
