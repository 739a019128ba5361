//! Each back lies behind its own front, as Poppler measures it.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::{Game, Pdf, assert_near};

const PT_PER_MM: f64 = 72.0 / 25.4;

/// Each face has a word near one top corner and another below it. Turning the card over swaps left and right.
fn marked(width: u32, height: u32, cards: usize) -> Game {
    let face = |[top, low]: [&str; 2], left: u32| {
        let word = |letter, y| {
            format!(
                r#""{letter}": {{ "text": "{letter}{{{{ card.name }}}}", "rect": ["{left}mm", "{y}mm", "10mm", "5mm"], "font": "mono", "align": "center" }}"#
            )
        };
        format!(
            r#"{{ "canvas": {{ "width": "{width}mm", "height": "{height}mm" }}, "slots": {{ {}, {} }} }}"#,
            word(top, 4),
            word(low, 16)
        )
    };
    let rows: String = (0..cards).map(|at| format!("x{at}\n")).collect();
    let game = Game::new(&face(["F", "G"], 4), &format!("Name\n{rows}"))
        .with("templates/back.json", face(["B", "C"], width - 14));
    game.settings(r#""decks": [{ "back": "back" }]"#)
}

/// The middle of each marking word, in millimetres.
fn marks(pdf: &Pdf, page: usize) -> Vec<(String, [f64; 2])> {
    let words = pdf
        .words(page)
        .into_iter()
        .filter(|word| word.text.contains('x'));
    words
        .map(|word| {
            (
                word.text,
                [0, 1].map(|axis| (word.area[axis] + word.area[axis + 2]) / 2.0 / PT_PER_MM),
            )
        })
        .collect()
}

fn find(marks: &[(String, [f64; 2])], text: &str) -> [f64; 2] {
    marks
        .iter()
        .find(|(own, _)| own == text)
        .unwrap_or_else(|| panic!("no {text} in {marks:?}"))
        .1
}

/// Gives how many cards there are. `axis` is the one along which the paper is mirrored.
fn assert_behind(
    fronts: &[(String, [f64; 2])],
    backs: &[(String, [f64; 2])],
    page: [f64; 2],
    axis: usize,
) -> usize {
    let fronts: Vec<_> = fronts
        .iter()
        .filter(|(text, _)| text.starts_with(['F', 'G']))
        .collect();
    for (text, front) in &fronts {
        let mut back = find(backs, &text.replace('F', "B").replace('G', "C"));
        back[axis] = page[axis] - back[axis];
        assert!(
            (front[0] - back[0]).hypot(front[1] - back[1]) < 0.1,
            "{text} is at {front:?}, and its back at {back:?}"
        );
    }
    assert_eq!(
        backs
            .iter()
            .filter(|(text, _)| text.starts_with(['B', 'C']))
            .count(),
        fronts.len()
    );
    fronts.len() / 2
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_the_paper_cards_flip_and_bleed(
        paper in select(vec!["a4", "letter", "a3", "legal", "230x250mm"]),
        landscape in select(vec!["", "--landscape"]),
        (width, height, cards) in (30_u32..=90, 30_u32..=90, 1_usize..24),
        way in select(vec!["duplex --flip long", "duplex --flip short", "separate --flip short", "fold"]),
        (bleed, gap) in (select(vec![0.0, 1.5, 3.0]), select(vec![0, 2])),
    ) {
        let game = marked(width, height, cards);
        let pdf = game.print(&format!("--paper {paper} {landscape} --backs {way} --bleed {bleed}mm --gap {gap}mm"));
        let page = [2, 3].map(|at| pdf.page_box(1, "MediaBox")[at] / PT_PER_MM);
        prop_assert_eq!(page[0] > page[1], !landscape.is_empty());
        let step = if way.starts_with("duplex") { 2 } else { 1 };
let mut found = 0;
        for sheet in (1..=pdf.pages()).step_by(step) {
            let fronts = marks(&pdf, sheet);
            let backs = if way.starts_with("separate") { marks(&game.pdf("out/print.backs.pdf"), sheet) } else { marks(&pdf, sheet + step - 1) };
            let axis = if way == "fold" {
                let name = &fronts[0].0[1..];
                usize::from((find(&fronts, &format!("F{name}"))[0] - find(&backs, &format!("B{name}"))[0]).abs() < 1.0)
            } else {
                usize::from(way.ends_with("long") != landscape.is_empty())
            };
            found += assert_behind(&fronts, &backs, page, axis);
            let inside = |at: &[f64; 2]| (0..2).all(|axis| at[axis] > 10.0 && at[axis] < page[axis] - 10.0);
            prop_assert!(fronts.iter().all(|(_, at)| inside(at)));
        }
        prop_assert_eq!(found, cards);
    }
}

/// The backs' names by row, as they lie on the page, and whether they are upright.
fn rows_of_backs(pdf: &Pdf) -> (Vec<String>, bool) {
    let all = marks(pdf, 2);
    let mut backs: Vec<_> = all
        .iter()
        .filter(|(text, _)| text.starts_with('B'))
        .collect();
    backs.sort_by_key(|(_, [x, y])| (y.round() as i32, *x as i32));
    let rows = backs
        .chunk_by(|a, b| (a.1[1] - b.1[1]).abs() < 1.0)
        .map(|row| row.iter().map(|(text, _)| &text[2..]).collect());
    (rows.collect(), find(&all, "Bx0")[1] < find(&all, "Cx0")[1])
}

#[test]
fn a_long_edge_flip_reverses_each_row_even_a_short_one() {
    let pdf = marked(63, 88, 4).print("");
    assert_eq!(rows_of_backs(&pdf), (vec!["210".into(), "3".into()], true));
    assert_near(
        find(&marks(&pdf, 2), "Bx3")[0],
        find(&marks(&pdf, 2), "Bx0")[0],
        0.01,
    );
}

#[test]
fn a_short_edge_flip_reverses_the_rows_and_turns_the_backs() {
    assert_eq!(
        rows_of_backs(&marked(63, 88, 4).print("--paper a5 --flip short")),
        (vec!["23".into(), "01".into()], false)
    );
}

#[test]
fn a_landscape_card_shares_the_sheet_and_the_upright_back_of_the_others() {
    let game = marked(63, 88, 2).with("cards.csv", "Name,Type\nx0,unit\nx1,event");
    game.write(
        "templates/wide.json",
        r#"{ "extends": "card", "canvas": { "orientation": "landscape" } }"#,
    );
    game.edit(
        "game.json",
        r#""template_default""#,
        r#""template_by_type": { "event": "wide" }, "template_default""#,
    );
    let pdf = game.print("");
    let [first, second] = ["Bx0", "Bx1"].map(|text| find(&marks(&pdf, 2), text));
    assert_eq!(pdf.pages(), 2);
    assert_near(first[0] - second[0], 63.0, 0.05);
    assert_near(first[1], second[1], 0.05);
}

#[test]
fn a_printers_offset_is_remembered_and_moves_the_backs_alone() {
    let game = marked(63, 88, 1);
    let places = |options| {
        [("Fx0", 1), ("Bx0", 2)].map(|(text, page)| find(&marks(&game.print(options), page), text))
    };
    let [front, back] = places("");
    assert_eq!(game.run("print --printer laser").code, 1);
    game.ok("calibrate --printer laser --offset -0.75mm,1.5mm");
    assert_eq!(places(""), [front, back]);
    let [same, moved] = places("--printer laser");
    assert_eq!(same, front);
    assert_near(moved[0] - back[0], -0.75, 0.01);
    assert_near(moved[1] - back[1], 1.5, 0.01);
}

#[test]
fn the_calibration_line_that_meets_its_partner_gives_the_offset() {
    const DOTS_PER_MM: f64 = 8.0;
    let game = Game::empty();
    game.ok("calibrate");
    let pdf = game.pdf("out/calibration.pdf");
    pdf.assert_sound();
    let dpi = (DOTS_PER_MM * 25.4) as u32;
    let front = pdf.page(1, dpi);
    let scale = f64::from(dpi) / 72.0;
    let words = pdf.words(2);
    let top = words
        .iter()
        .map(|word| word.area[1])
        .fold(f64::MAX, f64::min);
    for drift in ["-2", "0", "1.25"] {
        // The number stands at the end of its line; with no drift, the partner is off by as much.
        let label = words
            .iter()
            .find(|word| word.text == drift && word.area[1] < top + 1.0)
            .unwrap();
        let behind = (210.0 + drift.parse::<f64>().unwrap()) * PT_PER_MM
            - (label.area[0] + label.area[2]) / 2.0;
        let x = (behind * scale) as usize;
        let y = ((label.area[3] + 13.0 * PT_PER_MM) * scale) as usize;
        assert!(front.crop(x - 1, y, 3, 1).ink().is_some(), "{drift}");
    }
}

#[test]
fn backs_that_are_asked_for_and_named_nowhere_are_the_themes() {
    let game = Game::sheet("Name\nFox").with("game.json", r#"{ "name": "Woodland" }"#);
    assert_eq!(
        game.ok("print --paper card").report["notes"][0]["kind"],
        "missing_back"
    );
    assert_eq!(
        game.ok("print --backs duplex").report["notes"][0]["kind"],
        "missing_back"
    );
    assert!(
        game.pdf("out/print.pdf")
            .text()
            .to_lowercase()
            .contains("woodland")
    );
}
